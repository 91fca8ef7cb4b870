package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.math.Fixed;

/**
 * The sides of a band of the panel's rows, as planes in a model's own coordinates. They turn away
 * most of a large model's clusters for a fraction of what measuring them would cost.
 */
@Hot
@Internal
@Cold
public final class BandSides {
  /** A plane is three factors, their sizes, and a constant. Its inside is positive. */
  private static final int PLANE_INTS = 7;

  /** In pixels: for rounding, and for lines, which include both their ends. */
  private static final int MARGIN = 2;

  /** What the factors' rounding may have lost over the longest coordinates. */
  private static final int ROUNDING = 12 * AssetFormat.RADIUS;

  private final View view;
  private final Projection projection;
  private final int[] planes = new int[4 * PLANE_INTS];
  private int end;

  public BandSides(View view, Projection projection) {
    this.view = view;
    this.projection = projection;
  }

  /** Finds those sides of the rows from one up to another that cut the selected instance. */
  public void fit(int top, int bottom) {
    int middle = ClipSpace.ORIGIN + view.height / 2;
    end = 0;
    add(4, 1, middle - top);
    add(4, -1, bottom - middle);
    add(0, 1, view.width / 2);
    add(0, -1, view.width / 2);
  }

  /** Whether a cluster at rest lies wholly beyond one of them. */
  @NoInline
  @Hot
  public boolean exclude(@Const byte[] bytes, int cluster) {
    @Const int[] planes = this.planes;
    for (int at = 0; at != end; at += PLANE_INTS) {
      int inside =
          planes[at] * Raw.s16(bytes, cluster + AssetFormat.CLUSTER_CENTER)
              + planes[at + 1] * Raw.s16(bytes, cluster + AssetFormat.CLUSTER_CENTER + 2)
              + planes[at + 2] * Raw.s16(bytes, cluster + AssetFormat.CLUSTER_CENTER + 4)
              + planes[at + 3] * Raw.u16(bytes, cluster + AssetFormat.CLUSTER_HALF_SIZE)
              + planes[at + 4] * Raw.u16(bytes, cluster + AssetFormat.CLUSTER_HALF_SIZE + 2)
              + planes[at + 5] * Raw.u16(bytes, cluster + AssetFormat.CLUSTER_HALF_SIZE + 4);
      if (inside + planes[at + 6] < 0) {
        return true;
      }
    }
    return false;
  }

  /** Adds the side that lies some pixels from the panel's middle, in quarters of clip space. */
  @NoInline
  private void add(int row, int sign, int pixels) {
    @Const int[] m = projection.matrix;
    int divisor = projection.space.fixedDivisor;
    int lean = (pixels + MARGIN) * (Fixed.ONE / 4 / View.GUARD_PIXELS);
    int reach = 0;
    for (int axis = 0; axis < 3; axis++) {
      int factor =
          (sign * m[row + axis] >> 2)
              + (divisor == 0 ? Arithmetic.multiplyQ16(m[8 + axis], lean) : 0);
      planes[end + axis] = factor;
      planes[end + 3 + axis] = Math.abs(factor);
      reach += Math.abs(factor) * projection.instance.asset.halfSize(axis);
    }
    int constant =
        (sign * m[row + 3] >> 2) + Arithmetic.multiplyQ16(divisor == 0 ? m[11] : divisor, lean);
    planes[end + 6] = constant + ROUNDING;
    // A side that grazes the model would turn away too few clusters to pay.
    end += constant < reach >> 1 ? PLANE_INTS : 0;
  }
}
