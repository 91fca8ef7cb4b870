package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;

/**
 * Gives an entry to each face of a cluster that is turned to the camera and covers a pixel centre.
 * A <em>face</em> is a triangle, or two that are drawn as one convex quad.
 */
@Hot
@Internal
@Cold
public final class TriangleStage {
  /** A face whose corners are within this of its first, in y above x, is small. */
  private static final int NEARBY = 8 * Slot.SMALL_PIXELS * 0x10001;

  /** Most are this near, and then only that corner needs testing against the sides. */
  private static final int CLOSE_PIXELS = 16;

  private static final int CLOSE = 16 * CLOSE_PIXELS * 0x10001;

  /** And within four pixels, its texture has no need of perspective. */
  private static final int TINY = 64 * 0x10001;

  /** Two pixels each way, between the sums of the ends of a quad's diagonals. */
  private static final int MAX_SKEW = 32 * 0x10001;

  private static final int QUAD_BYTES = 2 * AssetFormat.TRIANGLE_BYTES;

  /**
   * In sixteenths of a pixel, how far apart a small quad's diagonals may be. Its planes lie between
   * them.
   */
  private static final int MAX_WARP = 16;

  /** The same for its light, in quarter levels. At full light they must meet. */
  private static final int MAX_LIGHT_WARP = 4;

  /** The row below the lowest entry of the cluster last listed, and whether any entry is large. */
  public int lowest;

  public boolean anyLarge;

  /** The rows of the next cluster that are wanted, as a {@link Rows#probe}. */
  public int wanted;

  /** -1 if the faces to keep are those that run clockwise on the panel, else 1. */
  private int flip;

  private final byte[] memory;
  private final Batch batch;
  private final Polygon polygon;
  private final Projection projection;
  private final FaceSize size;
  private final View view;

  /** The columns that a plain face's corners may have, in a word's high half. */
  private int columns;

  /** Those of them that are {@link #CLOSE} to neither side. */
  private int innerColumns;

  /** How near its corners must be for a face to be plain; and that, or {@link #CLOSE} if less. */
  private int reach;

  private int closeReach;
  private int beyondClose;

  /** Whether the run being listed is textured. */
  private boolean textured;

  /** The addresses of its first curved quad, and of the first whose light may bend. */
  private int firstCurved;

  private int firstBent;

  /** Whether a pose moves the vertices, so that what the asset says of its pairs may not hold. */
  private boolean deformed;

  public TriangleStage(
      byte[] memory, Batch batch, Polygon polygon, Projection projection, View view) {
    this.memory = memory;
    this.batch = batch;
    this.polygon = polygon;
    this.projection = projection;
    this.view = view;
    size = new FaceSize(memory, batch, view.width);
  }

