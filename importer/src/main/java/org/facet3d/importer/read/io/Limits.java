package org.facet3d.importer.read.io;

import java.util.Locale;
import org.facet3d.importer.BadInputException;

/** The maximum that a model may hold. Each is checked before the memory for it is taken. */
public enum Limits {
  FILE_BYTES(1L << 30, "bytes in one file"),
  TRIANGLES(10_000_000, "triangles"),
  NUMBERS(250_000_000, "numbers in its vertices and clips"),
  POLYGON_CORNERS(20_000, "corners in one face"),
  NODES(100_000, "nodes"),
  NESTING(500, "levels of nesting"),
  IMAGE_PIXELS(16_384L * 16_384, "pixels in one texture"),
  ALL_IMAGE_PIXELS(1L << 30, "pixels in its textures"),
  UNPACKED_BYTES(2L << 30, "bytes when unpacked"),
  ARCHIVE_ENTRIES(10_000, "files");

  final long max;
  private final String unit;

  Limits(long max, String unit) {
    this.max = max;
    this.unit = unit;
  }

  /** Refuses a count above the limit. */
  public void check(long count) {
    if (count > max) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "it has more than Facet's limit of %,d %s; reduce or split it and export it again",
              max,
              unit));
    }
  }
}
