package org.facet3d.studio.add;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.importer.BadInputException;
import org.facet3d.studio.files.Bundle;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.files.Kind;
import org.facet3d.studio.files.Names;
import org.facet3d.studio.files.Trash;
import org.facet3d.studio.message.Json;

/**
 * Models and wireframes that are shared between projects. Each is a folder of its files, with a
 * manifest of its own, so that two Studios never write the same file.
 */
public final class MyAssets {
  private static final String MANIFEST = "asset.json";
  private static final String FILES = "files/";
  private static final int VERSION = 1;

  /**
   * One asset.
   *
   * @param problem why it cannot be used, or empty
   */
  public record Listing(String name, Kind kind, String problem) {}

  private final Path place;

  public MyAssets(Path place) {
    this.place = place;
  }

  public List<Listing> list() throws IOException {
    if (!Files.isDirectory(place)) {
      return List.of();
    }
    List<Listing> items = new ArrayList<>();
    try (DirectoryStream<Path> homes = Files.newDirectoryStream(place, "[!.]*")) {
      for (Path home : homes) {
        if (Files.exists(home.resolve(MANIFEST))) {
          items.add(describe(home.getFileName().toString()));
        }
      }
    }
    items.sort(Comparator.comparing(Listing::name));
    return items;
  }

  /** Adds a copy, replacing nothing, and returns its name. */
  public synchronized String save(String title, Bundle bundle) throws IOException {
    Folder shelf = new Folder(place);
    String name = shelf.freePath(Names.forFile(title), "");
    Map<String, byte[]> files = new LinkedHashMap<>(bundle.under(name + "/" + FILES));
    ObjectNode manifest = Json.newStored(VERSION).put("main", bundle.main());
    files.put(name + "/" + MANIFEST, Json.writeStored(manifest));
    shelf.write(files);
    return name;
  }

  public synchronized void rename(String name, String title) throws IOException {
    mainOf(name);
    Folder shelf = new Folder(place);
    Path target = shelf.resolve(Names.forFile(title));
    if (Files.exists(target)) {
      throw new BadInputException(title + " is one of My Assets already; choose another name");
    }
    Files.move(shelf.resolve(name), target);
  }

  public Bundle open(String name) throws IOException {
    String model = modelOf(name);
    return Bundle.of(homeOf(name), model);
  }

  public BufferedImage picture(String name) throws IOException {
    String model = modelOf(name);
    return Thumbnails.of(homeOf(name), model);
  }

  private Folder homeOf(String name) throws IOException {
    return new Folder(new Folder(place).resolve(name));
  }

  private String modelOf(String name) throws IOException {
    return FILES + mainOf(name);
  }

  private String mainOf(String name) throws IOException {
    Path manifest = new Folder(place).resolve(name + "/" + MANIFEST);
    return Json.readStored(manifest, VERSION).path("main").asText();
  }

  /** Moves an asset to the trash beside the others, and returns its name there. */
  public synchronized String remove(String name) throws IOException {
    mainOf(name);
    return move(new Folder(place), name, new Folder(removed().place));
  }

  /** Those that {@link #restore} can bring back. */
  public MyAssets removed() {
    return new MyAssets(place.resolve(Trash.NAME));
  }

  public synchronized String restore(String name) throws IOException {
    return move(new Folder(removed().place), name, new Folder(place));
  }

  private static String move(Folder from, String name, Folder to) throws IOException {
    String free = to.freePath(Names.last(name), "");
    Files.move(from.resolve(name), to.resolve(free));
    return free;
  }

  private Listing describe(String name) throws IOException {
    try {
      return new Listing(name, Kind.of(mainOf(name)), "");
    } catch (BadInputException e) {
      return new Listing(name, Kind.OTHER, e.getMessage());
    }
  }
}
