package org.facet3d.engine.shade;

import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.MipmapChoice;
import org.facet3d.engine.geometry.Reciprocals;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Planes;
import org.facet3d.engine.raster.Runs;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.raster.VisibleRuns;

/** Paints the visible runs of a large opaque polygon under the white light. */
@Hot
@Internal
public final class PlainPainter {
  /** From a vertex's quarter levels to the light of a plane. */
  private static final int QUARTER_BITS = Strides.LIGHT_BITS - 2;

  /** The longest stride. A texel's step is rounded, and its error grows along the stride. */
  private static final int LONGEST_STRIDE = 64;

  /** Beyond this many sixteenths of a pixel, a polygon is too wide for one stride in each row. */
  private static final int WIDEST_AFFINE = 16 * 2 * LONGEST_STRIDE;

  /** Ways to paint a surface. */
  private static final int SOLID = 0;

  private static final int AFFINE = 1;
  private static final int SHALLOW = 2;
  private static final int DEEP = 3;

  private static final int HALF = 1 << 15;

  public final LitPalettes palettes;
  public final TextureWalk walk;
  public final Strides strides;

  private final byte[] memory;
  private final Strip strip;
  private final Batch batch;
  private final View view;
  private final Planes planes;

  private final MipmapChoice mipmaps;

  private int way;

  /** Whether each stride has a mipmap of its own. */
  private boolean mipmapsVary;

  /** The address of the window's first pixel. */
  private int pixels;

  /** The pixels in a stride, where the weight is at least {@link Reciprocals#MIN_DEPTH}. */
  private int stride;

  /** The shifts to 65536 a repeat: of a found coordinate, and of its slope. */
  private int dropped;

  private int stepDropped;
  private final int rowBytes;

  /** The light level of all of the surface, or -1 if it varies. */
  int level;

  /** The spread colour of a solid surface; or the coordinates that a textured one's count from. */
  private int paint;

  PlainPainter(
      byte[] memory, Strip strip, Batch batch, View view, Planes planes, MipmapChoice mipmaps) {
    this.mipmaps = mipmaps;
    this.memory = memory;
    this.strip = strip;
    rowBytes = strip.stride;
    this.batch = batch;
    this.view = view;
    this.planes = planes;
    palettes = new LitPalettes(memory);
    walk = new TextureWalk(memory, planes);
    strides = new Strides(memory, strip, batch);
  }

  /** Turns to a {@link Surface} of the batch's cluster, in a window that starts at a row. */
  @Hot
  public void select(int surface, int top) {
    pixels = strip.pixelAt(ClipSpace.ORIGIN, top);
    way = SOLID;
    boolean textured = Surface.has(memory, surface, Surface.TEXTURED);
    level = Raw.u8(memory, surface + Slot.ENTRY_ROWS) & Rows.FREE_BITS;
    int a = Raw.u8(memory, Surface.base(surface, 0) + Slot.VERTEX_LIGHT);
    int b = Raw.u8(memory, Surface.base(surface, 1) + Slot.VERTEX_LIGHT);
    int c = Raw.u8(memory, Surface.base(surface, 2) + Slot.VERTEX_LIGHT);
    if (batch.smooth) {
      level = ((a ^ b) | (a ^ c)) >> 2 == 0 ? a >> 2 : -1;
    }
    if (textured || level < 0) {
      planes.begin(memory, surface, ClipSpace.ORIGIN, top);
    }
    if (level < 0) {
      planes.fitHere(Planes.LIGHT, a << QUARTER_BITS, b << QUARTER_BITS, c << QUARTER_BITS, 0);
    } else {
      planes.level(Planes.LIGHT, level << Strides.LIGHT_BITS);
    }
    if (textured) {
      selectTexture(surface);
    } else {
      paint = batch.color(Raw.u8(memory, surface + Slot.ENTRY_PAINT));
    }
  }

