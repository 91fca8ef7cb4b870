package org.facet3d.importer.read.fbx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.Skin;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.TupleTable;
import org.facet3d.importer.read.io.Damage;
import org.facet3d.importer.read.io.Limits;
import org.facet3d.importer.read.io.ModelFile;
import org.facet3d.importer.read.parts.Colors;
import org.facet3d.importer.read.parts.Faces;
import org.facet3d.importer.read.parts.Influences;
import org.facet3d.importer.read.parts.Ints;
import org.facet3d.importer.read.parts.Triangulator;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Makes a mesh, and its skin, from an FBX geometry as one node shows it. */
final class FbxMesh {
  private static final int POINT = 0;
  private static final int NORMAL = 1;
  private static final int UV = 2;
  private static final int COLOR = 3;

  /** The faces of one material. Each vertex is a point and an item of each attribute. */
  private record MaterialFaces(
      FbxMaterials.BoundMaterial material, FbxLayer uvs, TupleTable vertices, Ints triangles) {}

  private final ModelFile file;
  private final FbxObject node;
  private final FbxObject geometry;
  private final FbxMaterials materials;
  private final double[] points;
  private final FbxLayer normals;
  private final FbxLayer colors;
  private final Map<List<Integer>, MaterialFaces> groups = new LinkedHashMap<>();
  private final Map<FbxRecord, FbxLayer> uvSets = new IdentityHashMap<>();
  private final Ints joints = new Ints();
  private final List<Matrix4dc> inverseBinds = new ArrayList<>();
  private Influences influences = new Influences(0);
  private float[] weights = new float[0];

  FbxMesh(ModelFile file, FbxObject node, FbxObject geometry, FbxMaterials materials) {
    this.file = file;
    this.node = node;
    this.geometry = geometry;
    this.materials = materials;
    points = geometry.record.child("Vertices").numbers();
    normals = new FbxLayer(geometry.record.child("LayerElementNormal"), "Normals", 3);
    colors = new FbxLayer(geometry.record.child("LayerElementColor"), "Colors", 4);
  }

  /** The parts of a geometry's first skin, each of which ties points to one bone. */
  static List<FbxObject> clustersOf(FbxObject geometry) {
    return geometry.sources("Deformer").stream()
        .filter(deformer -> deformer.subtype.equals("Skin"))
        .limit(1)
        .flatMap(skin -> skin.sources("Deformer").stream())
        .filter(
            cluster ->
                cluster.record.child("Indexes").exists() && !cluster.sources("Model").isEmpty())
        .toList();
  }

  /**
   * Ties the points to their bones, which must come before {@link #build}.
   *
   * @param places each node's place in the model
   * @param geometric where the mesh lies within its node
   */
  Skin bind(Map<FbxObject, Integer> places, Matrix4dc geometric) {
    influences = new Influences(points.length / 3);
    for (FbxObject cluster : clustersOf(geometry)) {
      Integer bone = places.get(cluster.sources("Model").get(0));
      double[] toBone = cluster.record.child("Transform").numbers();
      double[] held = cluster.record.child("Indexes").numbers();
      double[] fractions = cluster.record.child("Weights").numbers();
      if (bone == null || toBone.length != 16 || held.length == 0) {
        continue;
      }
      int joint = addJoint(bone, new Matrix4d().set(toBone).mul(geometric));
      for (int i = 0; i < Math.min(held.length, fractions.length); i++) {
        if (held[i] >= 0 && 3 * held[i] + 2 < points.length) {
          influences.add((int) held[i], joint, (float) fractions[i]);
        }
      }
    }
    int resting = joints.size;
    weights =
        influences.normalisedWeights(
            () -> joints.size > resting ? resting : addJoint(places.get(node), geometric));
    return new Skin(joints.toArray(), inverseBinds);
  }

  private int addJoint(int place, Matrix4dc inverseBind) {
    joints.add(place);
    inverseBinds.add(inverseBind);
    return joints.size - 1;
  }

