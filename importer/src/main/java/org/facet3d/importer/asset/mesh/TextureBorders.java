package org.facet3d.importer.asset.mesh;

import org.facet3d.importer.model.TupleTable;
import org.facet3d.importer.texture.IndexedPicture;

/**
 * Tells where a face may show a texel just outside itself unnoticed. A small quad does, since one
 * plane cannot pass through all four of its corners.
 */
final class TextureBorders {
  /** In texels. */
  private static final double REACH = 0.75;

  /** In levels of a channel: three steps of RGB565. */
  private static final int UNSEEN = 24;

  private static final int MAX_SAMPLES = 32;

  private final Patch patch;
  private final IndexedPicture picture;

  /** Each textured triangle's sides, by the place and texture coordinates of both ends. */
  private final TupleTable sides = new TupleTable(4);

  private final int sideCount;

  TextureBorders(Patch patch) {
    this.patch = patch;
    picture = patch.finish().paint().picture();
    int[] corners = patch.corners();
    for (int corner = 0; corner < corners.length; corner++) {
      if (patch.paints()[corner / 3] >= Patch.TEXTURED) {
        number(corners[corner], corners[Quads.next(corner)]);
      }
    }
    sideCount = sides.size();
  }

  /** Whether the texture goes on past every side between these vertices of the patch. */
  boolean goesOnAround(int[] ring) {
    for (int i = 0; i < ring.length; i++) {
      int next = ring[(i + 1) % ring.length];
      if (number(next, ring[i]) >= sideCount && !isPadded(ring[i], next)) {
        return false;
      }
    }
    return true;
  }

  private int number(int from, int to) {
    return sides.numberOf(
        new int[] {patch.place(from), patch.uvs()[from], patch.place(to), patch.uvs()[to]}, 0);
  }

  private boolean isPadded(int from, int to) {
    double x = texels(from, 0);
    double y = texels(from, 1);
    double across = texels(to, 0) - x;
    double down = texels(to, 1) - y;
    double length = Math.hypot(across, down);
    double outX = length == 0 ? REACH : REACH * down / length;
    double outY = length == 0 ? REACH : -REACH * across / length;
    int samples = (int) Math.min(length + 1, MAX_SAMPLES);
    for (int i = 0; i < samples; i++) {
      double atX = x + across * (i + 0.5) / samples;
      double atY = y + down * (i + 0.5) / samples;
      int one = colorAt(atX + outX, atY + outY);
      int other = colorAt(atX - outX, atY - outY);
      for (int shift = 0; shift < 32; shift += 8) {
        if (Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) > UNSEEN) {
          return false;
        }
      }
    }
    return true;
  }

  private double texels(int vertex, int axis) {
    double repeats =
        UvTriangle.valueOf(patch.uvs()[vertex] >>> 16 * axis & 0xFFFF, patch.uvShift());
    return repeats * (axis == 0 ? picture.width() : picture.height());
  }

  private int colorAt(double x, double y) {
    int column = Math.floorMod((long) Math.floor(x), picture.width());
    int row = Math.floorMod((long) Math.floor(y), picture.height());
    return picture.palette()[picture.indices()[row * picture.width() + column] & 0xFF];
  }
}
