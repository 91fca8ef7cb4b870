package org.facet3d.importer.model;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * Triangles of one material. An attribute that the file lacks is an empty array.
 *
 * @param material always a valid index; readers add a white material where a file names none
 * @param indices three vertices per triangle
 * @param positions x, y, z per vertex
 * @param normals x, y, z per vertex
 * @param uvs u, v per vertex for the material's texture, transforms applied, (0, 0) at the top left
 * @param colors linear red, green, blue and alpha per vertex, 0 to 1
 * @param joints four indices into the skin's joints per vertex
 * @param weights four per vertex, summing to 1
 */
public record Surface(
    int material,
    int[] indices,
    float[] positions,
    float[] normals,
    float[] uvs,
    float[] colors,
    int[] joints,
    float[] weights,
    List<MorphTarget> morphTargets)
    implements Serializable {
  /** A surface that nothing bends or morphs. */
  public Surface(
      int material,
      int[] indices,
      float[] positions,
      float[] normals,
      float[] uvs,
      float[] colors) {
    this(material, indices, positions, normals, uvs, colors, new int[0], new float[0], List.of());
  }

  /** The u and v of every corner of textured surfaces, six floats per triangle. */
  public static float[] uvTriangles(List<Surface> surfaces) {
    float[] corners = new float[6 * surfaces.stream().mapToInt(Surface::triangleCount).sum()];
    int at = 0;
    for (Surface surface : surfaces) {
      for (int vertex : surface.indices) {
        corners[at++] = surface.uvs[2 * vertex];
        corners[at++] = surface.uvs[2 * vertex + 1];
      }
    }
    return corners;
  }

  /** Surfaces with the same morph targets as one, in the material of the first. */
  public static Surface joined(List<Surface> group) {
    IntStream.Builder indices = IntStream.builder();
    int vertices = 0;
    for (Surface surface : group) {
      for (int vertex : surface.indices) {
        indices.add(vertices + vertex);
      }
      vertices += surface.vertexCount();
    }
    List<MorphTarget> targets = new ArrayList<>();
    for (int i = 0; i < group.get(0).morphTargets().size(); i++) {
      int target = i;
      targets.add(
          new MorphTarget(
              group.get(0).morphTargets().get(i).name(),
              concatenated(group, 3, surface -> surface.morphTargets().get(target).positions()),
              concatenated(group, 3, surface -> surface.morphTargets().get(target).normals())));
    }
    return new Surface(
        group.get(0).material,
        indices.build().toArray(),
        concatenated(group, 3, Surface::positions),
        concatenated(group, 3, Surface::normals),
        concatenated(group, 2, Surface::uvs),
        concatenated(group, 4, Surface::colors),
        group.stream().flatMapToInt(surface -> Arrays.stream(surface.joints)).toArray(),
        concatenated(group, 4, Surface::weights),
        targets);
  }

  /** An attribute of all the surfaces' vertices: zeros where one lacks it, and empty if all do. */
  private static float[] concatenated(
      List<Surface> group, int width, Function<Surface, float[]> attribute) {
    if (group.stream().allMatch(surface -> attribute.apply(surface).length == 0)) {
      return new float[0];
    }
    float[] all = new float[width * group.stream().mapToInt(Surface::vertexCount).sum()];
    int at = 0;
    for (Surface surface : group) {
      float[] own = attribute.apply(surface);
      System.arraycopy(own, 0, all, at, own.length);
      at += width * surface.vertexCount();
    }
    return all;
  }

  /** The number of vertices. */
  public int vertexCount() {
    return positions.length / 3;
  }

  /** The number of triangles. */
  public int triangleCount() {
    return indices.length / 3;
  }

  /** A triangle's normal, as long as twice its area. */
  public Vector3d areaNormal(int triangle) {
    Vector3d first = corner(triangle, 0);
    return corner(triangle, 1).sub(first).cross(corner(triangle, 2).sub(first));
  }

  /** Where one of a triangle's corners is. */
  public Vector3d corner(int triangle, int corner) {
    int vertex = indices[3 * triangle + corner];
    return new Vector3d(
        positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }

  /** These vertices joined into the given triangles, less the vertices that none of them uses. */
  public Surface withIndices(int[] triangles) {
    int[] used = usedVertices(triangles);
    if (used.length == vertexCount()) {
      return new Surface(
          material, triangles, positions, normals, uvs, colors, joints, weights, morphTargets);
    }
    int[] renumbered = new int[triangles.length];
    Arrays.setAll(renumbered, i -> Arrays.binarySearch(used, triangles[i]));
    return withVertices(used, renumbered);
  }

  /** The triangles whose numbers pass a test, with their vertices. */
  public Surface withTriangles(IntPredicate kept) {
    return withIndices(
        IntStream.range(0, indices.length)
            .filter(i -> kept.test(i / 3))
            .map(i -> indices[i])
            .toArray());
  }

  /** This surface with a u and v for each corner in turn, and vertices split where they differ. */
  public Surface withCornerUvs(float[] cornerUvs) {
    TupleTable distinct = new TupleTable(3);
    int[] key = new int[3];
    int[] triangles = new int[indices.length];
    for (int corner = 0; corner < indices.length; corner++) {
      key[0] = indices[corner];
      key[1] = Float.floatToRawIntBits(cornerUvs[2 * corner]);
      key[2] = Float.floatToRawIntBits(cornerUvs[2 * corner + 1]);
      triangles[corner] = distinct.numberOf(key, 0);
    }
    Surface split =
        withVertices(
            IntStream.range(0, distinct.size()).map(vertex -> distinct.get(vertex, 0)).toArray(),
            triangles);
    float[] newUvs = new float[2 * distinct.size()];
    for (int i = 0; i < newUvs.length; i++) {
      newUvs[i] = Float.intBitsToFloat(distinct.get(i / 2, 1 + i % 2));
    }
    return new Surface(
        material,
        triangles,
        split.positions,
        split.normals,
        newUvs,
        split.colors,
        split.joints,
        split.weights,
        split.morphTargets);
  }

  /** This surface in another material. */
  public Surface withMaterial(int other) {
    return new Surface(
        other, indices, positions, normals, uvs, colors, joints, weights, morphTargets);
  }

  /** This surface with one vertex for each set of vertices that are alike in every attribute. */
  public Surface welded() {
    List<float[]> attributes = new ArrayList<>(List.of(positions, normals, uvs, colors, weights));
    for (MorphTarget target : morphTargets) {
      attributes.add(target.positions());
      attributes.add(target.normals());
    }
    int count = vertexCount();
    int numbers = joints.length / count;
    for (float[] attribute : attributes) {
      numbers += attribute.length / count;
    }
    int[] key = new int[numbers];
    TupleTable distinct = new TupleTable(numbers);
    int[] numberOf = new int[count];
    int[] sources = new int[count];
    for (int vertex = 0; vertex < count; vertex++) {
      int at = joints.length / count;
      System.arraycopy(joints, vertex * at, key, 0, at);
      for (float[] attribute : attributes) {
        int width = attribute.length / count;
        for (int i = vertex * width; i < (vertex + 1) * width; i++) {
          key[at++] = Float.floatToRawIntBits(attribute[i] + 0f); // Adding 0 turns -0 into 0.
        }
      }
      numberOf[vertex] = distinct.numberOf(key, 0);
      sources[numberOf[vertex]] = vertex;
    }
    int[] triangles = new int[indices.length];
    Arrays.setAll(triangles, i -> numberOf[indices[i]]);
    return withVertices(Arrays.copyOf(sources, distinct.size()), triangles);
  }

  /** A surface whose vertex i is a copy of vertex {@code sources[i]} of this one. */
  public Surface withVertices(int[] sources, int[] triangles) {
    List<MorphTarget> targets = new ArrayList<>();
    for (MorphTarget target : morphTargets) {
      targets.add(
          new MorphTarget(
              target.name(),
              gather(target.positions(), 3, sources),
              gather(target.normals(), 3, sources)));
    }
    int[] keptJoints = new int[joints.length == 0 ? 0 : 4 * sources.length];
    for (int i = 0; i < keptJoints.length; i++) {
      keptJoints[i] = joints[4 * sources[i / 4] + i % 4];
    }
    return new Surface(
        material,
        triangles,
        gather(positions, 3, sources),
        gather(normals, 3, sources),
        gather(uvs, 2, sources),
        gather(colors, 4, sources),
        keptJoints,
        gather(weights, 4, sources),
        targets);
  }

  private static int[] usedVertices(int[] triangles) {
    BitSet used = new BitSet();
    for (int vertex : triangles) {
      used.set(vertex);
    }
    int[] vertices = new int[used.cardinality()];
    int vertex = -1;
    for (int i = 0; i < vertices.length; i++) {
      vertex = used.nextSetBit(vertex + 1);
      vertices[i] = vertex;
    }
    return vertices;
  }

  private static float[] gather(float[] values, int width, int[] sources) {
    if (values.length == 0) {
      return values;
    }
    float[] gathered = new float[width * sources.length];
    for (int i = 0; i < sources.length; i++) {
      System.arraycopy(values, width * sources[i], gathered, width * i, width);
    }
    return gathered;
  }
}