  /**
   * Lists the batch's faces in its slot from an address on, and returns the entries' end. Under the
   * plain light, its vertices must have been lit.
   */
  public int list(int slot, int entry, boolean keepsQuads, boolean likePlain) {
    @Const byte[] bytes = batch.bytes;
    flip = projection.mirrored != batch.back ? -1 : 1;
    Raw.put8(memory, slot + Slot.SIDE, flip & 4);
    lowest = 0;
    anyLarge = false;
    boolean coarse = batch.isCoarse();
    boolean plain = likePlain && !coarse && !batch.instance.isLineArt();
    size.plain = plain;
    innerColumns = coarse ? 0 : Math.max(view.width - 2 * CLOSE_PIXELS, 0) << 20;
    columns = coarse ? 0 : view.width + 1 << 20;
    int triangles = batch.triangles;
    int firstTextured =
        triangles
            + Raw.u8(bytes, batch.cluster + AssetFormat.CLUSTER_SOLID_COUNT)
                * AssetFormat.TRIANGLE_BYTES;
    int vertices = batch.storedVertices();
    deformed = Batch.isDeformed(batch.instance, batch.cluster);
    // A pose may fold a pair, whose facets would then differ in light.
    keepsQuads &= !deformed || (plain && batch.smooth);
    boolean noted = plain && keepsQuads && (batch.materialFlags & AssetFormat.FACE_NOTES) != 0;
    boolean paired = keepsQuads && (noted || coarse) && batch.vertexCount > 3;
    int warp = noted ? Raw.u16(bytes, triangles + AssetFormat.NOTE_WARP) : 0;
    int distance = warp != 0 || (noted && firstTextured != vertices) ? distance() : 1;
    int curved = noted ? curvedQuads(warp, distance) : 0;
    // The solid faces, and then the textured ones.
    for (int part = 0; part < 2; part++) {
      Raw.put32(memory, slot + (part == 0 ? Slot.SOLID_ENTRIES : Slot.TEXTURED_ENTRIES), entry);
      int from = part == 0 ? triangles : firstTextured;
      int to = part == 0 ? firstTextured : vertices;
      if (from == to) {
        continue;
      }
      int flats;
      int first = 0;
      int end;
      if (part == 0) {
        turnTo(false, plain ? 2 * NEARBY : NEARBY);
        flats = paired ? Raw.u8(bytes, vertices + AssetFormat.SOLID_QUADS) : 0;
        end = noted ? Raw.u8(bytes, triangles + AssetFormat.NOTE_SOLID_QUADS) : flats;
      } else {
        int shallowReach = deformed ? 2 * TINY : NEARBY;
        turnTo(true, noted && isShallow(distance) ? shallowReach : TINY);
        flats = paired ? Raw.u8(bytes, vertices + AssetFormat.TEXTURED_QUADS) : 0;
        first = noted ? Raw.u8(bytes, triangles + AssetFormat.NOTE_FIRST_QUAD) : 0;
        end = noted ? Raw.u8(bytes, triangles + AssetFormat.NOTE_QUADS_END) : flats;
      }
      entry = listAll(from, to, first, Math.min(end, flats + curved), flats, entry);
    }
    Raw.put32(memory, slot + Slot.ENTRIES_END, entry);
    lowest >>>= 20;
    return entry;
  }

  /** The first row of any entry between two addresses, or one below any panel. */
  public static int topOf(@Const byte[] memory, int entry, int end) {
    int min = Integer.MAX_VALUE;
    for (; entry != end; entry += Slot.ENTRY_BYTES) {
      min = Math.min(min, Raw.s32(memory, entry + Slot.ENTRY_ROWS));
    }
    return Rows.top(min);
  }

  /** A quarter of the cluster's least depth at rest, over the guard band. */
  @Inline
  private int distance() {
    return Math.max(
        projection.space.divisor(4 * projection.quarterDepth(batch.bytes, batch.cluster)) >> 12, 1);
  }

  /** How many curved pairs are flat enough there. Flat light needs a stored normal for each. */
  @Inline
  private int curvedQuads(int warp, int distance) {
    return batch.smooth || !batch.lit || batch.hasFaceNormals()
        ? Arithmetic.divide(MAX_WARP * distance, (warp * projection.unitAcross >>> 2) + 1)
        : 0;
  }

  @Inline
  private void turnTo(boolean textured, int reach) {
    this.textured = textured;
    this.reach = reach;
    closeReach = Math.min(reach, CLOSE);
    beyondClose = beyond(closeReach);
  }

  /**
   * Whether no textured face of the cluster needs perspective, however it is turned. One that is n
   * pixels long errs by at most n * n / 4 over the focal length.
   */
  @Inline
  private boolean isShallow(int distance) {
    int longest = Raw.u16(batch.bytes, batch.triangles + AssetFormat.NOTE_LONGEST);
    int pixels = Arithmetic.divide((longest >> 2) * projection.unitAcross >>> 1, distance) << 1;
    return pixels < Slot.SMALL_PIXELS && pixels * pixels <= view.focal >> 5;
  }

  /** Lists triangles, of which the pairs from one up to another are quads, and so many are flat. */
  @Inline
  private int listAll(int triangle, int end, int first, int last, int flats, int entry) {
    int rest = triangle + Math.min(last, end - triangle >> 3) * QUAD_BYTES;
    int start = triangle + first * QUAD_BYTES;
    if (start - rest < 0) {
      firstCurved = deformed ? triangle : triangle + flats * QUAD_BYTES;
      firstBent = batch.smooth ? firstCurved : rest;
      if (start != triangle) {
        entry = listRun(triangle, start, entry, false);
      }
      if (batch.isCoarse()) {
        for (; start != rest; start += QUAD_BYTES) {
          entry = listLargeQuad(start, entry);
        }
      } else {
        entry = listRun(start, rest, entry, true);
      }
      triangle = rest;
    }
    return triangle == end ? entry : listRun(triangle, end, entry, false);
  }

