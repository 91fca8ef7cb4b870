package org.facet3d.boards.library;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.facet3d.desktop.UserFolders;
import org.facet3d.device.Raw;
import org.facet3d.importer.Resources;
import org.facet3d.translator.Api;
import org.facet3d.translator.CachedTranslator;
import org.facet3d.translator.DiskCache;
import org.facet3d.translator.Translation;
import org.facet3d.translator.Translator;
import org.facet3d.translator.source.Library;
import org.facet3d.translator.source.Source;
import org.facet3d.translator.source.Topic;

/**
 * The engine in C, as a folder that is at once an Arduino library, a PlatformIO library, an ESP-IDF
 * component and a CMake target.
 *
 * <p>Whatever lies under this package's resource folder {@code files} is copied into the library as
 * it is. An adapter goes in {@code files/src} as a header, so that it is compiled only when it is
 * included, and an example goes in {@code files/examples}.
 */
public final class CLibrary {
  private static final String SOURCE_FOLDER = "src/";
  private static final String HEADER = SOURCE_FOLDER + "facet.h";

  /** How the headers and the reference group the API. */
  public static final List<Topic> TOPICS =
      List.of(
          new Topic(
              "viewer",
              "Start here: show one model on a display.",
              "Viewer",
              "Display",
              "Asset",
              "AssetStatus",
              "Shading",
              "Renderer"),
          new Topic(
              "scenes",
              "Several models, the camera, and shapes made by code.",
              "Scene",
              "Instance",
              "Camera",
              "org.facet3d.engine",
              "org.facet3d.shape"),
          new Topic(
              "look",
              "Lights, fog, transparency, sky, shadows, matcaps and line art.",
              "Effects",
              "Light",
              "Sky",
              "Shadows",
              "Matcap",
              "Antialiasing",
              "LineArt",
              "LineSet"),
          new Topic(
              "collisions",
              "Rays, the ground, overlaps, and bodies that walk.",
              "org.facet3d.collision"),
          new Topic("animation", "Clips, bones and morph targets.", "org.facet3d.motion"),
          new Topic(
              "canvas",
              "2D shapes, text and sprites, behind or in front of the 3D.",
              "Painter",
              "org.facet3d.canvas"),
          new Topic(
              "math",
              "Q16 numbers, vectors, colours and random numbers.",
              "Fixed",
              "org.facet3d.math"),
          new Topic(
              "displays",
              "Adapters for turned, one-bit and grey panels, and for frame buffers.",
              "org.facet3d.display"),
          new Topic(
              "panels",
              "Drivers for panels, if you use no display library.",
              "Bus",
              "Glass",
              "org.facet3d.panel"),
          new Topic(
              "tuning",
              "A second core, timing, and why a picture is empty.",
              "Executor",
              "Job",
              "Statistics",
              "Stage",
              "Clock",
              "Diagnosis",
              "Visibility"),
          new Topic("fidget", "The Cyber Fidget's wireframes.", "org.facet3d.fidget"),
          new Topic("apps", "What plays a translated Java app.", "Player", "org.facet3d.app"));

  private static final Library ENGINE =
      new Library(
          "facet",
          Resources.text(CLibrary.class, "guide.txt"),
          Source.bundledWith(Raw.class),
          Map.of(),
          TOPICS);

  private static final CachedTranslator TRANSLATOR =
      new CachedTranslator(new DiskCache(UserFolders.cache().resolve("translations")));

  private static Map<String, String> files;

  private CLibrary() {}

  /** The text of every file, by its path in the library's folder. */
  public static synchronized Map<String, String> files() {
    if (files == null) {
      Map<String, String> all = new TreeMap<>(Resources.folder(CLibrary.class, "files"));
      TRANSLATOR
          .translate(ENGINE)
          .files()
          .forEach((name, text) -> all.put(SOURCE_FOLDER + name, text));
      all.compute(HEADER, (name, text) -> withUnits(text));
      files = Collections.unmodifiableMap(all);
    }
    return files;
  }

  /** Those of the files that a firmware compiles or includes. */
  public static Map<String, String> sources() {
    Map<String, String> sources = new TreeMap<>(files());
    sources.keySet().removeIf(name -> !name.startsWith(SOURCE_FOLDER));
    return sources;
  }

  /** Translates device Java that is to be compiled with this library; see {@link Translator}. */
  public static Translation translateApp(String prefix, List<Source> app) {
    return TRANSLATOR.translateApp(ENGINE, prefix, app);
  }

  /** What {@code facet.h} declares. */
  public static Api api() {
    return Api.of(ENGINE);
  }

  /** The engine's own files by their names, without the adapters. */
  public static Map<String, String> engineFiles() {
    return TRANSLATOR.translate(ENGINE).files();
  }

  private static String withUnits(String header) {
    return header.replaceFirst(
        "#endif\n$",
        "/* Ordinary numbers to Facet's units, and back. */\n#include \"facet_units.h\"\n\n$0");
  }
}