  /** Paints a chain of its {@link Runs}. */
  @Hot
  public void paint(VisibleRuns runs, int link) {
    int pool = runs.pool;
    if (way == SOLID) {
      paintSolid(pool, link);
      return;
    }
    if (level >= 0 && strides.litPalette == Slot.NONE && !strides.finished) {
      strides.litPalette = palettes.find(batch, level, pool, link, strip.highByteFirst);
    }
    strides.paint(
        way == AFFINE
            ? plotAffine(pool, link)
            : way == DEEP
                ? plotDeep(pool, link)
                : strides.litPalette == Slot.NONE
                    ? plotShallow(pool, link)
                    : plotShallowUnlit(pool, link));
  }

  /** What a 1,024th of a repeat takes of the planes of its coordinates, where that is least. */
  @Inline
  int textureScale() {
    return way == AFFINE ? 1 << 22 : walk.minWeight >> 12 + batch.uvShift;
  }

  /** Chooses one mipmap for all of a textured surface, for a painter that cannot change it. */
  public void chooseMipmap(int surface) {
    planes.begin(memory, surface, 0, 0);
    walk.takeCoordinates(batch, surface, false);
    walk.toBase(surface);
    int crowding = mipmaps.crowding(walk.area(), planes.area);
    boolean even = Surface.has(memory, surface, Surface.SHALLOW) || view.orthographic;
    batch.selectMipmap(
        even ? mipmaps.levelFor(crowding) : mipmaps.measure(surface, crowding, false));
  }

  private void selectTexture(int surface) {
    strides.litPalette = Slot.NONE;
    strides.lightStep = planes.across[Planes.LIGHT];

    boolean exchanged = batch.isFullSize() && !strides.finished;
    walk.takeCoordinates(batch, surface, exchanged);
    walk.toBase(surface);
    mipmapsVary = false;
    if (batch.hasMipmaps()) {
      int crowding = mipmaps.crowding(walk.area(), planes.area);
      if (Surface.has(memory, surface, Surface.SHALLOW) || view.orthographic) {
        batch.selectMipmap(mipmaps.levelFor(crowding));
      } else {
        batch.selectMipmap(mipmaps.measure(surface, crowding, true));
        mipmapsVary = batch.mipmap != 0;
      }
      if (exchanged != batch.isFullSize() && !strides.finished) {
        exchanged = !exchanged;
        walk.exchange();
      }
    }
    strides.fullSize = exchanged;
    boolean affine = isAffine(surface);
    if (affine || Surface.has(memory, surface, Surface.SHALLOW)) {
      walk.beginHere(surface, view.orthographic, affine, batch.uvShift);
    } else {
      walk.begin(surface, view.orthographic);
    }
    if (affine) {
      way = AFFINE;
    } else {
      int shift = batch.uvShift + 16 - TextureWalk.TAKEN_BITS;
      dropped = Math.max(TextureWalk.FOUND_BITS - batch.uvShift, 0);
      stepDropped = dropped - TextureWalk.SLOPE_BITS_FEWER;
      paint = pack(walk.nearestU << shift, walk.nearestV << shift);
      way = Surface.has(memory, surface, Surface.SHALLOW) && stepDropped >= 0 ? SHALLOW : DEEP;
      // Stepping n pixels errs by n * n / 4 times the weight's change per pixel over the weight.
      int change = Math.abs(planes.across[Planes.WEIGHT]) >> 12;
      int min = way == SHALLOW ? walk.minWeight : Reciprocals.MIN_DEPTH;
      int squared =
          Reciprocals.ofLength(Math.min(change >> 2, Reciprocals.LENGTH_LIMIT - 2) + 1)
                  * (min >> 23)
              >> 10;
      // Without mipmaps a pixel may span many texels, so the same error shows more.
      squared >>= batch.hasMipmaps() ? 0 : 1;
      int pixels = 1 << ((32 - Integer.numberOfLeadingZeros(squared | 16)) >> 1);
      pixels -= pixels * pixels > squared ? pixels >> 2 : 0;
      stride = way == SHALLOW ? Math.min(pixels, LONGEST_STRIDE) : pixels;
    }
  }

