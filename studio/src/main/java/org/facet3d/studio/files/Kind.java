package org.facet3d.studio.files;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.facet3d.tools.convert.Converter;

/** What the Studio can do with a file, by its name. */
public enum Kind {
  WIREFRAME(".*\\.cfmesh.*\\.json"),
  MODEL(".*\\.(glb|gltf|vrm|obj|stl|ply|fbx|dae|3mf|zip|facet)"),
  CODE(".*\\.java"),
  PICTURE(".*\\.(" + Converter.PICTURE_ENDINGS + ")"),
  FONT(".*\\.(ttf|otf|ttc)"),
  TEXT(".*\\.(txt|md|mtl|json|c|h|cpp|hpp|ino)|licen[cs]e|copying|readme"),
  OTHER(".*");

  private final Pattern names;

  Kind(String names) {
    this.names = Pattern.compile(names, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
  }

  public static Kind of(String path) {
    String name = Names.last(path);
    return Stream.of(values())
        .filter(kind -> kind.names.matcher(name).matches())
        .findFirst()
        .orElseThrow();
  }

  /** Whether a model is converted already, so that it cannot be reduced or exported. */
  public static boolean isAsset(String path) {
    return path.matches("(?is).*\\.facet");
  }

  public static boolean isZip(String path) {
    return path.matches("(?is).*\\.zip");
  }

  /** Whether a model might name this file for its materials, textures or buffers. */
  public static boolean isCompanion(String path) {
    return of(path) == PICTURE || path.matches("(?is).*\\.(mtl|bin)");
  }
}