  @Inline
  private int listRun(int triangle, int end, int entry, boolean quads) {
    return batch.mayClip
        ? listAny(triangle, end, entry, quads)
        : listUnclipped(triangle, end, entry, quads);
  }

  @Inline
  private int listUnclipped(int triangle, int end, int entry, boolean quads) {
    return quads ? listQuads(triangle, end, entry) : listTriangles(triangle, end, entry);
  }

  /** Lists triangles or quads, some of which may have a corner that needs clipping. */
  @NoInline
  @Cold
  private int listAny(int triangle, int end, int entry, boolean quads) {
    @Const byte[] bytes = batch.bytes;
    int run = triangle;
    int step = quads ? QUAD_BYTES : AssetFormat.TRIANGLE_BYTES;
    for (; triangle != end; triangle += step) {
      int outside =
          batch.planesOutside(memory, Raw.u8(bytes, triangle))
              | batch.planesOutside(memory, Raw.u8(bytes, triangle + 1))
              | batch.planesOutside(memory, Raw.u8(bytes, triangle + 2))
              | (quads ? batch.planesOutside(memory, Raw.u8(bytes, triangle + 5)) : 0);
      if (outside == 0) {
        continue;
      }
      entry = run == triangle ? entry : listUnclipped(run, triangle, entry, quads);
      run = triangle + step;
      if (quads && triangle - firstCurved < 0) {
        entry = listLargeQuad(triangle, entry);
        continue;
      }
      for (int half = triangle; half != run; half += AssetFormat.TRIANGLE_BYTES) {
        int word = Raw.s32(bytes, half);
        entry = listClipped(word, 3, word, entry);
      }
    }
    return run == end ? entry : listUnclipped(run, end, entry, quads);
  }

  @NoInline
  @Hot
  private int listTriangles(int triangle, int end, int entry) {
    byte[] memory = this.memory;
    @Const byte[] bytes = batch.bytes;
    int vertices = batch.vertices;
    int flip = this.flip;
    do {
      // Words of y above x.
      int a = Raw.s32(memory, vertices + Raw.u8(bytes, triangle) * Slot.VERTEX_BYTES);
      int b = Raw.s32(memory, vertices + Raw.u8(bytes, triangle + 1) * Slot.VERTEX_BYTES);
      int c = Raw.s32(memory, vertices + Raw.u8(bytes, triangle + 2) * Slot.VERTEX_BYTES);
      triangle = Core.settle(triangle + AssetFormat.TRIANGLE_BYTES);
      if (cross((b - a) * flip, c - a) >= 0 || !straddles((a ^ b) | (a ^ c))) {
        continue;
      }
      if (!isPlain(a, b, c, c)) {
        if (!isBeside(a, b, c, c)) {
          entry = classify(triangle - AssetFormat.TRIANGLE_BYTES, entry);
        }
        continue;
      }
      int top = a;
      int bottom = b;
      if (Polygon.isAbove(b, a)) {
        top = b;
        bottom = a;
      }
      if (Polygon.isAbove(c, top)) {
        top = c;
      } else if (Polygon.isAbove(bottom, c)) {
        bottom = c;
      }
      int rows = Rows.between(top, bottom);
      if (!Rows.meet(rows, wanted)) {
        continue;
      }
      int corners = Raw.s32(bytes, triangle - AssetFormat.TRIANGLE_BYTES);
      Raw.put32(memory, entry + Slot.ENTRY_ROWS, rows);
      Raw.put32(memory, entry + Slot.ENTRY_CORNERS, corners);
      if (textured) {
        Raw.put8(memory, entry + Slot.ENTRY_PAINT, corners);
      }
      reachDown(bottom);
      entry += Slot.ENTRY_BYTES;
    } while (triangle != end);
    return entry;
  }

