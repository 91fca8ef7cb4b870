package org.facet3d.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.facet3d.engine.Asset;
import org.facet3d.engine.AssetStatus;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Level;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.model.Statistics;
import org.facet3d.motion.Animator;

/** A model that is ready to draw. It never changes, and any number of stages may share it. */
public final class ModelAsset {
  private final String name;
  private final byte[] bytes;
  private final Asset asset = new Asset();
  private final List<Clip> clips = new ArrayList<>();
  private final List<String> warnings;
  private final Optional<Statistics> asRead;

  /**
   * An animation.
   *
   * @param name empty where the file gives none
   */
  public record Clip(String name, double seconds) {}

  ModelAsset(String name, byte[] bytes, List<String> warnings, Optional<Statistics> asRead) {
    this.name = name;
    this.bytes = bytes;
    this.warnings = List.copyOf(warnings);
    this.asRead = asRead;
    AssetStatus status = asset.open(bytes, bytes.length);
    if (status == AssetStatus.OK && asset.isLevel()) {
      status = new Level(new Instance(asset), 0).status();
    }
    if (status != AssetStatus.OK) {
      throw new BadInputException(name + ": " + explain(status));
    }
    Animator animator = new Animator(new Instance(asset));
    if (animator.isDamaged()) {
      throw new BadInputException(name + ": its animation is damaged; convert the model again");
    }
    for (int clip = 0; clip < animator.clipCount(); clip++) {
      clips.add(new Clip(animator.clipName(clip), animator.duration(clip) / 1000.0));
    }
  }

  /**
   * Loads a model file of any format, or a {@code .facet} asset. {@link ModelLoader} has options.
   *
   * @throws BadInputException naming the file, the fault and the remedy
   */
  public static ModelAsset load(Path file) {
    return new ModelLoader().load(file);
  }

  /**
   * Opens a copy of the bytes of a {@code .facet} file.
   *
   * @param name what messages call the model
   * @throws BadInputException if the bytes are no sound asset
   */
  public static ModelAsset open(String name, byte[] bytes) {
    return new ModelAsset(name, bytes.clone(), List.of(), Optional.empty());
  }

  /** Returns what messages call the model: the path that it was loaded from. */
  public String name() {
    return name;
  }

  /** Returns the bytes of its {@code .facet} file. */
  public byte[] bytes() {
    return bytes.clone();
  }

  /** Returns the asset, for use with the engine's own classes. */
  public Asset asset() {
    return asset;
  }

  /** Returns the clips, in the file's order. */
  public List<Clip> clips() {
    return List.copyOf(clips);
  }

  /**
   * Returns the number of the clip with this name or, failing that, with this number or with this
   * name in another letter case.
   *
   * @throws BadInputException listing the clips, if there is none such
   */
  public int findClip(String nameOrNumber) {
    return findClip(name, clips.stream().map(Clip::name).toList(), nameOrNumber);
  }

  static int findClip(String name, List<String> names, String nameOrNumber) {
    if (!nameOrNumber.isEmpty() && names.contains(nameOrNumber)) {
      return names.indexOf(nameOrNumber);
    }
    List<String> choices = new ArrayList<>();
    for (int clip = 0; clip < names.size(); clip++) {
      if (nameOrNumber.equals(Integer.toString(clip))
          || composed(nameOrNumber).equalsIgnoreCase(composed(names.get(clip)))) {
        return clip;
      }
      choices.add(names.get(clip).isEmpty() ? "" + clip : clip + " (" + names.get(clip) + ")");
    }
    String remedy = names.isEmpty() ? "it has none" : "choose from " + String.join(", ", choices);
    throw new BadInputException(name + ": there is no clip '" + nameOrNumber + "'; " + remedy);
  }

  /** An accent may be stored as a mark of its own, where a keyboard types one letter. */
  private static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** Returns the author and licence as the file gives them, or an empty string. */
  public String credits() {
    int section = AssetFormat.SECTION_CREDITS;
    return new String(bytes, asset.sectionOffset(section), asset.sectionLength(section), UTF_8);
  }

  /** Returns what could not be found or had to be left out, a sentence each. */
  public List<String> warnings() {
    return warnings;
  }

  ModelAsset withWarning(String sentence) {
    return new ModelAsset(
        name, bytes, Stream.concat(warnings.stream(), Stream.of(sentence)).toList(), asRead);
  }

  /** Measures the model as it was read, before any simplifying, in the file's own units. */
  public Statistics statistics() {
    return asRead.orElseGet(() -> AssetMeasures.of(asset));
  }

  private static String explain(AssetStatus status) {
    return switch (status) {
      case FOREIGN -> "it is not a Facet model; make one with 'facet convert'";
      case UNKNOWN_VERSION ->
          "another version of Facet made it; update Facet, or convert the model again";
      case TRUNCATED -> "it is cut short; copy or convert it again";
      default -> "it is damaged (" + status + "); convert the model again";
    };
  }
}
