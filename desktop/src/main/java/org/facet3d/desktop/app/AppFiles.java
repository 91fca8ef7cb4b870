package org.facet3d.desktop.app;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import org.facet3d.app.Device;
import org.facet3d.app.Store;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.WholeFiles;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.cfmesh.CfMeshJson;
import org.facet3d.importer.font.Characters;
import org.facet3d.importer.font.FontCompiler;
import org.facet3d.importer.sprite.SpriteCompiler;

/**
 * An app's files, each imported when the app first asks for it. Apps open files only while they
 * begin, so after that the entries are all that a board needs.
 */
public final class AppFiles implements Store {
  /**
   * An imported file.
   *
   * @param name as the app wrote it
   * @param form one of {@link Store}'s
   * @param bytes one array for all the models of a kit
   * @param header where a model's header lies in them
   * @param credits author and licence, or empty
   */
  public record Entry(String name, int form, byte[] bytes, int header, String credits) {
    Entry(String name, int form, byte[] bytes, String credits) {
      this(name, form, bytes, 0, credits);
    }
  }

  /** What the canvas spells numbers and times with. */
  private static final String OF_NUMBERS = "0123456789-.: ";

  private static final int MAX_DATA_BYTES = 16 << 20;

  private final Path app;
  private final AppModels models;
  private final NavigableSet<Integer> characters;
  private final List<Entry> entries = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  private boolean needsEffects;

  /** The device that was equipped, once the app has begun. */
  Device device;

  AppFiles(CompiledApp compiled) {
    app = compiled.file();
    models = new AppModels(compiled);
    characters = Characters.parse(compiled.setup().characters());
    (compiled.translation().characters() + OF_NUMBERS).codePoints().forEach(characters::add);
  }

  /** What the app has opened, in order. */
  public List<Entry> entries() {
    return List.copyOf(entries);
  }

  /** The bytes of flash that the entries take. */
  public int totalBytes() {
    return entries.stream().map(Entry::bytes).distinct().mapToInt(bytes -> bytes.length).sum();
  }

  /** What beginning the app had to say, a sentence each. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** Whether a model has materials that only the effects can draw. */
  public boolean needsEffects() {
    return needsEffects;
  }

  @Override
  public void equip(Device device) {
    this.device = device;
    if (wantsEffects()) {
      device.effects();
    }
  }

  /** Whether the device, once the app has begun, gets the effects without asking. */
  boolean wantsEffects() {
    return needsEffects && device.renderer() != null;
  }

  @Override
  public int find(String name, int form) {
    for (int i = 0; i < entries.size(); i++) {
      if (entries.get(i).name.equals(name) && entries.get(i).form == form) {
        return i;
      }
    }
    entries.add(importFile(name, form));
    return entries.size() - 1;
  }

  @Override
  public byte[] bytes(int entry) {
    return entries.get(entry).bytes;
  }

  @Override
  public int length(int entry) {
    return bytes(entry).length;
  }

  @Override
  public int header(int entry) {
    return entries.get(entry).header;
  }

  /** Has the models opened so far share their pictures, for when the app begins again. */
  void shareTextures() {
    models.share(entries);
  }

  void warn(String warning) {
    warnings.add(warning);
  }

  private Entry importFile(String name, int form) {
    Path file = app.resolveSibling(name);
    if ((form == POINTS || form == LINES) && !name.toLowerCase(Locale.ROOT).endsWith(".json")) {
      throw new BadInputException(
          file + ": device.mesh takes a .cfmesh.json file; open a model with device.show");
    }
    return switch (form) {
      case MODEL, LEVEL -> importModel(name, form, file);
      case SPRITE -> new Entry(name, form, SpriteCompiler.compile(file), "");
      case POINTS -> new Entry(name, form, Wireframes.points(CfMeshJson.read(file)), "");
      case LINES -> new Entry(name, form, Wireframes.lines(CfMeshJson.read(file)), "");
      case DATA -> new Entry(name, form, readData(file), "");
      default -> importFont(name, form, file);
    };
  }

  private static byte[] readData(Path file) {
    return WholeFiles.read(
        file, MAX_DATA_BYTES, "device.data takes a file of up to 16 MB; check the path");
  }

  private Entry importFont(String name, int form, Path file) {
    boolean smooth = Math.floorMod(form, PER_FONT_PIXEL) == FONT;
    FontCompiler.Compiled font =
        FontCompiler.compile(file, Math.floorDiv(form, PER_FONT_PIXEL), smooth, characters);
    font.warnings().stream().filter(warning -> !warnings.contains(warning)).forEach(warnings::add);
    return new Entry(name, form, font.bytes(), "");
  }

  private Entry importModel(String name, int form, Path file) {
    ModelAsset model = models.load(entries.size(), file, form);
    needsEffects |= model.asset().needsEffects();
    warnings.addAll(model.warnings());
    return new Entry(name, form, model.bytes(), model.credits());
  }
}
