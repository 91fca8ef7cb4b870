package org.facet3d.engine.raster;

import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;

/** Rows of bits in words, the first in the lowest. */
@Internal
public final class Bits {
  private Bits() {}

  /** Sets the bits from one up to another, which is not before it and whose word is in the row. */
  @Inline
  public static void set(byte[] bits, int row, int first, int end) {
    int at = row + (first >> 5 << 2);
    int word = -1 << (first & 31);
    for (int last = row + (end >> 5 << 2); at != last; at += 4) {
      Raw.put32(bits, at, Raw.s32(bits, at) | word);
      word = -1;
    }
    Raw.put32(bits, at, Raw.s32(bits, at) | word & ~(-1 << (end & 31)));
  }
}
