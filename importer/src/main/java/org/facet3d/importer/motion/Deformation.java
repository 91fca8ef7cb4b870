package org.facet3d.importer.motion;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Pose;
import org.facet3d.importer.model.Box;
import org.facet3d.importer.model.MorphTarget;
import org.facet3d.importer.model.RestPose;
import org.facet3d.importer.model.RestPose.Posed;
import org.facet3d.importer.model.Surface;
import org.facet3d.motion.DeformFormat;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** How the vertices of one placed surface are skinned and morphed, and its clusters' blocks. */
public final class Deformation {
  /** A bone's share of a vertex, out of {@link DeformFormat#FULL_WEIGHT}. */
  record Pull(int bone, int weight) {}

  /** What a target adds to a vertex, in the steps that are stored. */
  private record Delta(int target, List<Integer> position, List<Integer> normal) {}

  private final Surface surface;
  private final Posed source;
  private final Matrix4dc toSource;
  private final Matrix3d normalsToSource;
  private final boolean baked;
  private final int firstMorph;
  private final List<List<Pull>> pulls;

  /** {@code boneOfJoint} is null if the surface is not skinned. */
  Deformation(
      Surface surface,
      Posed source,
      Binding binding,
      IntUnaryOperator boneOfJoint,
      int firstMorph) {
    this.surface = surface;
    this.source = source;
    this.firstMorph = firstMorph;
    toSource = binding.toSource();
    normalsToSource = RestPose.normalMatrix(toSource);
    baked = binding.isBaked();
    pulls =
        IntStream.range(0, source.positions().length / 3)
            .mapToObj(vertex -> boneOfJoint == null ? List.<Pull>of() : pulls(vertex, boneOfJoint))
            .toList();
  }

  /** The vertices that the bones act on, in radii, if they are not the baked ones. */
  public Optional<Posed> ownShape() {
    return baked ? Optional.empty() : Optional.of(source);
  }

  /** For each vertex, a number that is equal for those with the same weights and morphs. */
  public int[] weldClasses() {
    return classes(vertex -> List.of(pulls.get(vertex), deltas(vertex)));
  }

  /** A value that is equal for those vertices of a node's surfaces that always move alike. */
  public Object motionOf(int vertex) {
    return List.of(
        pulls.get(vertex),
        deltas(vertex).stream()
            .filter(delta -> !delta.position().equals(List.of(0, 0, 0)))
            .map(delta -> List.of(delta.target(), delta.position()))
            .toList());
  }

  /** For each vertex, a number for its weights. A cluster sorted by it is skinned fastest. */
  public int[] weightClasses() {
    int[] classes = classes(pulls::get);
    Arrays.setAll(classes, vertex -> pulls.get(vertex).size() << 28 | classes[vertex]);
    return classes;
  }

  /**
   * The block of a cluster that holds these vertices of the surface, in this order.
   *
   * @param ownVertices those of {@link #ownShape} in the asset's vertex format, or empty
   */
  public byte[] block(int[] vertices, byte[] ownVertices) {
    Extents extents = new Extents();
    Arrays.stream(vertices)
        .forEach(
            vertex -> extents.add(pulls.get(vertex), RestPose.load(source.positions(), vertex)));
    List<List<Delta>> deltas = Arrays.stream(vertices).mapToObj(this::deltas).toList();
    List<Delta> allDeltas = deltas.stream().flatMap(List::stream).toList();
    int[] reaches = reaches(allDeltas);
    Box box = new Box();
    Arrays.stream(vertices).forEach(vertex -> box.add(RestPose.load(source.positions(), vertex)));

    int maxPerVertex = DeformFormat.PULL_SIZE * DeformFormat.MAX_INFLUENCES + 2;
    ByteBuffer block =
        RigWriter.buffer(
            DeformFormat.EXTENTS
                + extents.count() * DeformFormat.EXTENT_SIZE
                + 2 * reaches.length
                + ownVertices.length
                + vertices.length * maxPerVertex
                + allDeltas.size() * DeformFormat.DELTA_SIZE);
    block.putShort((short) extents.count()).putShort((short) firstMorph);
    block.put((byte) reaches.length).put((byte) (baked ? 0 : vertices.length));
    block.putShort((short) allDeltas.size());
    StoredBoxes.write(box, block);
    extents.write(block);
    Arrays.stream(reaches).forEach(reach -> block.putShort((short) reach));
    block.put(ownVertices);
    for (Delta delta : allDeltas) {
      delta.position().forEach(x -> block.putShort(x.shortValue()));
      delta.normal().forEach(x -> block.put(x.byteValue()));
      block.put((byte) delta.target());
    }
    if (reaches.length > 0) {
      deltas.forEach(ofVertex -> block.put((byte) ofVertex.size()));
      block.put(new byte[vertices.length & 1]);
    }
    if (extents.count() > 0) {
      writeRuns(block, vertices);
    }
    return Arrays.copyOf(block.array(), (block.position() + 3) & -4);
  }

