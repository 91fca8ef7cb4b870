package org.facet3d.importer.read.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.facet3d.importer.model.Box;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.TupleTable;
import org.facet3d.importer.read.io.Limits;
import org.facet3d.importer.read.io.ModelFile;
import org.joml.Vector3d;

/**
 * Gathers polygons whose corners pick from lists of attributes, as OBJ, STL and PLY have them, and
 * makes a model with one surface for each material.
 */
public final class Faces {
  public static final String POINTS_AND_LINES =
      "Points and lines were left out; only faces are drawn.";
  public static final String CURVED_SURFACES =
      "Curves and curved surfaces were left out; export them as polygons.";
  public static final int NONE = -1;

  private static final int POSITION = 0;
  private static final int UV = 1;
  private static final int NORMAL = 2;
  private static final int COLOR = 3;

  /** Beyond this many of its own sizes from the origin, floats would coarsen a model. */
  private static final double FAR = 16;

  /** The polygons of one material, as numbers in a table of its distinct corners. */
  private static final class Group {
    final TupleTable vertices = new TupleTable(4);
    final Ints corners = new Ints();
    final Ints cornerCounts = new Ints();
  }

  public final Pool positions = new Pool(3);

  /** With v = 0 at the top. */
  public final Pool uvs = new Pool(2);

  public final Pool normals = new Pool(3);

  /** Linear red, green, blue and alpha. */
  public final Pool colors = new Pool(4);

  private final ModelFile file;
  private final Map<Integer, Group> groups = new TreeMap<>();
  private final int[] corner = new int[4];
  private int material;
  private Group group;
  private int openCorners;
  private long triangles;

  /** Starts with no faces. */
  public Faces(ModelFile file) {
    this.file = file;
  }

  /** Sets the material of the faces that follow; it starts as 0. */
  public void useMaterial(int index) {
    group = index == material ? group : null;
    material = index;
  }

  /** Adds a corner to the open face. Indices other than the position's may be {@link #NONE}. */
  public void addCorner(int position, int uv, int normal, int color) {
    if (group == null) {
      group = groups.computeIfAbsent(material, unused -> new Group());
    }
    corner[POSITION] = position;
    corner[UV] = uv;
    corner[NORMAL] = normal;
    corner[COLOR] = color;
    group.corners.add(group.vertices.numberOf(corner, 0));
    Limits.POLYGON_CORNERS.check(++openCorners);
  }

  /** Closes the face whose corners were added; one of under three corners is dropped. */
  public void endFace() {
    if (openCorners >= 3) {
      group.cornerCounts.add(openCorners);
      triangles += openCorners - 2;
      Limits.TRIANGLES.check(triangles);
    } else if (openCorners > 0) {
      group.corners.size -= openCorners;
      file.warn(POINTS_AND_LINES);
    }
    openCorners = 0;
  }

  /** Makes the model. Every corner's position must be in the pool by now. */
  public Model toModel(List<Material> materials, String credits) {
    Vector3d origin = origin();
    List<Surface> surfaces = new ArrayList<>();
    List<Material> used = new ArrayList<>();
    groups.forEach(
        (index, polygons) -> {
          if (polygons.cornerCounts.size > 0) {
            surfaces.add(surface(polygons, used.size(), origin));
            used.add(materials.get(index));
          }
        });
    Transform placement = Transform.identity();
    placement.translation().set(origin);
    return new Model(
        List.of(placement.node("", -1, 0)),
        List.of(new Mesh(surfaces)),
        used,
        List.of(),
        List.of(),
        credits,
        List.of());
  }

  /** Zero, or the middle of a model that lies far from it, such as a survey in map coordinates. */
  private Vector3d origin() {
    Box box = new Box();
    Vector3d point = new Vector3d();
    for (Group each : groups.values()) {
      for (int vertex = 0; vertex < each.vertices.size(); vertex++) {
        int at = each.vertices.get(vertex, POSITION);
        point.set(positions.get(at, 0), positions.get(at, 1), positions.get(at, 2));
        box.add(point);
      }
    }
    return box.min().length() > FAR * box.diagonal() ? box.center() : new Vector3d();
  }

  private Surface surface(Group polygons, int materialIndex, Vector3d origin) {
    TupleTable vertices = polygons.vertices;
    float[] places = new float[3 * vertices.size()];
    for (int i = 0; i < places.length; i++) {
      places[i] = (float) (positions.get(vertices.get(i / 3, POSITION), i % 3) - origin.get(i % 3));
    }
    boolean allHaveNormals = countWith(vertices, NORMAL, normals) == vertices.size();
    int[] indices = triangulate(polygons);
    return new Surface(
            materialIndex,
            indices,
            places,
            allHaveNormals ? attribute(vertices, NORMAL, normals, 0) : new float[0],
            attribute(vertices, UV, uvs, 0),
            attribute(vertices, COLOR, colors, 1))
        .withIndices(indices);
  }

  private int[] triangulate(Group polygons) {
    Ints indices = new Ints();
    int[] corners = polygons.corners.values;
    int next = 0;
    for (int face = 0; face < polygons.cornerCounts.size; face++) {
      int first = next;
      next += polygons.cornerCounts.values[face];
      if (next - first == 3) {
        for (int i = first; i < next; i++) {
          indices.add(corners[i]);
        }
        continue;
      }
      double[] outline = new double[3 * (next - first)];
      for (int i = 0; i < outline.length; i++) {
        outline[i] = positions.get(polygons.vertices.get(corners[first + i / 3], POSITION), i % 3);
      }
      Triangulator.cut(outline, place -> indices.add(corners[first + place]));
    }
    return indices.toArray();
  }

  private static int countWith(TupleTable vertices, int part, Pool pool) {
    int count = 0;
    for (int vertex = 0; vertex < vertices.size(); vertex++) {
      count += has(pool, vertices.get(vertex, part)) ? 1 : 0;
    }
    return count;
  }

  private static float[] attribute(TupleTable vertices, int part, Pool pool, float fallback) {
    float[] values =
        new float[countWith(vertices, part, pool) > 0 ? pool.width * vertices.size() : 0];
    for (int i = 0; i < values.length; i++) {
      int item = vertices.get(i / pool.width, part);
      values[i] = has(pool, item) ? (float) pool.get(item, i % pool.width) : fallback;
    }
    return values;
  }

  private static boolean has(Pool pool, int item) {
    return item >= 0 && item < pool.size();
  }
}
