package org.facet3d.engine;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetData;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.engine.frame.Layers;
import org.facet3d.engine.frame.Worker;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Projection;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.Tools;
import org.facet3d.math.Fixed;

/** Finds out why a frame is empty. It draws the scene again, unseen, so it is for debugging. */
public final class Diagnosis {
  private static final int BEHIND = 1;

  private final Renderer renderer;
  private final Layers linesAlone = new Layers();

  /** A triangle's x, y and w for each corner. */
  private final int[] corners = new int[9];

  /** Makes a diagnosis that borrows a renderer's memory between frames. */
  public Diagnosis(Renderer renderer) {
    this.renderer = renderer;
  }

  /** How near the scene's 3D comes to showing. */
  public Visibility explain(Scene scene) {
    if (coversPixels(scene)) {
      return Visibility.VISIBLE;
    }
    Visibility best = Visibility.NO_MODEL;
    for (int i = 0; i < renderer.view.instanceCount; i++) {
      InstanceData instance = renderer.view.inFrame(i);
      if (instance.visible && instance.pieces != null) {
        best = further(best, Visibility.OFF_SCREEN);
      }
      AssetData asset = instance.asset;
      int end = instance.visible ? asset.clustersEnd : asset.firstCluster;
      for (int at = asset.firstCluster; at != end; at += AssetFormat.CLUSTER_BYTES) {
        best = further(best, examineCluster(instance, at));
      }
    }
    return best;
  }

  private boolean coversPixels(Scene scene) {
    Worker worker = renderer.workers[0];
    Strip strip = worker.strip;
    int height = renderer.view.height;
    linesAlone.lines = scene.layers.lines;
    worker.keepsDepths = true;
    worker.prepare(scene.data, linesAlone);
    int rows = worker.begin(linesAlone, 0, height);
    boolean covered = false;
    for (int top = 0; top < height && !covered; top += rows) {
      worker.drawStrip(top, height, Math.min(rows, height - top));
      for (int i = 0; i < strip.width * strip.capacity; i++) {
        covered |=
            Raw.u16(strip.depth, strip.depthOf(i)) != 0
                || Raw.u16(strip.color, Raw.address(strip.color, 2 * i))
                    != (strip.background & 0xFFFF);
      }
    }
    worker.keepsDepths = false;
    return covered;
  }

  private Visibility examineCluster(InstanceData instance, int cluster) {
    if (!renderer.view.reaches(instance.x, instance.y, instance.z, instance.radius())) {
      return Visibility.TOO_FAR;
    }
    if (renderer.view.along(instance, 2) >= instance.radius()) {
      return Visibility.BEHIND_CAMERA;
    }
    if (!renderer.view.sees(instance)) {
      return Visibility.OFF_SCREEN;
    }
    Tools tools = renderer.workers[0].tools;
    AssetData asset = instance.asset;
    int count = Raw.u8(asset.bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT);
    int triangles = asset.start + Raw.s32(asset.bytes, cluster + AssetFormat.CLUSTER_DATA);
    int flags = Raw.u16(asset.bytes, asset.materialOf(cluster) + AssetFormat.MATERIAL_FLAGS);
    @Const byte[] source = asset.bytes;
    int vertices = triangles + ClusterLayout.vertices(count);
    if (Batch.isDeformed(instance, cluster)) {
      source = tools.memory;
      vertices = Raw.address(source, 0);
      instance.pose().deform(cluster, false, tools.memory, vertices);
    }
    tools.projection.select(instance, instance.boneOf(cluster));
    tools.projection.space.chooseRange(true);
    Visibility best = Visibility.NO_MODEL;
    for (int i = 0; i < count; i++) {
      int outside = -1;
      for (int corner = 0; corner < 3; corner++) {
        int number = Raw.u8(asset.bytes, triangles + i * AssetFormat.TRIANGLE_BYTES + corner);
        outside &= load(corner, source, vertices + number * AssetFormat.VERTEX_BYTES);
      }
      best = further(best, judge(outside, (flags & AssetFormat.DOUBLE_SIDED) != 0));
    }
    return best;
  }

  /**
   * Takes a vertex to clip space, and returns a bit for each side of the view that it is beyond.
   */
  private int load(int corner, @Const byte[] source, int vertex) {
    Projection projection = renderer.workers[0].tools.projection;
    projection.toClip(source, vertex, corners, 3 * corner);
    int x = corners[3 * corner];
    int y = corners[3 * corner + 1];
    int w = corners[3 * corner + 2];
    int perPixel = Fixed.ONE / 2 / View.GUARD_PIXELS;
    int across = Fixed.multiply(projection.space.divisor(w), renderer.view.width * perPixel);
    int down = Fixed.multiply(projection.space.divisor(w), renderer.view.height * perPixel);
    corners[3 * corner + 2] = projection.space.divisor(w);
    return (w < projection.space.near ? BEHIND : 0)
        | (x < -across ? 2 : 0)
        | (x > across ? 4 : 0)
        | (y < -down ? 8 : 0)
        | (y > down ? 16 : 0);
  }

  private Visibility judge(int outside, boolean doubleSided) {
    if (outside != 0) {
      return (outside & BEHIND) != 0 ? Visibility.BEHIND_CAMERA : Visibility.OFF_SCREEN;
    }
    // The sign of the corners' determinant is the winding, even where some are behind the camera.
    long volume = 0;
    for (int corner = 0; corner < 9; corner += 3) {
      int next = (corner + 3) % 9;
      int last = (corner + 6) % 9;
      long minor =
          Arithmetic.multiplyLong(corners[next], corners[last + 1])
              - Arithmetic.multiplyLong(corners[last], corners[next + 1]);
      volume += (minor >> 20) * (corners[corner + 2] >> 12);
    }
    boolean away = renderer.workers[0].tools.projection.mirrored ? volume < 0 : volume > 0;
    return away && !doubleSided ? Visibility.BACK_FACING : Visibility.SMALLER_THAN_A_PIXEL;
  }

  private static Visibility further(Visibility a, Visibility b) {
    return a.ordinal() > b.ordinal() ? a : b;
  }
}