  /** Lists a triangle that is turned to the camera but not plain. */
  @NoInline
  @Hot
  private int classify(int triangle, int entry) {
    int corners = Raw.s32(batch.bytes, triangle);
    int flags =
        size.ofFace(
            corners << 8 >>> 8 | corners << 24, textured ? corners >>> 24 : FaceSize.SOLID, wanted);
    if (flags == FaceSize.UNSEEN) {
      return entry;
    }
    Raw.put32(memory, entry + Slot.ENTRY_CORNERS, corners | flags);
    if (textured) {
      Raw.put8(memory, entry + Slot.ENTRY_PAINT, corners);
    }
    anyLarge |= flags == Slot.LARGE;
    return keepMeasured(entry);
  }

  /** Gives an entry the rows of the face that was last measured, and returns the next address. */
  @Inline
  private int keepMeasured(int entry) {
    Raw.put32(memory, entry + Slot.ENTRY_ROWS, size.rows);
    reachDown(Rows.bottom(size.rows) << 20);
    return entry + Slot.ENTRY_BYTES;
  }

  /** Whether a face is small and between the panel's sides, and needs no perspective. */
  @Inline
  private boolean isPlain(int a, int b, int c, int d) {
    int corner = Core.settle(a - closeReach);
    if (((b - corner | c - corner | d - corner) & beyondClose) == 0
        && Integer.compareUnsigned(
                (a << 16) - (ClipSpace.ORIGIN + CLOSE_PIXELS << 20), innerColumns)
            < 0) {
      return true;
    }
    corner = Core.settle(a - reach);
    return ((b - corner | c - corner | d - corner) & beyond(reach)) == 0
        && isOnPanel(a)
        && isOnPanel(b)
        && isOnPanel(c)
        && isOnPanel(d);
  }

  /**
   * The bits that stay clear in a difference of points, plus a reach, if it is within that reach.
   */
  @Inline
  private static int beyond(int reach) {
    return ~(2 * reach - 0x10001);
  }

  /**
   * Lists pairs of triangles, each as one quad if that covers the same pixels and lights them
   * alike.
   */
  @NoInline
  @Hot
  private int listQuads(int triangle, int end, int entry) {
    byte[] memory = this.memory;
    @Const byte[] bytes = batch.bytes;
    int vertices = batch.vertices;
    do {
      int a = Raw.s32(memory, vertices + Raw.u8(bytes, triangle) * Slot.VERTEX_BYTES);
      int b = Raw.s32(memory, vertices + Raw.u8(bytes, triangle + 1) * Slot.VERTEX_BYTES);
      int c = Raw.s32(memory, vertices + Raw.u8(bytes, triangle + 2) * Slot.VERTEX_BYTES);
      int d = Raw.s32(memory, vertices + Raw.u8(bytes, triangle + 5) * Slot.VERTEX_BYTES);
      triangle = Core.settle(triangle + QUAD_BYTES);
      int diagonal = (c - a) * flip;
      int atB = cross(b - a, diagonal);
      int atD = cross(diagonal, d - a);
      if ((atB | atD) >= 0 || !straddles((a ^ b) | (a ^ c) | (a ^ d))) {
        continue;
      }
      int atA = cross(b - a, d - a) * flip;
      if ((atB & atD & atA & atB + atD - atA) >= 0
          || (triangle - firstBent > 0
              && ((deformed && isSkewed(a, b, c, d))
                  || bendsLight(triangle - QUAD_BYTES, atA, atB, atD)))) {
        entry = listTriangles(triangle - QUAD_BYTES, triangle, entry);
        continue;
      }
      if (!isPlain(a, b, c, d)) {
        if (!isBeside(a, b, c, d)) {
          entry = classifyQuad(triangle - QUAD_BYTES, entry);
        }
        continue;
      }
      int top = a;
      int bottom = c;
      if (Polygon.isAbove(c, a)) {
        top = c;
        bottom = a;
      }
      if (Polygon.isAbove(d, b)) {
        top = Polygon.isAbove(d, top) ? d : top;
        bottom = Polygon.isAbove(bottom, b) ? b : bottom;
      } else {
        top = Polygon.isAbove(b, top) ? b : top;
        bottom = Polygon.isAbove(bottom, d) ? d : bottom;
      }
      int rows = Rows.between(top, bottom);
      if (!Rows.meet(rows, wanted)) {
        continue;
      }
      Raw.put32(memory, entry + Slot.ENTRY_ROWS, rows);
      putQuad(triangle - QUAD_BYTES, entry, 0);
      reachDown(bottom);
      entry += Slot.ENTRY_BYTES;
    } while (triangle != end);
    return entry;
  }

