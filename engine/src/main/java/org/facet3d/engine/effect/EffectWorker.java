package org.facet3d.engine.effect;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.ClipSpace;
import org.facet3d.engine.geometry.ClusterBounds;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.geometry.Surface;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Runs;
import org.facet3d.engine.raster.VisibleRuns;
import org.facet3d.engine.shade.Styler;
import org.facet3d.engine.shade.Tools;
import org.facet3d.math.Colors;

/**
 * One worker's share of the {@code Effects}: which clusters they draw, and the scratch to do it.
 */
@Hot
@Internal
public final class EffectWorker implements Styler {
  public final FogPainter lateFog;

  private final EffectsData effects;
  private final View view;
  private final byte[] memory;
  private final Batch batch;
  private final Fog fog = new Fog();
  private final EffectLoops runs;
  private final TintedPalette tinted = new TintedPalette();
  private final Tools tools;
  private final Finish finish;
  private final EffectPainter painter;
  private final ClusterLight light;
  private final TriangleLook look;
  private final VertexPaints paints;
  private final SmallEffects triangles;

  public EffectWorker(EffectsData effects, Tools tools) {
    this.effects = effects;
    this.tools = tools;
    view = tools.view;
    memory = tools.memory;
    batch = tools.batch;
    finish = new Finish(tools);
    lateFog = new FogPainter(tools);
    runs = new EffectLoops(tools.strip, batch);
    light = new ClusterLight(tools, new Lighting(effects, view));
    look = new TriangleLook(effects, tools, light.lighting, fog, runs);
    paints = new VertexPaints(memory, batch, look, fog);
    painter = new EffectPainter(tools, look, light, fog, runs);
    triangles = new SmallEffects(tools, look, painter, fog, runs, finish);
  }

  @Override
  public void beginFrame() {
    finish.beginFrame(effects);
    fog.begin(effects, view);
    lateFog.beginFrame(effects);
    light.lighting.forget();
    tinted.forget();
    look.forget();
  }

  @Override
  public int classify(InstanceData instance, int cluster) {
    @Const byte[] bytes = instance.asset.bytes;
    int flags = Raw.u16(bytes, instance.asset.materialOf(cluster) + AssetFormat.MATERIAL_FLAGS);
    if ((flags & AssetFormat.BLEND) != 0 || instance.tint >>> 24 != 0xFF) {
      return Batch.STYLED | Batch.BLENDED | SEE_THROUGH;
    }
    if ((flags & AssetFormat.CUT_OUT) != 0) {
      return Batch.STYLED | SEE_THROUGH;
    }
    // Only the effects' own loops have the bits of a texel that RGB565 lacks, to dither unlit.
    boolean styled =
        (flags & AssetFormat.NEEDS_EFFECTS) != 0
            || (Batch.isLit(instance, flags)
                ? instance.shine != 0 || !light.lighting.isPlainOn(instance)
                : effects.dithered);
    return styled ? Batch.STYLED : 0;
  }

  @Override
  public void tint() {
    tinted.lend(batch);
  }

  @Override
  public void addFog(View view, boolean bare) {
    view.fogStart = effects.fogStart;
    view.fogEnd = effects.fogEnd;
    // Late fog would cover lines too, and smear a dither.
    view.fogIsLate = effects.fogEnd != 0 && !effects.dithered;
    for (int i = 0; view.fogIsLate && i < view.scene.count; i++) {
      view.fogIsLate = !view.scene.instances[i].isLineArt();
    }
    boolean alike = Colors.rgb565(effects.fogColor) == Colors.rgb565(view.scene.background);
    if (effects.fogEnd != 0 && bare && alike) {
      view.horizon = effects.fogEnd;
    }
  }

  @Override
  public int classifyByFog(ClusterBounds bounds) {
    if (effects.fogEnd == 0 || !bounds.reachesBeyond(effects.fogStart)) {
      return 0;
    }
    return bounds.liesBeyond(tools.view.horizon)
        ? LOST_IN_FOG
        : tools.view.fogIsLate ? 0 : Batch.STYLED;
  }

  @Override
  public boolean keepsQuads() {
    light.lighting.select(batch.instance);
    return batch.isCoarse() && (!batch.lit || light.lighting.nearbyCount == 0);
  }

