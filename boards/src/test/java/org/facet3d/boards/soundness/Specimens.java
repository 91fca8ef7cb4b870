package org.facet3d.boards.soundness;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.facet3d.desktop.ModelLoader;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.importer.model.Channel;
import org.facet3d.importer.model.Channel.Interpolation;
import org.facet3d.importer.model.Channel.Property;
import org.facet3d.importer.model.Clip;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Material.Alpha;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.MorphTarget;
import org.facet3d.importer.model.Node;
import org.facet3d.importer.model.Skin;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.model.Texture.Wrap;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Small assets of upright tubes and a plank, which between them use every part of the format. */
final class Specimens {
  private static final int SIDES = 6;
  private static final int RINGS = 4;
  private static final int VERTICES = (SIDES + 1) * RINGS;
  private static final int ROOT = 0;
  private static final int TIP = 1;
  private static final float[] NONE = {};

  /** What is special about a tube. */
  enum Kind {
    PLAIN,
    TEXTURED,
    CUT_OUT,
    BLENDED,
    CARRIED,
    MORPHED,
    SKINNED
  }

  private final List<Node> nodes = new ArrayList<>();
  private final List<Mesh> meshes = new ArrayList<>();
  private final List<Material> materials = new ArrayList<>();
  private final List<Channel> sway = new ArrayList<>();
  private final List<Channel> hop = new ArrayList<>();

  private Specimens() {
    nodes.add(node("root", -1, new Vector3d()));
    nodes.add(node("tip", ROOT, new Vector3d(0, 1, 0)));
  }

  /** An asset with a tube of each of these kinds, in a ring. */
  static byte[] of(Kind... kinds) {
    return new ModelLoader().compile("tubes", ring(kinds)).bytes();
  }

  /** Such a ring with levels of detail, as one model or as a level. */
  static byte[] inDetail(boolean level, Kind... kinds) {
    return new ModelLoader().level(level).detail(true).compile("tubes", ring(kinds)).bytes();
  }

  private static Model ring(Kind... kinds) {
    Specimens parts = new Specimens();
    for (int i = 0; i < kinds.length; i++) {
      parts.add(kinds[i], new Vector3d(kinds.length / 6.0, 0, 0).rotateY(i * 6.28 / kinds.length));
    }
    Skin skin =
        new Skin(
            new int[] {ROOT, TIP}, List.of(new Matrix4d(), new Matrix4d().translate(0, -1, 0)));
    List<Clip> clips =
        List.of(new Clip("Sway", parts.sway), new Clip("Hop", parts.hop)).stream()
            .filter(clip -> !clip.channels().isEmpty())
            .toList();
    return new Model(
        parts.nodes,
        parts.meshes,
        parts.materials,
        List.of(skin),
        clips,
        "Tubes © the Facet authors",
        List.of());
  }

  /** A closed, double-sided plank, whose triangles are large: some broad, and some thin. */
  static byte[] plank() {
    float[] positions = new float[3 * 8];
    float[] halves = {1, 3, 0.1f};
    for (int i = 0; i < positions.length; i++) {
      positions[i] = (i / 3 >> i % 3 & 1) == 0 ? -halves[i % 3] : halves[i % 3];
    }
    int[][] faces = {
      {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}
    };
    int[] indices =
        Stream.of(faces)
            .flatMapToInt(f -> IntStream.of(f[0], f[1], f[2], f[0], f[2], f[3]))
            .toArray();
    Surface surface = new Surface(0, indices, positions, NONE, NONE, NONE);
    return new ModelLoader().compile("plank", Model.of(surface, material(Kind.CARRIED))).bytes();
  }

  private void add(Kind kind, Vector3d place) {
    boolean skinned = kind == Kind.SKINNED;
    boolean morphed = kind == Kind.MORPHED || skinned;
    int node = nodes.size();
    nodes.add(
        node("tube" + node, -1, skinned ? new Vector3d() : place)
            .withMesh(meshes.size(), skinned ? 0 : -1, new float[morphed ? 1 : 0]));
    meshes.add(new Mesh(List.of(tube(kind, skinned ? place : new Vector3d(), morphed))));
    materials.add(material(kind));
    if (morphed) {
      sway.add(keys(node, Property.WEIGHTS, Interpolation.LINEAR, 0, 1, 0));
    }
    if (skinned || kind == Kind.CARRIED) {
      int moved = skinned ? TIP : node;
      float[] turns = {0, 0, 0, 1, 0, 0, 0.28f, 0.96f, 0, 0, 0, 1};
      sway.add(keys(moved, Property.ROTATION, Interpolation.LINEAR, turns));
      hop.add(keys(moved, Property.TRANSLATION, Interpolation.STEP, 0, 1, 0, 0, 2, 0, 1, 1, 0));
      hop.add(keys(moved, Property.SCALE, Interpolation.LINEAR, 1, 1, 1, 2, 1, 2, 1, 1, 1));
    }
  }

  private Surface tube(Kind kind, Vector3d place, boolean morphed) {
    boolean skinned = kind == Kind.SKINNED;
    int[] indices =
        IntStream.range(0, SIDES * (RINGS - 1))
            .map(cell -> cell + cell / SIDES)
            .flatMap(v -> IntStream.of(v, v + 1, v + SIDES + 2, v, v + SIDES + 2, v + SIDES + 1))
            .toArray();
    float[] swelling = sample((s, t) -> numbers(outward(s).mul(t * (1 - t))));
    return new Surface(
        materials.size(),
        indices,
        sample((s, t) -> numbers(outward(s).mul(0.4).add(0, 2 * t, 0).add(place))),
        sample((s, t) -> numbers(outward(s))),
        sample((s, t) -> new double[] {2 * s, 2 * t}),
        kind == Kind.BLENDED ? sample((s, t) -> new double[] {1, t, 1 - t, 0.7}) : NONE,
        IntStream.range(0, skinned ? 4 * VERTICES : 0).map(i -> i % 2).toArray(),
        skinned ? sample((s, t) -> new double[] {1 - t, t, 0, 0}) : NONE,
        morphed ? List.of(new MorphTarget("swell", swelling, swelling)) : List.of());
  }

