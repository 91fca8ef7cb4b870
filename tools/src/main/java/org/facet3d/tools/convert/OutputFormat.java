package org.facet3d.tools.convert;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What a model can be converted to. */
public enum OutputFormat {
  /** The bytes of an asset, a sprite or a font. */
  FACET(".facet", ".sprite", ".font"),
  /** Those bytes as a C array: a source file if the name ends in .c or .cpp, and else a header. */
  C(".h", ".hpp", ".c", ".cpp"),
  /** A wireframe for the Cyber Fidget's Studio. */
  CFMESH(".json"),
  /** That wireframe as a header for the Fidget's firmware. */
  FIDGET_HEADER,
  /** The folder of a Processing sketch. */
  PROCESSING,
  /** A header of arrays and functions for OpenGL ES. */
  GLES;

  private final List<String> endings;

  OutputFormat(String... endings) {
    this.endings = List.of(endings);
  }

  /** Returns the format that a file's name implies, if any. */
  public static Optional<OutputFormat> forName(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    for (OutputFormat format : values()) {
      if (format.endings.stream().anyMatch(name::endsWith)) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  /** Whether it is the bytes of an asset, a sprite or a font, as they are or in C. */
  public boolean isAsset() {
    return this == FACET || this == C;
  }
}