  @Override
  public boolean drawsLikePlain() {
    if ((batch.materialFlags & AssetFormat.CUT_OUT) == 0
        || Raw.u8(batch.bytes, batch.cluster + AssetFormat.CLUSTER_SOLID_COUNT) != 0) {
      return false;
    }
    look.selectMaterial(true);
    return look.isPlainCutOut();
  }

  @Override
  public int bytesForLight() {
    int shadeBytes = ClusterLight.shadeBytes(batch);
    return batch.lit && !batch.smooth
        ? shadeBytes * batch.triangleCount + (shadeBytes == 4 ? 4 * batch.vertexCount : 0)
        : (shadeBytes + 4) * batch.vertexCount;
  }

  @Override
  public int light(@Const byte[] source, int vertices, int entries, int end) {
    int slot = batch.vertices - Slot.VERTICES;
    int textured = Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);

    look.selectSlot();
    int used = shade(source, vertices, entries, end);
    if (textured != end && look.isPlainCutOut()) {
      lightPlainly(source, vertices, textured, end);
    }
    return used;
  }

  private void lightPlainly(@Const byte[] source, int vertices, int entry, int end) {
    tools.sun.light(view.scene, tools.projection, source, vertices, entry, end);

    // In a large entry, the effects would take a flat level for a mark of their own.
    for (; !batch.smooth && entry != end; entry += Slot.ENTRY_BYTES) {
      if (Raw.u8(memory, entry + Slot.ENTRY_CORNERS) >= Slot.LARGE) {
        int rows = Raw.s32(memory, entry + Slot.ENTRY_ROWS);
        Raw.put32(memory, entry + Slot.ENTRY_ROWS, rows & ~Rows.FREE_BITS);
      }
    }
  }

  private int shade(@Const byte[] source, int vertices, int entries, int end) {
    int slot = batch.vertices - Slot.VERTICES;
    if (fog.present) {
      fog.levelVertices(memory, batch.vertices, batch.vertexCount, tools.extraBits());
    }
    if (batch.lit) {
      light.begin(vertices, entries, end);
    }
    int textured = Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);
    if (batch.smooth || look.hasPaints) {
      paints.findUses(entries, textured, end);
    }
    if (batch.smooth) {
      light.lightVertices(source, vertices, look.shades, paints.uses);
    }
    if (look.hasPaints) {
      paints.paint(batch.lit ? Colors.WHITE : batch.instance.tint);
    }
    if (batch.lit && !batch.smooth) {
      return light.lightFaces(source, vertices, entries, end, look.shades);
    }
    // If the paints serve every triangle, the shades have done their work.
    boolean served =
        look.hasPaints
            && !fog.present
            && look.clusterFeatures == 0
            && paints.markRamps(entries, textured)
            && textured == end;
    return served ? look.shades : look.shadeOfVertex(batch.vertexCount);
  }

  @Override
  public void draw(int slot) {
    look.selectSlot();
    int textured = Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);
    int end = Raw.s32(memory, slot + Slot.ENTRIES_END);
    if (textured != look.firstEntry) {
      triangles.drawSolid(look.firstEntry, textured);
    }
    if (textured != end) {
      triangles.drawTextured(textured, end);
    }
  }

  @Override
  public void describe(int entry, int surface) {
    look.findShades();
    painter.describe(entry, surface);
  }

  @Override
  public void select(int surface) {
    boolean textured = Surface.has(memory, surface, Surface.TEXTURED);
    if (textured && batch.hasMipmaps()) {
      tools.plain.chooseMipmap(surface);
    }
    look.selectMaterial(textured);
    painter.select(surface, true);
  }

  @Override
  public void paint(VisibleRuns visible, int link) {
    do {
      int run = visible.pool + link;
      int start = Raw.u16(memory, run + Runs.START);
      int count = Raw.u16(memory, run + Runs.END) - start;
      link = Raw.u16(memory, run + Runs.LINK);
      if (count != 0) {
        int x = ClipSpace.ORIGIN + Runs.column(start);
        painter.paint(x, x + count, visible.top + Runs.row(start));
      }
    } while (link != 0);
  }
}