  /** Takes a listener that may refuse a count of numbers before they are stored. */
  Mesh build(FbxMorphs morphs, LongConsumer reserve) throws IOException {
    gatherFaces();
    long vertices = groups.values().stream().mapToLong(group -> group.vertices().size()).sum();
    reserve.accept((vertices + points.length / 3) * (10 + 3L * morphs.count()));
    float[] none = {};
    float[] positions = new float[points.length / 3 * 3];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = (float) points[i];
    }
    Surface byPoint =
        new Surface(
            0,
            new int[0],
            positions,
            none,
            none,
            none,
            influences.joints,
            weights,
            morphs.targets(points.length / 3));
    return new Mesh(groups.values().stream().map(group -> surface(group, byPoint)).toList());
  }

  /** The last corner of each face is stored as its complement. */
  private void gatherFaces() throws IOException {
    double[] corners = geometry.record.child("PolygonVertexIndex").numbers();
    FbxLayer slots = new FbxLayer(geometry.record.child("LayerElementMaterial"), "Materials", 1);
    FbxLayer textures = new FbxLayer(geometry.record.child("LayerElementTexture"), "TextureId", 1);
    int face = 0;
    for (int first = 0, last = 0; last < corners.length; last++) {
      if (corners[last] >= 0 && last < corners.length - 1) {
        continue;
      }
      if (last - first < 2) {
        file.warn(Faces.POINTS_AND_LINES);
      } else {
        MaterialFaces group =
            group(
                (int) slots.get(slots.item(first, 0, face), 0, 0),
                (int) textures.get(textures.item(first, 0, face), 0, -1));
        addFace(group, Arrays.copyOfRange(corners, first, last + 1), first, face);
      }
      first = last + 1;
      face++;
    }
  }

  private MaterialFaces group(int slot, int texture) throws IOException {
    List<Integer> key = List.of(slot, texture);
    if (!groups.containsKey(key)) {
      List<FbxObject> own = node.sources("Material");
      FbxMaterials.BoundMaterial material =
          materials.use(
              item(own, slot).or(() -> item(own, 0)), item(node.sources("Texture"), texture));
      FbxRecord set =
          geometry.record.all("LayerElementUV").stream()
              .filter(element -> element.child("Name").text(0).equals(material.uvSet()))
              .findFirst()
              .orElse(geometry.record.child("LayerElementUV"));
      FbxLayer uvs = uvSets.computeIfAbsent(set, element -> new FbxLayer(element, "UV", 2));
      groups.put(key, new MaterialFaces(material, uvs, new TupleTable(4), new Ints()));
    }
    return groups.get(key);
  }

  private static Optional<FbxObject> item(List<FbxObject> list, int index) {
    return index >= 0 && index < list.size() ? Optional.of(list.get(index)) : Optional.empty();
  }

  private void addFace(MaterialFaces group, double[] corners, int first, int face) {
    Limits.POLYGON_CORNERS.check(corners.length);
    Limits.TRIANGLES.check(group.triangles().size / 3);
    int[] vertices = new int[corners.length];
    double[] outline = new double[3 * corners.length];
    int[] key = new int[4];
    for (int i = 0; i < corners.length; i++) {
      int point = corners[i] < 0 ? ~(int) corners[i] : (int) corners[i];
      if (point < 0 || point >= points.length / 3) {
        throw Damage.of("a face uses vertex " + point + " of only " + points.length / 3);
      }
      key[POINT] = point;
      key[NORMAL] = normals.item(first + i, point, face);
      key[UV] = group.uvs().item(first + i, point, face);
      key[COLOR] = colors.item(first + i, point, face);
      vertices[i] = group.vertices().numberOf(key, 0);
      System.arraycopy(points, 3 * point, outline, 3 * i, 3);
    }
    Triangulator.cut(outline, corner -> group.triangles().add(vertices[corner]));
  }

  private Surface surface(MaterialFaces group, Surface byPoint) {
    TupleTable vertices = group.vertices();
    int[] sources =
        IntStream.range(0, vertices.size()).map(vertex -> vertices.get(vertex, POINT)).toArray();
    Surface placed = byPoint.withVertices(sources, group.triangles().toArray());
    float[] directions = new float[normals.isEmpty() ? 0 : 3 * sources.length];
    for (int i = 0; i < directions.length; i++) {
      directions[i] = (float) normals.get(vertices.get(i / 3, NORMAL), i % 3, 0);
    }
    float[] uvs = new float[group.uvs().isEmpty() ? 0 : 2 * sources.length];
    for (int i = 0; i < uvs.length; i += 2) {
      int item = vertices.get(i / 2, UV);
      Vector3d uv = new Vector3d(group.uvs().get(item, 0, 0), group.uvs().get(item, 1, 0), 0);
      uvs[i] = (float) uv.mulPosition(group.material().uvTransform()).x;
      uvs[i + 1] = (float) uv.y;
    }
    return new Surface(
            group.material().index(),
            placed.indices(),
            placed.positions(),
            directions,
            uvs,
            // Games keep masks in the vertex colours of textured meshes, so those are not paint.
            group.material().textured() ? new float[0] : paint(vertices),
            placed.joints(),
            placed.weights(),
            placed.morphTargets())
        .withIndices(placed.indices())
        .welded();
  }

  private float[] paint(TupleTable vertices) {
    float[] encoded = new float[colors.isEmpty() ? 0 : 4 * vertices.size()];
    for (int i = 0; i < encoded.length; i++) {
      encoded[i] = (float) colors.get(vertices.get(i / 4, COLOR), i % 4, 1);
    }
    return Colors.paint(encoded);
  }
}