  /** Whether affine texturing is within half a texel or half a pixel, all round the base. */
  @Inline
  private boolean isAffine(int surface) {
    if (planes.length >= WIDEST_AFFINE || Surface.has(memory, surface, Surface.CLIPPED)) {
      return false;
    }
    // The other half of a quad may bend more.
    int margin = Raw.u8(memory, surface + Surface.CORNERS) >> 7;
    if (view.orthographic) {
      return true;
    }
    // The diagonal comes first, since it bends most.
    return isStraight(surface, 0, 2, margin) && areSidesStraight(surface, margin);
  }

  @Inline
  private boolean areSidesStraight(int surface, int margin) {
    for (int from = 0; from < 2; from++) {
      if (!isStraight(surface, from, from + 1, margin)) {
        return false;
      }
    }
    return true;
  }

  /**
   * A side's middle errs by half its length, times its ends' difference in inverse depth over their
   * sum.
   */
  @Inline
  private boolean isStraight(int surface, int from, int to, int margin) {
    int first = Surface.inverseDepth(memory, Surface.base(surface, from));
    int second = Surface.inverseDepth(memory, Surface.base(surface, to));
    int units =
        Math.max(Math.abs(walk.us[from] - walk.us[to]), Math.abs(walk.vs[from] - walk.vs[to]));
    // No plain texture has over 256 texels to a repeat.
    int texels = units >> TextureWalk.TAKEN_BITS << batch.uvShift >>> 8;
    int length = Math.min(texels, planes.length >> 4) + 1 << margin;
    return (Math.abs(first - second) >> 8) * length <= first + second >> 8;
  }

  @NoInline
  private void paintSolid(int pool, int link) {
    byte[] colors = strip.color;
    boolean swapped = strip.highByteFirst;
    int spread = paint;
    int step = planes.across[Planes.LIGHT];
    while (link != 0) {
      int start = Raw.u16(memory, pool + link + Runs.START);
      int count = Raw.u16(memory, pool + link + Runs.END) - start;
      link = Raw.u16(memory, pool + link + Runs.LINK);
      if (count == 0) {
        continue;
      }
      int at = pixels + Runs.row(start) * rowBytes + 2 * Runs.column(start);
      int end = at + 2 * count;
      int light = planes.at(Planes.LIGHT, Runs.column(start), Runs.row(start));
      if ((light ^ light + step * (count - 1)) >>> Strides.LIGHT_BITS == 0) {
        Pixels.fill(
            colors, at, end, Pixels.lightSolid(spread, light >>> Strides.LIGHT_BITS), swapped);
        continue;
      }
      // The level changes far less often than the pixel does.
      int lit = light + (1 << Strides.LIGHT_BITS);
      int pixel = 0;
      do {
        if ((light ^ lit) >>> Strides.LIGHT_BITS != 0) {
          lit = light;
          pixel = Pixels.order(Pixels.lightSolid(spread, light >>> Strides.LIGHT_BITS), swapped);
        }
        Raw.put16(colors, at, pixel);
        light += step;
        at += 2;
      } while (at != end);
    }
  }

  @NoInline
  @Hot
  private int plotAffine(int pool, int link) {
    return plot(pool, link, AFFINE, true);
  }

  @NoInline
  @Hot
  private int plotShallow(int pool, int link) {
    return plot(pool, link, SHALLOW, true);
  }

  @NoInline
  @Hot
  private int plotShallowUnlit(int pool, int link) {
    return plot(pool, link, SHALLOW, false);
  }

  @NoInline
  private int plotDeep(int pool, int link) {
    return plot(pool, link, DEEP, true);
  }

