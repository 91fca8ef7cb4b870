package org.facet3d.benchmarks;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.facet3d.importer.model.Channel;
import org.facet3d.importer.model.Clip;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.MorphTarget;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.Texture;
import org.joml.Vector3d;

/** Models of any triangle count, made from formulas, which the engine was not tuned to. */
final class Shapes {
  private static final double TURN = 2 * Math.PI;
  private static final int TEXTURE_SIDE = 256;

  /** What a shape's surface has besides a plain colour. */
  enum Trait {
    TEXTURE,
    VERTEX_COLORS,
    CUT_OUT,
    BLEND,
    DOUBLE_SIDED
  }

  private Shapes() {}

  /** A tube along a trefoil knot, which hides much of itself. */
  static Model knot(int triangles, Trait... traits) {
    return sheet(triangles, 8, Set.of(traits), Shapes::knotPoint);
  }

  /** A lumpy ball, which fills much of the picture. */
  static Model ball(int triangles, Trait... traits) {
    return sheet(
        triangles,
        2,
        Set.of(traits),
        (u, v) ->
            new Vector3d(0, 1 + 0.08 * Math.sin(5 * TURN * u) * Math.sin(2 * TURN * v), 0)
                .rotateX(Math.PI * v)
                .rotateY(TURN * u));
  }

  /** An upright shaft, each of whose triangles runs its whole length, as machined parts have. */
  static Model shaft(int triangles) {
    return sheet(
        triangles, triangles, Set.of(), (u, v) -> new Vector3d(0, -v, 0.3).rotateY(TURN * u));
  }

  /** A level square, facing up. */
  static Model ground(int triangles, Trait... traits) {
    return sheet(triangles, 1, Set.of(traits), (u, v) -> new Vector3d(u, 0, v));
  }

  /** One of these shapes, with a clip that blends two morph targets: a swelling and a lean. */
  static Model morphing(Model shape) {
    Surface still = shape.meshes().get(0).surfaces().get(0);
    float[] swelling = new float[still.positions().length];
    float[] lean = new float[swelling.length];
    for (int i = 0; i < swelling.length; i += 3) {
      swelling[i] = 0.1f * still.positions()[i];
      lean[i + 2] = 0.1f * still.positions()[i + 1];
    }
    float[] none = {};
    Surface surface =
        new Surface(
            0,
            still.indices(),
            still.positions(),
            none,
            still.uvs(),
            still.colors(),
            new int[0],
            none,
            List.of(new MorphTarget("", swelling, none), new MorphTarget("", lean, none)));
    Channel weights =
        new Channel(
            0,
            Channel.Property.WEIGHTS,
            Channel.Interpolation.LINEAR,
            new float[] {0, 1},
            new float[] {0.2f, 1, 1, 0.2f});
    return model(surface, shape.materials().get(0), List.of(new Clip("", List.of(weights))));
  }

  private static Vector3d knotPoint(double u, double v) {
    Vector3d center = knotCenter(u);
    Vector3d along = knotCenter(u + 1e-4).sub(center).normalize();
    Vector3d across = along.cross(0, 0, 1, new Vector3d()).normalize(0.45);
    return across.rotateAxis(TURN * v, along.x, along.y, along.z).add(center);
  }

  private static Vector3d knotCenter(double u) {
    return new Vector3d(2 + Math.cos(3 * TURN * u), 0, Math.sin(3 * TURN * u))
        .rotateZ(2 * TURN * u);
  }

  /** A grid over the unit square, {@code aspect} times as long in u as in v. */
  private static Model sheet(
      int triangles, int aspect, Set<Trait> traits, BiFunction<Double, Double, Vector3d> shape) {
    int rows = Math.max(1, (int) Math.round(Math.sqrt(triangles / 2.0 / aspect)));
    int columns = triangles / 2 / rows;
    int vertices = (rows + 1) * (columns + 1);
    float[] positions = new float[3 * vertices];
    float[] uvs = new float[2 * vertices];
    float[] colors = new float[4 * vertices];
    for (int i = 0; i < vertices; i++) {
      int column = i / (rows + 1);
      double u = (double) column / columns;
      double v = (double) (i % (rows + 1)) / rows;
      Vector3d point = shape.apply(u, v);
      uvs[2 * i] = (float) u;
      uvs[2 * i + 1] = (float) v;
      for (int axis = 0; axis < 3; axis++) {
        positions[3 * i + axis] = (float) point.get(axis);
        colors[4 * i + axis] = (float) (0.5 + 0.5 * Math.sin(TURN * (u + v + axis / 3.0)));
      }
      colors[4 * i + 3] = 1;
    }
    boolean textured = traits.contains(Trait.TEXTURE) || traits.contains(Trait.CUT_OUT);
    float[] none = {};
    Surface surface =
        new Surface(
            0,
            gridIndices(rows, columns),
            positions,
            none,
            textured ? uvs : none,
            traits.contains(Trait.VERTEX_COLORS) ? colors : none);
    return model(surface, material(traits, textured), List.of());
  }

  private static Model model(Surface surface, Material material, List<Clip> clips) {
    return Model.of(surface, material).withClips(clips);
  }

  private static int[] gridIndices(int rows, int columns) {
    int[] corners = {0, 1, rows + 1, rows + 1, 1, rows + 2};
    int[] indices = new int[6 * rows * columns];
    for (int i = 0; i < indices.length; i++) {
      int cell = i / 6;
      indices[i] = cell + cell / rows + corners[i % 6];
    }
    return indices;
  }

  private static Material material(Set<Trait> traits, boolean textured) {
    Material.Alpha alpha =
        traits.contains(Trait.BLEND)
            ? Material.Alpha.BLEND
            : traits.contains(Trait.CUT_OUT) ? Material.Alpha.CUT_OUT : Material.Alpha.OPAQUE;
    return new Material(
        "",
        new float[] {1, 1, 1, alpha == Material.Alpha.BLEND ? 0.5f : 1},
        textured ? Optional.of(texture()) : Optional.empty(),
        alpha,
        0.5f,
        traits.contains(Trait.DOUBLE_SIDED),
        false);
  }

  /** Fine enough that no triangle lies on a single colour, with a clear square in every four. */
  private static Texture texture() {
    BufferedImage image =
        new BufferedImage(TEXTURE_SIDE, TEXTURE_SIDE, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < TEXTURE_SIDE; y++) {
      for (int x = 0; x < TEXTURE_SIDE; x++) {
        int alpha = (x & y & 16) == 0 ? 255 : 0;
        image.setRGB(x, y, alpha << 24 | x << 16 | y << 8 | ((x ^ y) & 7) << 5);
      }
    }
    return new Texture(image, Texture.Wrap.REPEAT, Texture.Wrap.REPEAT);
  }
}
