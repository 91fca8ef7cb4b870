package org.facet3d.importer.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.facet3d.importer.model.Channel;
import org.facet3d.importer.model.Channel.Interpolation;
import org.facet3d.importer.model.Channel.Property;
import org.facet3d.importer.model.Clip;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.MorphTarget;
import org.facet3d.importer.model.Node;
import org.facet3d.importer.model.RestPose;
import org.facet3d.importer.model.Skin;
import org.facet3d.importer.model.Surface;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Builds animated models whose meshes are seeded clouds of triangles. */
final class Rigs {
  private static final int VERTICES = 90;

  private final Random random;
  private final List<Node> nodes = new ArrayList<>();
  private final List<Mesh> meshes = new ArrayList<>();
  private final List<Skin> skins = new ArrayList<>();
  private final List<Clip> clips = new ArrayList<>();

  /** How far a morph target moves vertices, as a fraction of the mesh's size. */
  double morphSize = 0.25;

  Rigs(long seed) {
    random = new Random(seed);
  }

  /** Adds a node without a mesh, and returns its number. */
  int node(String name, int parent, Vector3d translation, Quaterniond rotation, Vector3d scale) {
    nodes.add(new Node(name, parent, translation, rotation, scale, -1, -1, new float[0]));
    return nodes.size() - 1;
  }

  int node(String name, int parent, double x, double y, double z) {
    return node(name, parent, new Vector3d(x, y, z), new Quaterniond(), new Vector3d(1));
  }

  /** Gives a node a mesh that reaches this far along each axis, with a target for each weight. */
  Rigs mesh(int node, Vector3d size, float... morphWeights) {
    return attach(node, size, -1, morphWeights);
  }

  /** Gives a node a skinned mesh, bound in the rest pose or in some other. */
  Rigs skin(int node, int[] joints, boolean boundAtRest, float... morphWeights) {
    RestPose rest = new RestPose(build());
    List<Matrix4dc> inverseBinds = new ArrayList<>();
    for (int joint : joints) {
      Matrix4d bound = new Matrix4d(rest.world(joint));
      inverseBinds.add((boundAtRest ? bound : bound.rotate(turn(0.5))).invert());
    }
    skins.add(new Skin(joints, inverseBinds));
    return attach(node, new Vector3d(1), skins.size() - 1, morphWeights);
  }

  Rigs clip(String name, Channel... channels) {
    clips.add(new Clip(name, List.of(channels)));
    return this;
  }

  /** Keys of one property, spread evenly over some seconds. */
  static Channel keys(int node, Property property, double seconds, int width, float... values) {
    int count = values.length / width;
    return new Channel(
        node,
        property,
        Interpolation.LINEAR,
        floats(count, i -> seconds * i / Math.max(count - 1, 1)),
        values);
  }

  /** A few keys at odd times within two seconds, that stray this far from the value at rest. */
  Channel wander(int index, Property property, Interpolation interpolation, double amount) {
    Node node = nodes.get(index);
    int count = 2 + random.nextInt(5);
    List<Double> values = new ArrayList<>();
    for (int key = 0; key < count; key++) {
      List<Double> value =
          switch (property) {
            case TRANSLATION -> list(vector(amount).add(node.translation()));
            case SCALE -> list(new Vector3d(node.scale()).mul(1 + signed(amount)));
            case WEIGHTS ->
                IntStream.range(0, node.morphWeights().length)
                    .mapToObj(i -> signed(amount))
                    .toList();
            case ROTATION -> {
              Quaterniond q = turn(amount).premul(node.rotation());
              double side = interpolation == Interpolation.CUBIC || random.nextBoolean() ? 1 : -1;
              yield List.of(side * q.x, side * q.y, side * q.z, side * q.w);
            }
          };
      for (int part = 0; part < 3; part++) {
        if (part == 1) {
          values.addAll(value);
        } else if (interpolation == Interpolation.CUBIC) {
          double slope = signed(1);
          value.forEach(v -> values.add(property == Property.SCALE ? v * slope : signed(amount)));
        }
      }
    }
    float[] times = floats(count, i -> 2 * (i + 0.8 * random.nextDouble()) / count);
    return new Channel(index, property, interpolation, times, floats(values.size(), values::get));
  }

  Quaterniond turn(double maxRadians) {
    return new Quaterniond().fromAxisAngleRad(vector(1), signed(maxRadians));
  }

  Vector3d vector(double max) {
    return new Vector3d(signed(max), signed(max), signed(max));
  }

  Model build() {
    Material white =
        new Material(
            "", new float[] {1, 1, 1, 1}, Optional.empty(), Material.Alpha.OPAQUE, 0, false, false);
    return new Model(nodes, meshes, List.of(white), skins, clips, "", List.of());
  }

  private Rigs attach(int index, Vector3d size, int skin, float[] morphWeights) {
    List<MorphTarget> targets = new ArrayList<>();
    for (int target = 0; target < morphWeights.length; target++) {
      int every = target + 1;
      targets.add(
          new MorphTarget(
              "target" + target,
              floats(
                  3 * VERTICES, i -> i / 3 % every == 0 ? signed(size.get(i % 3) * morphSize) : 0),
              floats(3 * VERTICES, i -> signed(0.1))));
    }
    int joints = skin < 0 ? 0 : skins.get(skin).joints().length;
    float[] weights = new float[skin < 0 ? 0 : 4 * VERTICES];
    for (int i = 0; i < weights.length; i += 4) {
      for (int part = 0; part < 16; part++) {
        weights[i + random.nextInt(1 + i / 4 % 4)] += 1 / 16f;
      }
    }
    List<Vector3d> normals =
        IntStream.range(0, VERTICES).mapToObj(i -> vector(1).normalize()).toList();
    Surface surface =
        new Surface(
            0,
            IntStream.range(0, VERTICES).toArray(),
            floats(3 * VERTICES, i -> signed(size.get(i % 3))),
            floats(3 * VERTICES, i -> normals.get(i / 3).get(i % 3)),
            new float[0],
            new float[0],
            IntStream.range(0, weights.length).map(i -> random.nextInt(joints)).toArray(),
            weights,
            targets);
    meshes.add(new Mesh(List.of(surface)));
    Node node = nodes.get(index);
    nodes.set(
        index,
        new Node(
            node.name(),
            node.parent(),
            node.translation(),
            node.rotation(),
            node.scale(),
            meshes.size() - 1,
            skin,
            morphWeights));
    return this;
  }

  private double signed(double max) {
    return max * (2 * random.nextDouble() - 1);
  }

  private static List<Double> list(Vector3d vector) {
    return List.of(vector.x, vector.y, vector.z);
  }

  static float[] floats(int count, IntToDoubleFunction value) {
    float[] floats = new float[count];
    for (int i = 0; i < count; i++) {
      floats[i] = (float) value.applyAsDouble(i);
    }
    return floats;
  }
}