  /**
   * Lists as many strides for each run as perspective needs, and returns the end of those that are
   * still to be painted. Each is exact at both its ends, so that it never strays into a neighbour
   * in an atlas. Where a deep surface's weight is a quarter, strides are half as long.
   */
  @Inline
  private int plot(int pool, int link, int way, boolean lights) {
    boolean deep = way == DEEP;
    byte[] memory = this.memory;
    int pixels = this.pixels;
    int rowBytes = this.rowBytes;
    int paint = this.paint;
    int stride = this.stride;
    int dropped = this.dropped & 15;
    int loss = Math.max(stepDropped, 0) & 15;
    Planes planes = this.planes;
    Strides strides = this.strides;
    // Each store would have C read the planes again.
    int change = planes.across[Planes.WEIGHT];
    int uAcross = planes.across[Planes.WEIGHTED_U];
    int vAcross = planes.across[Planes.WEIGHTED_V];
    int lightAcross = planes.across[Planes.LIGHT];
    int weightDown = planes.down[Planes.WEIGHT];
    int uDown = planes.down[Planes.WEIGHTED_U];
    int vDown = planes.down[Planes.WEIGHTED_V];
    int lightDown = planes.down[Planes.LIGHT];
    int firstWeight = planes.at(Planes.WEIGHT, 0, 0);
    int firstU = planes.at(Planes.WEIGHTED_U, 0, 0);
    int firstV = planes.at(Planes.WEIGHTED_V, 0, 0);
    int firstLight = planes.at(Planes.LIGHT, 0, 0);
    int step = pack(uAcross + HALF, vAcross + HALF);
    int next = strides.first();
    do {
      int start = Raw.u16(memory, pool + link + Runs.START);
      int left = Raw.u16(memory, pool + link + Runs.END) - start;
      link = Raw.u16(memory, pool + link + Runs.LINK);
      int x = Runs.column(start);
      int row = Runs.row(start);
      while (left != 0) {
        // Most runs are one stride, so a row's part of each plane is not worth keeping.
        row = Core.hasManyRegisters() ? Core.settle(row) : row;
        int u = firstU + uAcross * x + uDown * row;
        int v = firstV + vAcross * x + vDown * row;
        int uv = pack(u, v);
        int count = left;
        if (way != AFFINE) {
          int weight = firstWeight + change * x + weightDown * row;
          int up = deep ? TextureWalk.bitsShort(weight) : 0;
          count = Math.min(left, deep ? deepStride(up) : stride);
          if (deep && mipmapsVary) {
            next = turnToMipmap(mipmaps.atWeight(weight), next);
          }
          int reciprocal = TextureWalk.reciprocal(weight, up);
          u = TextureWalk.divide(u, up, reciprocal);
          v = TextureWalk.divide(v, up, reciprocal);
          weight += change * (count - 1);
          up = deep ? TextureWalk.bitsShort(weight) : 0;
          reciprocal = TextureWalk.reciprocal(weight, up);
          int stepU = TextureWalk.slope(u, uAcross, change, reciprocal);
          int stepV = TextureWalk.slope(v, vAcross, change, reciprocal);
          int multiplier = deep ? up + Math.max(-stepDropped, 0) : 0;
          step = (stepV << multiplier >> loss << 16) + (stepU << multiplier >> loss);
          uv = paint + (v >> dropped << 16) + (u >> dropped);
        }
        int at = pixels + row * rowBytes + 2 * x;
        int light = lights ? firstLight + lightAcross * x + lightDown * row : 0;
        strides.put(next, at, at + 2 * count, uv, step);
        if (lights) {
          strides.putLight(next, light);
        }
        next = strides.after(next);
        x += count;
        left -= count;
      }
    } while (link != 0);
    return next;
  }

  /** Has the strides before an address painted if the level changes, and returns the next's. */
  @Inline
  private int turnToMipmap(int level, int next) {
    if (level == batch.mipmap) {
      return next;
    }
    strides.paint(next);
    batch.selectMipmap(level);
    return strides.first();
  }

  @Inline
  private int deepStride(int up) {
    return Math.min(Math.max(stride >> (up >> 1), 4), LONGEST_STRIDE);
  }

  /** The high halves of v and u, in one word for {@link Batch#texel}. */
  @Inline
  private static int pack(int u, int v) {
    return (v >> 16 << 16) + (u >> 16);
  }
}
