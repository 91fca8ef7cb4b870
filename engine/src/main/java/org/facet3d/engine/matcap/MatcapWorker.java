package org.facet3d.engine.matcap;

import org.facet3d.canvas.Sprite;
import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.ClusterBounds;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.Planes;
import org.facet3d.engine.raster.Runs;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.raster.VisibleRuns;
import org.facet3d.engine.shade.SmallStyle;
import org.facet3d.engine.shade.SmallTriangles;
import org.facet3d.engine.shade.Styler;
import org.facet3d.engine.shade.Tools;

/**
 * Draws the clusters of instances that have a matcap, as an unlit texture whose coordinates are
 * {@link MatcapPlaces}. It hands all others to the effects, if there are any.
 */
@Hot
@Internal
public final class MatcapWorker implements Styler {
  /** The bits that a large polygon's planes have below those of a place. */
  private static final int PLANE_BITS = 13;

  /** Null unless there are effects. */
  public Styler effects;

  private final Tools tools;
  private final byte[] memory;
  private final Batch batch;
  private final Strip strip;
  private final MatcapPlaces places;
  private final int[] values = new int[4];

  /** That of the flat surface last selected. */
  private int normal;

  public MatcapWorker(Tools tools) {
    this.tools = tools;
    memory = tools.memory;
    batch = tools.batch;
    strip = tools.strip;
    places = new MatcapPlaces(tools);
  }

  @Override
  public void beginFrame() {
    places.beginFrame();
    if (effects != null) {
      effects.beginFrame();
    }
  }

  @Override
  public int classify(InstanceData instance, int cluster) {
    int material = instance.asset.materialOf(cluster);
    int flags = Raw.u16(instance.asset.bytes, material + AssetFormat.MATERIAL_FLAGS);
    if (paints(instance, Batch.isLit(instance, flags))) {
      return Batch.STYLED;
    }
    return effects == null ? 0 : effects.classify(instance, cluster);
  }

  @Override
  public void addFog(View view, boolean bare) {
    if (effects != null) {
      effects.addFog(view, bare);
    }
  }

  @Override
  public int classifyByFog(ClusterBounds bounds) {
    return effects == null ? 0 : effects.classifyByFog(bounds);
  }

  @Override
  public void tint() {
    if (effects != null) {
      effects.tint();
    }
  }

  @Override
  public boolean keepsQuads() {
    if (!paintsBatch()) {
      return effects.keepsQuads();
    }
    if (batch.smooth) {
      places.measureBends();
    }
    return true;
  }

  @Override
  public boolean drawsLikePlain() {
    return paintsBatch() || effects.drawsLikePlain();
  }

  @Override
  public int bytesForLight() {
    return paintsBatch() ? places.bytes() : effects.bytesForLight();
  }

  @Override
  public int light(@Const byte[] source, int vertices, int entries, int end) {
    if (!paintsBatch()) {
      return effects.light(source, vertices, entries, end);
    }
    takePicture();

    return places.find(source, vertices, entries, end);
  }

  @Override
  public void draw(int slot) {
    if (!paintsBatch()) {
      effects.draw(slot);
      return;
    }
    takePicture();
    if (batch.smooth) {
      drawSmooth(slot);
    } else {
      drawFlat(slot);
    }
  }

  @NoInline
  private void drawSmooth(int slot) {
    drawSmall(slot, true);
  }

  @NoInline
  private void drawFlat(int slot) {
    drawSmall(slot, false);
  }

