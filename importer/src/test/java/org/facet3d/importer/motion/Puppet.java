package org.facet3d.importer.motion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.facet3d.device.Raw;
import org.facet3d.engine.Asset;
import org.facet3d.engine.AssetStatus;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Poses;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.engine.geometry.Pose;
import org.facet3d.importer.asset.AssetCompiler;
import org.facet3d.importer.asset.AssetOptions;
import org.facet3d.importer.model.Box;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Surface;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;
import org.facet3d.motion.Animator;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * A compiled model with an animator, whose posed vertices can be held against the specification's.
 * Each vertex carries its mesh's number and its own as a colour, by which it is known again.
 */
final class Puppet {
  /** The worst distance of a vertex in radii, and of a normal in degrees. */
  record Errors(double position, double normal) {}

  final Model model;
  final Instance instance;
  final Animator animator;

  private final Asset asset = new Asset();
  private final byte[] bytes;
  private final Vector3d centre;
  private final double radius;

  /** Each mesh must have one surface and one node. */
  Puppet(Model plain) {
    List<Mesh> meshes = new ArrayList<>();
    plain.meshes().forEach(mesh -> meshes.add(numbered(mesh.surfaces().get(0), meshes.size())));
    model =
        new Model(
            plain.nodes(), meshes, plain.materials(), plain.skins(), plain.clips(), "", List.of());
    bytes = AssetCompiler.compile(model, new AssetOptions(2, Optional.empty())).bytes();
    assertEquals(AssetStatus.OK, asset.open(bytes, bytes.length));
    instance = new Instance(asset);
    animator = new Animator(instance);
    assertFalse(animator.isDamaged());

    SpecPose rest = new SpecPose(model, -1, 0);
    List<Vector3d> points = new ArrayList<>();
    for (int mesh = 0; mesh < meshes.size(); mesh++) {
      for (int vertex : surface(mesh).indices()) {
        points.add(rest.position(nodeOf(mesh), surface(mesh), vertex));
      }
    }
    Box box = new Box();
    points.forEach(box::add);
    centre = box.center();
    radius = points.stream().mapToDouble(centre::distance).max().orElseThrow();
  }

  /** Where a named node is, in the model's own units. */
  Vector3d locate(String name) {
    Vector place = new Vector();
    animator.locateNode(animator.findNode(name), place);
    return new Vector3d(place.x, place.y, place.z).mul(radius / Fixed.ONE).add(centre);
  }

  /** The worst errors over many moments of a clip, both its ends among them. */
  Errors errorsOver(int clip) {
    animator.setLooping(false);
    animator.play(clip);
    Errors worst = new Errors(0, 0);
    for (int i = 0; i <= 41; i++) {
      animator.seek(animator.duration(clip) * i / 41);
      worst = worse(worst, errorsAgainst(new SpecPose(model, clip, animator.time() / 1000.0)));
    }
    return worst;
  }

  /** Also checks that every vertex is within the bounds that the pose promises. */
  Errors errorsAgainst(SpecPose expected) {
    Pose pose = Poses.prepared(instance);
    int first = asset.sectionOffset(AssetFormat.SECTION_CLUSTERS);
    return IntStream.range(
            0, asset.sectionLength(AssetFormat.SECTION_CLUSTERS) / AssetFormat.CLUSTER_BYTES)
        .mapToObj(i -> errorsOf(first + i * AssetFormat.CLUSTER_BYTES, pose, expected))
        .reduce(Puppet::worse)
        .orElseThrow();
  }

  private Errors errorsOf(int cluster, Pose pose, SpecPose expected) {
    int count = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_VERTEX_COUNT);
    int triangles = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_TRIANGLE_COUNT);
    int data = Raw.s32(bytes, cluster + AssetFormat.CLUSTER_DATA);
    boolean textured = Raw.u8(bytes, cluster + AssetFormat.CLUSTER_SOLID_COUNT) < triangles;
    byte[] vertices = new byte[count * AssetFormat.VERTEX_BYTES];
    System.arraycopy(bytes, data + ClusterLayout.vertices(triangles), vertices, 0, vertices.length);
    int[] box = {0, 0, 0, AssetFormat.RADIUS, AssetFormat.RADIUS, AssetFormat.RADIUS};
    if (Raw.s32(bytes, cluster + AssetFormat.CLUSTER_DEFORMATION) != 0) {
      pose.deform(cluster, true, vertices, 0);
      pose.bound(cluster, box);
    }
    Matrix4d bone = bone(pose, pose.boneOf(cluster));
    Errors worst = new Errors(0, 0);
    for (int i = 0; i < count; i++) {
      Vector3d position = new Vector3d();
      Vector3d normal = new Vector3d();
      for (int axis = 0; axis < 3; axis++) {
        int at = i * AssetFormat.VERTEX_BYTES;
        position.setComponent(axis, Raw.u16(vertices, at + 2 * axis) - AssetFormat.POSITION_BIAS);
        normal.setComponent(
            axis,
            Raw.u8(vertices, at + AssetFormat.VERTEX_NORMAL + axis) - AssetFormat.NORMAL_BIAS);
        assertTrue(Math.abs(position.get(axis) - box[axis]) <= box[3 + axis], "outside its box");
      }
      assertTrue(bone.transformPosition(position).length() <= pose.reach(), "beyond the reach");
      int color =
          data + ClusterLayout.colors(triangles, count, textured) + i * AssetFormat.COLOR_BYTES;
      int mesh = Raw.u16(bytes, color);
      int vertex = Raw.u16(bytes, color + 2);
      Vector3d right =
          expected.position(nodeOf(mesh), surface(mesh), vertex).sub(centre).div(radius);
      double degrees = 0;
      if (surface(mesh).normals().length > 0) {
        Vector3d rightNormal = expected.normal(nodeOf(mesh), surface(mesh), vertex);
        degrees = Math.toDegrees(bone.transformDirection(normal).angle(rightNormal));
      }
      worst = worse(worst, new Errors(position.div(AssetFormat.RADIUS).distance(right), degrees));
    }
    return worst;
  }

  private static Matrix4d bone(Pose pose, int number) {
    Matrix4d bone = new Matrix4d();
    for (int i = 0; number >= 0 && i < Pose.BONE_INTS; i++) {
      double unit = i % 4 == 3 ? 4 : Fixed.ONE;
      bone.setRowColumn(i / 4, i % 4, pose.bones()[number * Pose.BONE_INTS + i] / unit);
    }
    return bone.determineProperties();
  }

  private static Errors worse(Errors a, Errors b) {
    return new Errors(Math.max(a.position(), b.position()), Math.max(a.normal(), b.normal()));
  }

  private Surface surface(int mesh) {
    return model.meshes().get(mesh).surfaces().get(0);
  }

  private int nodeOf(int mesh) {
    return IntStream.range(0, model.nodes().size())
        .filter(node -> model.nodes().get(node).mesh() == mesh)
        .findFirst()
        .orElseThrow();
  }

  private static Mesh numbered(Surface s, int mesh) {
    float[] colors =
        Rigs.floats(
            s.positions().length / 3 * 4,
            i -> i % 4 > 1 ? 1 : (i % 4 == 0 ? mesh : i >> 2) / 65535.0);
    return new Mesh(
        List.of(
            new Surface(
                s.material(),
                s.indices(),
                s.positions(),
                s.normals(),
                s.uvs(),
                colors,
                s.joints(),
                s.weights(),
                s.morphTargets())));
  }
}