  private void writeRuns(ByteBuffer block, int[] vertices) {
    int start = 0;
    while (start < vertices.length) {
      List<Pull> run = pulls.get(vertices[start]);
      int end = start + 1;
      while (end < vertices.length && pulls.get(vertices[end]).equals(run)) {
        end++;
      }
      block.putShort(place(run.get(0))).put((byte) run.size()).put((byte) (end - start));
      run.stream()
          .skip(1)
          .forEach(pull -> block.putShort(place(pull)).putShort((short) pull.weight()));
      start = end;
    }
  }

  /** Where a pull's bone starts among the values of all bones. */
  private static short place(Pull pull) {
    return (short) (pull.bone() * Pose.BONE_INTS);
  }

  /** Each target's longest step, up to the last target that changes anything. */
  private static int[] reaches(List<Delta> deltas) {
    int[] reaches = new int[1 + deltas.stream().mapToInt(Delta::target).max().orElse(-1)];
    for (Delta delta : deltas) {
      int longest = delta.position().stream().map(Math::abs).reduce(1, Math::max);
      reaches[delta.target()] = Math.max(reaches[delta.target()], longest);
    }
    return reaches;
  }

  /** Rounding the running sum keeps each weight within one part, and their total exact. */
  private List<Pull> pulls(int vertex, IntUnaryOperator boneOfJoint) {
    Map<Integer, Double> fractions = new TreeMap<>();
    for (int i = 4 * vertex; i < 4 * vertex + 4; i++) {
      if (surface.weights()[i] > 0) {
        int bone = boneOfJoint.applyAsInt(surface.joints()[i]);
        fractions.merge(bone, (double) surface.weights()[i], Double::sum);
      }
    }
    double total = fractions.values().stream().mapToDouble(Double::doubleValue).sum();
    List<Pull> rounded = new ArrayList<>();
    double sum = 0;
    int given = 0;
    for (var fraction : fractions.entrySet()) {
      sum += fraction.getValue();
      int weight = (int) Math.round(sum / total * DeformFormat.FULL_WEIGHT) - given;
      given += weight;
      if (weight > 0) {
        rounded.add(new Pull(fraction.getKey(), weight));
      }
    }
    return rounded;
  }

  private List<Delta> deltas(int vertex) {
    List<Delta> deltas = new ArrayList<>();
    for (int i = 0; i < surface.morphTargets().size(); i++) {
      MorphTarget target = surface.morphTargets().get(i);
      Vector3d position = new Vector3d();
      Vector3d normal = new Vector3d();
      if (target.positions().length > 0) {
        toSource.transformDirection(RestPose.load(target.positions(), vertex), position);
      }
      if (target.normals().length > 0 && surface.normals().length > 0) {
        // The change shrinks or grows by the factor that made the vertex's own normal a unit.
        double length =
            normalsToSource.transform(RestPose.load(surface.normals(), vertex)).length();
        normalsToSource.transform(RestPose.load(target.normals(), vertex), normal).div(length);
      }
      Delta delta =
          new Delta(
              i,
              rounded(
                  position.mul(AssetFormat.RADIUS).div(DeformFormat.DELTA_STEP), Short.MAX_VALUE),
              rounded(
                  normal.mul(AssetFormat.NORMAL_LENGTH).div(DeformFormat.DELTA_STEP),
                  Byte.MAX_VALUE));
      if (!delta.position().equals(List.of(0, 0, 0)) || !delta.normal().equals(List.of(0, 0, 0))) {
        deltas.add(delta);
      }
    }
    return deltas;
  }

  private int[] classes(IntFunction<Object> key) {
    Map<Object, Integer> numbers = new HashMap<>();
    return IntStream.range(0, pulls.size())
        .map(vertex -> numbers.computeIfAbsent(key.apply(vertex), absent -> numbers.size()))
        .toArray();
  }

  private static List<Integer> rounded(Vector3d vector, int limit) {
    return IntStream.range(0, 3)
        .mapToObj(axis -> (int) Math.max(-limit, Math.min(limit, Math.round(vector.get(axis)))))
        .toList();
  }
}
