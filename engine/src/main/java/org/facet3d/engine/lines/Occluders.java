package org.facet3d.engine.lines;

import org.facet3d.device.Hot;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.raster.Planes;
import org.facet3d.engine.raster.RowEnds;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.SmallFace;
import org.facet3d.engine.shade.Tools;

/**
 * Fills an outline's triangles in one colour, set back so that none hides a line that lies on it.
 */
@Hot
final class Occluders {
  private final Tools tools;
  private final DepthBias bias;

  Occluders(Tools tools, DepthBias bias) {
    this.tools = tools;
    this.bias = bias;
  }

  /** Fills the part in the strip of the entries between two addresses, with a pixel. */
  @NoInline
  void fill(int entry, int end, int pixel) {
    byte[] memory = tools.memory;
    for (; (entry = tools.triangles.nextInStrip(entry, end)) != end; entry += Slot.ENTRY_BYTES) {
      int first = Raw.u8(memory, entry + Slot.ENTRY_CORNERS);
      if (first >= Slot.LARGE) {
        fillLarge(entry, pixel);
      } else {
        int depth = Raw.u16(memory, tools.batch.vertex(first) + Slot.VERTEX_DEPTH);
        tools.triangles.drawBehind(entry, pixel, DepthBias.MAX_BIASES * bias.reach(depth));
      }
    }
  }

  @NoInline
  private void fillLarge(int entry, int pixel) {
    Strip strip = tools.strip;
    Planes planes = tools.planes;
    RowEnds ends = strip.ends;
    if (!tools.beginPolygon(entry, false, tools.scratchSurface)) {
      return;
    }
    int shift = Planes.TO_DEPTH_BITS - tools.view.depthBits;
    int limit =
        DepthBias.MAX_BIASES * bias.reach(tools.polygon.farthest >> Planes.TO_DEPTH_BITS) << shift;
    int step = planes.across[Planes.INVERSE_DEPTH];
    int back =
        planes.isSliver()
            ? limit
            : SmallFace.setBack(
                Math.abs(step) + Math.abs(planes.down[Planes.INVERSE_DEPTH]), limit);
    byte[] depths = strip.depth;
    byte[] pixels = strip.color;
    int toColor = strip.toColor;
    for (int line = ends.first; !ends.isStop(line); line += RowEnds.ROW_BYTES) {
      int row = strip.top + ends.rowOf(line);
      int x = Raw.u16(tools.memory, line + RowEnds.START);
      int inverseDepth = planes.at(Planes.INVERSE_DEPTH, x, row) - back;
      int at = strip.depthAt(x, row);
      for (int count = Raw.u16(tools.memory, line + RowEnds.END) - x; count > 0; count--) {
        if (inverseDepth >> shift > Raw.u16(depths, at)) {
          Raw.put16(depths, at, inverseDepth >> shift);
          Raw.put16(pixels, at + toColor, pixel);
        }
        inverseDepth += step;
        at += 2;
      }
    }
  }
}