  /**
   * Whether the planes would miss a corner by half a pixel, were the quad a parallelogram at rest.
   */
  @Inline
  private static boolean isSkewed(int a, int b, int c, int d) {
    return (a + c - b - d + MAX_SKEW & beyond(MAX_SKEW)) != 0;
  }

  /**
   * Whether the light at a quad's corners is out of one plane, given the areas at three of them.
   */
  @Inline
  private boolean bendsLight(int triangle, int atA, int atB, int atD) {
    int lights = Core.settle(batch.vertices + Slot.VERTEX_LIGHT);
    triangle = Core.settle(triangle);
    int a = lightOf(lights, triangle);
    int b = lightOf(lights, triangle + 1);
    int c = lightOf(lights, triangle + 2);
    int d = lightOf(lights, triangle + 5);
    int gap = atD * (b - a) - atA * (c - a) + atB * (d - a);
    int allowed = (a | b | c | d) >= 128 ? 0 : -MAX_LIGHT_WARP * (atB + atD);
    return Integer.compareUnsigned(gap + allowed, 2 * allowed) > 0;
  }

  @Inline
  private int lightOf(int lights, int corner) {
    return Raw.u8(memory, lights + Raw.u8(batch.bytes, corner) * Slot.VERTEX_BYTES);
  }

  @Inline
  private void putQuad(int triangle, int entry, int flags) {
    int corners = Raw.s32(batch.bytes, triangle) | flags;
    if (textured) {
      Raw.put32(memory, entry + Slot.ENTRY_CORNERS, corners);
      Raw.put8(memory, entry + Slot.ENTRY_PAINT, Raw.u8(batch.bytes, triangle + 5));
    } else {
      Raw.put32(memory, entry + Slot.ENTRY_CORNERS, corners | Slot.QUAD);
      Raw.put8(memory, entry + Slot.ENTRY_PAINT, triangle - batch.triangles >> 2);
    }
  }

  @NoInline
  @Hot
  private int classifyQuad(int triangle, int entry) {
    @Const byte[] bytes = batch.bytes;
    int first = Raw.s32(bytes, triangle);
    int span = Math.max(first >>> 24, Raw.u8(bytes, triangle + QUAD_BYTES - 1));
    int flags =
        size.ofFace(
            first << 8 >>> 8 | Raw.u8(bytes, triangle + 5) << 24,
            textured ? span : FaceSize.SOLID,
            wanted);
    if (flags == FaceSize.UNSEEN) {
      return entry;
    }
    if (flags == Slot.LARGE && triangle - firstCurved < 0) {
      return listLargeQuad(triangle, entry);
    }
    if (flags == Slot.LARGE || flags == FaceSize.HALVES) {
      return listTriangles(triangle, triangle + QUAD_BYTES, entry);
    }
    putQuad(triangle, entry, flags);
    return keepMeasured(entry);
  }

  /** Lists a flat pair as one large quad, unless rounding has left that concave on the screen. */
  @NoInline
  private int listLargeQuad(int triangle, int entry) {
    @Const byte[] bytes = batch.bytes;
    int first = Raw.s32(bytes, triangle) << 8 >>> 8;
    int second = Raw.s32(bytes, triangle + AssetFormat.TRIANGLE_BYTES) << 8 >>> 8;
    int a = Raw.s32(memory, batch.vertex(first & 0xFF));
    int b = Raw.s32(memory, batch.vertex(first >> 8 & 0xFF));
    int c = Raw.s32(memory, batch.vertex(first >> 16));
    int d = Raw.s32(memory, batch.vertex(second >> 8 & 0xFF));
    int marks = (triangle - batch.triangles) << 22 | Slot.QUAD;
    if (batch.mayClip && (a << 16 == 0 || b << 16 == 0 || c << 16 == 0 || d << 16 == 0)) {
      return listClipped(first | second >> 8 << 24, 4, first | marks, entry);
    }
    int atB = Polygon.area(a, b, c) * flip;
    int atD = Polygon.area(a, c, d) * flip;
    if ((atB | atD) >= 0) {
      return entry;
    }
    int atA = Polygon.area(a, b, d) * flip;
    if ((atB & atD & atA & atB + atD - atA) >= 0) {
      return listTriangles(triangle, triangle + QUAD_BYTES, entry);
    }
    int[] points = polygon.points;
    points[0] = a;
    points[1] = b;
    points[2] = c;
    points[3] = d;
    return listPolygon(4, (atB <= atD ? first : second) | marks, entry);
  }