  private static Material material(Kind kind) {
    Optional<Texture> texture =
        switch (kind) {
          case TEXTURED, SKINNED -> Optional.of(new Texture(checks(255), Wrap.REPEAT, Wrap.REPEAT));
          case CUT_OUT -> Optional.of(new Texture(checks(0), Wrap.MIRROR, Wrap.CLAMP));
          default -> Optional.empty();
        };
    Alpha alpha =
        kind == Kind.BLENDED ? Alpha.BLEND : kind == Kind.CUT_OUT ? Alpha.CUT_OUT : Alpha.OPAQUE;
    float shade = kind.ordinal() / 6f;
    float[] color = {1 - 0.8f * shade, 0.9f, 0.2f + 0.8f * shade, 1};
    return new Material("", color, texture, alpha, 0.5f, kind != Kind.PLAIN, false);
  }

  private static BufferedImage checks(int darkAlpha) {
    BufferedImage image = new BufferedImage(4, 4, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < 16; i++) {
      image.setRGB(i % 4, i / 4, (i + i / 4) % 2 == 0 ? -1 : darkAlpha << 24 | 0xC04020);
    }
    return image;
  }

  private static Node node(String name, int parent, Vector3d place) {
    return new Node(name, parent, place, new Quaterniond(), new Vector3d(1), -1, -1, NONE);
  }

  private static Channel keys(int node, Property property, Interpolation how, float... values) {
    return new Channel(node, property, how, new float[] {0, 0.5f, 1}, values);
  }

  private static Vector3d outward(double turns) {
    return new Vector3d(1, 0, 0).rotateY(2 * Math.PI * (turns % 1));
  }

  private static double[] numbers(Vector3d vector) {
    return new double[] {vector.x, vector.y, vector.z};
  }

  /** A function's values at each vertex, given how far round and how far up it is, from 0 to 1. */
  private static float[] sample(BiFunction<Double, Double, double[]> function) {
    int width = function.apply(0.0, 0.0).length;
    float[] values = new float[width * VERTICES];
    for (int i = 0; i < values.length; i++) {
      int ring = i / width / (SIDES + 1);
      double round = (double) (i / width % (SIDES + 1)) / SIDES;
      values[i] = (float) function.apply(round, ring / (RINGS - 1.0))[i % width];
    }
    return values;
  }

  /**
   * A copy whose notes and spare bytes say whatever they like, so that any two triangles may be
   * taken for a flat quad. It opens if the halves of each pair are joined.
   */
  static byte[] withFalseNotes(byte[] asset, boolean joined, Random random) {
    ByteBuffer copy = ByteBuffer.wrap(asset.clone()).order(ByteOrder.LITTLE_ENDIAN);
    int materials = copy.getInt(AssetFormat.HEADER_SECTIONS + 8 * AssetFormat.SECTION_MATERIALS);
    int section = AssetFormat.HEADER_SECTIONS + 8 * AssetFormat.SECTION_CLUSTERS;
    for (int at = 0; at < copy.getInt(section + 4); at += AssetFormat.CLUSTER_BYTES) {
      int cluster = copy.getInt(section) + at;
      int material =
          copy.getShort(cluster + AssetFormat.CLUSTER_MATERIAL) * AssetFormat.MATERIAL_BYTES;
      int flags = copy.getShort(materials + material + AssetFormat.MATERIAL_FLAGS);
      int vertices = copy.get(cluster + AssetFormat.CLUSTER_VERTEX_COUNT) & 0xFF;
      int triangles = copy.get(cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT) & 0xFF;
      int data = copy.getInt(cluster + AssetFormat.CLUSTER_DATA);
      if ((flags & AssetFormat.FACE_NOTES) != 0 && vertices > 3) {
        int first = ClusterLayout.faceNormals((flags & AssetFormat.FACETED) == 0 ? 0 : triangles);
        IntStream.concat(
                IntStream.range(first, -AssetFormat.MIPMAP_USE_BYTES),
                IntStream.of(AssetFormat.SOLID_QUADS, AssetFormat.TEXTURED_QUADS)
                    .map(spare -> ClusterLayout.vertices(triangles) + spare))
            .forEach(
                i ->
                    copy.put(
                        data + i,
                        (byte) (random.nextBoolean() ? -random.nextInt(2) : random.nextInt())));
        // Corners that are drawn by lot make pairs that are neither flat nor convex.
        for (int i = random.nextInt(triangles + 1); i > 0; i--) {
          copy.put(
              data + ClusterLayout.vertices(random.nextInt(triangles)) + random.nextInt(3),
              (byte) random.nextInt(vertices));
        }
        int solid = copy.get(cluster + AssetFormat.CLUSTER_SOLID_COUNT) & 0xFF;
        for (int i = 1; joined && i < triangles; i++) {
          if ((i < solid ? i : i - solid) % 2 == 1) {
            int second = data + ClusterLayout.vertices(i);
            copy.put(second, copy.get(second - 2)).put(second + 2, copy.get(second - 4));
          }
        }
      }
    }
    return copy.array();
  }
}