  @Inline
  private void drawSmall(int slot, boolean smooth) {
    SmallTriangles triangles = tools.triangles;
    int vertices = batch.vertices;
    int end = Raw.s32(memory, slot + Slot.ENTRIES_END);
    int textured = Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);
    int first = Raw.s32(memory, slot + Slot.SOLID_ENTRIES);
    int entry = first - Slot.ENTRY_BYTES;
    batch.uvs = MatcapPlaces.firstPlace(end);
    while ((entry = triangles.nextOrLast(entry)) != end) {
      int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      if ((corners & Slot.LARGE) != 0) {
        continue;
      }
      corners = Core.settle(entry - textured < 0 ? triangles.withFourth(corners) : corners);
      if (!triangles.face.trace(vertices, corners, entry, Core.hasManyRegisters())) {
        continue;
      }
      int look = smooth ? 0 : places.ofFace(entry);
      if (look < 0) {
        triangles.drawEven(corners, look);
        continue;
      }
      if (!smooth) {
        places.placeCorners(corners, batch.uvs, look);
      }
      triangles.face.fit(vertices, corners, false, 0, true, false, SmallStyle.MATCAP);
      if (strip.highByteFirst) {
        paintFaceSwapped();
      } else {
        paintFace();
      }
    }
  }

  @NoInline
  private void paintFace() {
    tools.triangles.paintRows(false, SmallTriangles.ANY_SIZE, false, SmallStyle.MATCAP, 0);
  }

  @NoInline
  private void paintFaceSwapped() {
    tools.triangles.paintRows(false, SmallTriangles.ANY_SIZE, true, SmallStyle.MATCAP, 0);
  }

  @Override
  public void describe(int entry, int surface) {
    if (!paintsBatch()) {
      effects.describe(entry, surface);
      return;
    }
    if (!batch.smooth) {
      Raw.put32(memory, surface + Surface.PLAIN_BYTES, places.ofFace(entry));
      return;
    }
    int first =
        MatcapPlaces.firstPlace(Raw.s32(memory, batch.vertices - Slot.VERTICES + Slot.ENTRIES_END));
    for (int corner = 0; corner < 4; corner++) {
      int place = Raw.s32(memory, first + 4 * Surface.corner(memory, surface, corner));
      Raw.put32(memory, surface + Surface.PLAIN_BYTES + 4 * corner, place);
    }
  }

  @Override
  public void select(int surface) {
    if (!paintsBatch()) {
      effects.select(surface);
      return;
    }
    takePicture();
    if (!batch.smooth) {
      normal = Raw.s32(memory, surface + Surface.PLAIN_BYTES);
      return;
    }
    tools.planes.begin(memory, surface, 0, 0);
    fit(surface, Planes.WEIGHTED_U, 0);
    fit(surface, Planes.WEIGHTED_V, 2);
  }

  @Override
  public void paint(VisibleRuns runs, int link) {
    if (!paintsBatch()) {
      effects.paint(runs, link);
      return;
    }
    Planes planes = tools.planes;
    int half = 1 << PLANE_BITS - 1;
    int step =
        pack(planes.across[Planes.WEIGHTED_U] + half, planes.across[Planes.WEIGHTED_V] + half);
    do {
      int start = Raw.u16(memory, runs.pool + link + Runs.START);
      int count = Raw.u16(memory, runs.pool + link + Runs.END) - start;
      link = Raw.u16(memory, runs.pool + link + Runs.LINK);
      int x = ClipSpace.ORIGIN + Runs.column(start);
      int row = runs.top + Runs.row(start);
      if (count != 0 && !batch.smooth) {
        paintFlatRun(x, row, count);
      } else if (count != 0) {
        int place =
            pack(planes.at(Planes.WEIGHTED_U, x, row), planes.at(Planes.WEIGHTED_V, x, row));
        paintRun(strip.pixelAt(x, row), count, place, step);
      }
    } while (link != 0);
  }

  @Inline
  private static boolean paints(InstanceData instance, boolean lit) {
    return instance.matcap != null && lit && !instance.isLineArt();
  }

  @Inline
  private boolean paintsBatch() {
    return paints(batch.instance, batch.lit);
  }

  /** Lends the batch the picture as its texture, in place of its material's. */
  private void takePicture() {
    @Const byte[] picture = batch.instance.matcap;
    int size = Raw.s32(picture, Raw.address(picture, 4));

    batch.colorBytes = picture;
    batch.colors = Raw.address(picture, Sprite.HEADER_BYTES);
    batch.uvShift = 0;
    batch.setTextureSize(
        31 - Integer.numberOfLeadingZeros(size & 0xFFFF), 15 - Integer.numberOfLeadingZeros(size));
  }

  /** Fits a plane to one half of the corners' places. */
  private void fit(int surface, int plane, int half) {
    for (int corner = 0; corner < 4; corner++) {
      int at = surface + Surface.PLAIN_BYTES + 4 * corner + half;
      values[corner] = Raw.u16(memory, at) << PLANE_BITS;
    }
    if (Surface.has(memory, surface, Surface.CLIPPED)) {
      Surface.toBase(memory, surface, values);
    }
    tools.planes.fit(plane, values[0], values[1], values[2]);
  }

  @Inline
  private static int pack(int u, int v) {
    return (v >> PLANE_BITS << 16) + (u >> PLANE_BITS);
  }

  /** A flat surface stays in one row of the picture along a run, and in each texel for long. */
  @NoInline
  private void paintFlatRun(int x, int row, int count) {
    byte[] pixels = strip.color;
    boolean swapped = strip.highByteFirst;
    @Const byte[] picture = batch.colorBytes;
    int place = places.onFace(normal, 16 * x + 15, 16 * row + 15);
    int change = places.onFace(normal, 16 * (x + count) - 1, 16 * row + 15) - place;
    int texel =
        batch.colors
            + 2 * Batch.texel(place, false, batch.texelMask, batch.texelMerge, batch.texelShift);
    int inside = ~batch.texelMask & 0xFFFF;
    // How far the place goes in a pixel, and how far it is from the next texel.
    int pace = Arithmetic.divide(Math.abs(change), count);
    int left = (change < 0 ? place : ~place) & inside;
    int at = strip.pixelAt(x, row);
    while (pace * (count - 1) > left) {
      int length = Arithmetic.divide(left, pace) + 1;
      Pixels.fill(pixels, at, at + 2 * length, Raw.u16(picture, texel), swapped);
      at += 2 * length;
      count -= length;
      for (left -= pace * length; left < 0; left += inside + 1) {
        texel += change < 0 ? -2 : 2;
      }
    }
    Pixels.fill(pixels, at, at + 2 * count, Raw.u16(picture, texel), swapped);
  }

  @NoInline
  private void paintRun(int at, int count, int place, int step) {
    byte[] pixels = strip.color;
    boolean swapped = strip.highByteFirst;
    @Const byte[] picture = batch.colorBytes;
    int first = batch.colors;
    int mask = batch.texelMask;
    int merge = batch.texelMerge;
    int shift = batch.texelShift;
    for (int end = at + 2 * count; at != end; at += 2) {
      int texel = Batch.texel(place, false, mask, merge, shift);
      Pixels.put(pixels, at, Raw.u16(picture, first + 2 * texel), swapped);
      place += step;
    }
  }
}