  /** Clips three or four vertices, and gives them an entry with these corners if any is left. */
  @NoInline
  @Cold
  private int listClipped(int vertices, int count, int corners, int entry) {
    int outside = -1;
    for (int corner = 0; corner < count; corner++) {
      outside &= batch.planesOutside(memory, vertices >> 8 * corner & 0xFF);
    }
    if (outside != 0 || polygon.clip(vertices, count) * flip >= 0) {
      return entry;
    }
    return listPolygon(polygon.count, corners, entry);
  }

  /** Gives the polygon's first points a large entry, if they span a pixel's centre on the panel. */
  @NoInline
  private int listPolygon(int count, int corners, int entry) {
    int top = Integer.MAX_VALUE;
    int bottom = 0;
    int left = Integer.MAX_VALUE;
    int right = 0;
    for (int i = 0; i < count; i++) {
      int point = polygon.points[i];
      top = Math.min(top, point >>> 20);
      bottom = Math.max(bottom, point >>> 20);
      left = Math.min(left, point << 16 >>> 20);
      right = Math.max(right, point << 16 >>> 20);
    }
    if (Math.max(top, ClipSpace.ORIGIN) >= Math.min(bottom, ClipSpace.ORIGIN + view.height)
        || Math.max(left, ClipSpace.ORIGIN) >= Math.min(right, ClipSpace.ORIGIN + view.width)
        || ((right - left + 1) | (bottom - top + 1)) >= FaceSize.MAX_PIXELS) {
      return entry;
    }
    reachDown(bottom << 20);
    anyLarge = true;
    Raw.put32(memory, entry + Slot.ENTRY_ROWS, Rows.of(top, bottom));
    Raw.put32(memory, entry + Slot.ENTRY_CORNERS, corners | Slot.LARGE);
    return entry + Slot.ENTRY_BYTES;
  }

  /**
   * Twice the area between two sides, which is negative if they run anticlockwise. Each is a
   * difference of points, whose y has lent one to any negative x.
   */
  @Inline
  private static int cross(int toB, int toC) {
    int bx = (short) toB;
    int cx = (short) toC;
    if (Core.hasDivide()) {
      // Such cores also multiply wide. Both products gain the same fraction of bx * cx.
      return Arithmetic.multiplyQ16(toC, bx) - Arithmetic.multiplyQ16(toB, cx);
    }
    return bx * (toC - cx >> 16) - cx * (toB - bx >> 16);
  }

  /**
   * Whether corners lie on both sides of a column and of a row of pixel centres, by their differing
   * bits.
   */
  @Inline
  private static boolean straddles(int spread) {
    return spread >>> 20 != 0 && spread << 16 >>> 20 != 0;
  }

  @Inline
  private boolean isOnPanel(int point) {
    return Integer.compareUnsigned((point << 16) - (ClipSpace.ORIGIN << 20), columns) < 0;
  }

  /** While a cluster is being listed, {@link #lowest} is a point. */
  @Inline
  private void reachDown(int point) {
    if (Polygon.isAbove(lowest, point)) {
      lowest = point;
    }
  }

  /** Whether a face lies wholly left or right of the panel, by the sign of each x half. */
  @Inline
  private boolean isBeside(int a, int b, int c, int d) {
    int left = 16 * ClipSpace.ORIGIN;
    int right = left + 16 * view.width;
    return (a - left & b - left & c - left & d - left
                | right - a & right - b & right - c & right - d)
            << 16
        < 0;
  }
}
