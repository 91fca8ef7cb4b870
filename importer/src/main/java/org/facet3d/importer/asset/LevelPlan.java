package org.facet3d.importer.asset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.importer.asset.mesh.AssetSpace;
import org.facet3d.importer.asset.mesh.Part;
import org.facet3d.importer.model.Bounds;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Node;
import org.facet3d.importer.model.RestPose;
import org.facet3d.importer.model.Surface;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A scene as pieces that are each stored once, and a tree of nodes that place them. */
final class LevelPlan {
  /** Storing meshes once is worth a level if it saves this many triangles, and most of them. */
  private static final int WORTHWHILE_TRIANGLES = 20_000;

  private static final int WORTHWHILE_REPEATS = 3;

  /** A model with more is a scan or a sculpture, and slow to take apart. */
  private static final int MAX_SURVEYED_TRIANGLES = 150_000;

  /** How far a node's axes may be from square before its mesh is stored as it appears there. */
  private static final double MAX_SHEAR = 1e-4;

  /** A mesh, or some of one, as a still model in the mesh's own space. */
  record Piece(String name, Model model, Bounds bounds) {}

  private final Model model;
  private final RestPose rest;
  private final List<Piece> pieces = new ArrayList<>();
  private final List<Placement.Entry> top = new ArrayList<>();
  private final Map<Integer, List<Integer>> byMesh = new HashMap<>();
  private final Map<List<SurfaceKey>, List<Integer>> byContent = new HashMap<>();

  LevelPlan(Model model) {
    this.model = model;
    rest = new RestPose(model);
    // Per node, the list that takes its children. A nameless node passes them up to its parent.
    List<List<Placement.Entry>> homes = new ArrayList<>();
    for (int number = 0; number < model.nodes().size(); number++) {
      Node node = model.nodes().get(number);
      List<Placement.Entry> home = node.parent() < 0 ? top : homes.get(node.parent());
      List<Placement.Entry> shown = place(number);
      Placement.Entry first = shown.get(0);
      if (node.name().isEmpty()) {
        shown.stream().filter(each -> each.part() >= 0).forEach(home::add);
        homes.add(home);
      } else {
        List<Placement.Entry> children = new ArrayList<>(shown.subList(1, shown.size()));
        home.add(
            new Placement.Entry(
                node.name(), first.origin(), first.axes(), first.scale(), first.part(), children));
        homes.add(children);
      }
    }
  }

  /** Whether a model stands still, and is mostly repeats, or small things in a large place. */
  static boolean isNeeded(Model model) {
    if (!model.clips().isEmpty()
        || model.nodes().stream().anyMatch(n -> n.skin() >= 0 || n.morphWeights().length > 0)) {
      return false;
    }
    long drawn = model.triangleCount();
    long stored =
        model.meshes().stream()
            .map(mesh -> SurfaceKey.listOf(mesh.surfaces()))
            .distinct()
            .flatMap(List::stream)
            .mapToLong(SurfaceKey::triangleCount)
            .sum();
    if (drawn - stored >= WORTHWHILE_TRIANGLES && drawn >= WORTHWHILE_REPEATS * stored) {
      return true;
    }
    if (drawn > MAX_SURVEYED_TRIANGLES) {
      return false;
    }
    double radius = Bounds.of(model).radius();
    if (!PieceSplitter.isCoarse(radius)) {
      return false;
    }
    LevelPlan plan = new LevelPlan(model);
    return 2 * plan.smallTriangles(plan.top, radius) > drawn;
  }

  List<Piece> pieces() {
    return pieces;
  }

  List<Placement.Entry> nodes() {
    return top;
  }

  private long smallTriangles(List<Placement.Entry> nodes, double radius) {
    long count = 0;
    for (Placement.Entry node : nodes) {
      count += smallTriangles(node.children(), radius);
      if (node.part() >= 0) {
        Piece piece = pieces.get(node.part());
        double scale = Math.abs(node.scale().get(node.scale().maxComponent()));
        boolean small = PieceSplitter.isSmall(piece.bounds.radius() * scale, radius);
        count += small ? piece.model.triangleCount() : 0;
      }
    }
    return count;
  }

  /** A node's place once for each piece of its mesh, or once with no part. */
  private List<Placement.Entry> place(int number) {
    Node node = model.nodes().get(number);
    Matrix4dc world = rest.world(number);
    Vector3d origin = world.getTranslation(new Vector3d());
    Vector3d scale = world.getScale(new Vector3d());
    scale.x *= world.determinant3x3() < 0 ? -1 : 1;
    Matrix3d axes = world.get3x3(new Matrix3d()).scale(new Vector3d(1).div(scale));
    boolean square = axes.transpose(new Matrix3d()).mul(axes).equals(new Matrix3d(), MAX_SHEAR);
    if (!square || !axes.isFinite()) {
      square = false;
      axes = axes.isFinite() ? nearestRotation(axes) : new Matrix3d();
    }
    List<Integer> parts = List.of();
    if (node.mesh() >= 0 && square && node.skin() < 0 && node.morphWeights().length == 0) {
      parts = byMesh.computeIfAbsent(node.mesh(), mesh -> add(node, model.surfacesOf(number)));
    } else if (node.mesh() >= 0) {
      Matrix4d toNode = new Matrix4d(axes).setTranslation(origin).invertAffine();
      parts =
          add(node, model.surfacesOf(number).stream().map(s -> baked(number, s, toNode)).toList());
      scale.set(1);
    }
    List<Placement.Entry> shown = new ArrayList<>();
    for (int part : parts.isEmpty() ? List.of(-1) : parts) {
      shown.add(new Placement.Entry("", origin, axes, scale, part, List.of()));
    }
    return shown;
  }

  private static Matrix3d nearestRotation(Matrix3d axes) {
    return new Matrix3d().rotation(axes.getNormalizedRotation(new Quaterniond()).normalize());
  }

  /** Exporters write a mesh again for each copy that was not linked, so meshes go by content. */
  private List<Integer> add(Node node, List<Surface> surfaces) {
    return byContent.computeIfAbsent(
        SurfaceKey.listOf(surfaces),
        unused -> {
          List<Integer> numbers = new ArrayList<>();
          for (List<Surface> group : PieceSplitter.split(surfaces)) {
            Model piece =
                Model.of(group.get(0), model.materials().get(0))
                    .withMaterials(model.materials())
                    .with(List.of(new Mesh(group)), List.of());
            numbers.add(pieces.size());
            pieces.add(new Piece(node.name(), piece, Bounds.of(piece)));
          }
          return numbers;
        });
  }

  /** A surface as a node shows it at rest, in a space that is not scaled. */
  private Surface baked(int node, Surface surface, Matrix4dc toSpace) {
    Part part = Part.of(rest, node, surface);
    float[] positions = new float[part.positions().length];
    float[] normals = new float[part.normals().length];
    Vector3d vector = new Vector3d();
    for (int i = 0; i < positions.length; i++) {
      toSpace.transformPosition(AssetSpace.load(part.positions(), i / 3, vector));
      positions[i] = (float) vector.get(i % 3);
    }
    for (int i = 0; i < normals.length; i++) {
      toSpace.transformDirection(AssetSpace.load(part.normals(), i / 3, vector));
      normals[i] = (float) vector.get(i % 3);
    }
    return new Surface(
        surface.material(),
        part.indices(),
        positions,
        normals,
        surface.uvs(),
        surface.colors(),
        new int[0],
        new float[0],
        List.of());
  }
}
