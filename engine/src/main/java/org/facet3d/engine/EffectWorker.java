package org.facet3d.engine;

import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Raw;
import org.facet3d.math.Colors;

/**
 * One worker's share of the {@link Effects}: which clusters they draw, and the scratch to do it.
 */
@Hot
final class EffectWorker implements Styler {
  private final Effects effects;
  private final View view;
  private final byte[] memory;
  private final Batch batch;
  private final Fog fog = new Fog();
  private final Runs runs;
  private final BlendOrder order;
  private final ClusterLight light;
  private final TriangleLook look;
  private final VertexPaints paints;
  private final SmallEffects triangles;

  /** Whether a setting changes every surface, and whether one changes those that are lit. */
  private boolean changesAll;

  private boolean changesLit;
  private boolean anyBlended;

  EffectWorker(Effects effects, View view, Worker worker) {
    this.effects = effects;
    this.view = view;
    memory = worker.list.memory;
    batch = worker.painter.batch;
    runs = new Runs(worker.strip, batch);
    order = new BlendOrder(view, worker.projection, worker.list);
    look = new TriangleLook(memory, batch, runs);
    paints = new VertexPaints(memory, batch, look, fog);
    light = new ClusterLight(memory, batch, new Lighting(effects, view), paints);
    EffectSpans spans = new EffectSpans(view, worker, look, light, fog, runs);
    triangles = new SmallEffects(worker, look, spans, fog, runs);
  }

  @Override
  public void beginBand() {
    fog.begin(effects, view);
    order.beginBand();
    light.lighting.forget();
    changesAll = fog.present || effects.bilinear || effects.dithered;
    changesLit = effects.changeLight();
    runs.spreadLift = Pixels.spread(Colors.rgb565(fog.present ? fog.color : Colors.WHITE));
    anyBlended = false;
  }

  /**
   * The plain loops round differently, so a cluster is not handed to them merely because the fog or
   * a light does not reach it: neighbours would show a seam, and a model would flicker.
   */
  @Override
  public int classify(Instance instance, int materialFlags) {
    if ((materialFlags & AssetFormat.BLEND) != 0 || instance.tint >>> 24 != 0xFF) {
      anyBlended = true;
      return ClusterList.STYLED | ClusterList.BLENDED;
    }
    boolean lit = instance.shading != Shading.UNLIT && (materialFlags & AssetFormat.UNLIT) == 0;
    boolean styled =
        changesAll
            || (materialFlags & AssetFormat.NEEDS_EFFECTS) != 0
            || instance.tint != -1
            || (lit && (changesLit || instance.shine != 0));
    return styled ? ClusterList.STYLED : 0;
  }

  @Override
  public boolean gatherBlended() {
    return anyBlended && order.gather();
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
    look.select(effects, slot);
    if (fog.present) {
      fog.levelVertices(memory, batch.vertices, batch.vertexCount);
    }
    if (batch.lit) {
      light.begin(vertices, entries, end);
    }
    boolean alike =
        (batch.smooth || look.hasPaints)
            && paints.findUses(entries, Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES), end);
    if (batch.smooth) {
      light.lightVertices(source, vertices, look.shades);
    }
    if (look.hasPaints) {
      paints.paint(batch.lit ? Colors.WHITE : batch.instance.tint);
    }
    if (batch.lit && !batch.smooth) {
      return light.lightFaces(source, vertices, entries, end, look.shades);
    }
    // If the paints serve every triangle, the shades have done their work.
    boolean served = alike && look.hasPaints && !look.hasVertexColors && !fog.present;
    return served ? look.shades : look.shadeOfVertex(batch.vertexCount);
  }

  @Override
  public void draw(int slot) {
    look.select(effects, slot);
    int textured = Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES);
    int end = Raw.s32(memory, slot + Slot.ENTRIES_END);
    if (textured != look.firstEntry) {
      triangles.drawSolid(look.firstEntry, textured);
    }
    if (textured != end) {
      triangles.drawTextured(textured, end);
    }
  }
}
