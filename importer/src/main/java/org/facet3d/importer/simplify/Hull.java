package org.facet3d.importer.simplify;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.facet3d.importer.Srgb;
import org.facet3d.importer.model.Bounds;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.TupleTable;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * One closed skin drawn tight over all that some views show. Unlike an assembly of parts, vents and
 * sheets, it can be collapsed to very few triangles, and each pixel is filled once.
 *
 * <p>The cells of a grid that enough views look through, and that are open to the outside, are
 * carved away. The faces of those that remain are pulled onto the nearest points that were seen, or
 * smoothed where they span a hollow.
 */
final class Hull {
  /** Cells round the frame's sphere, so that the outside is connected. */
  private static final int MARGIN = 2;

  /** The fraction of the way back to the grid that keeps two vertices from meeting in one point. */
  private static final float LOOSENESS = 0.02f;

  /** How much an error of colour weighs against one of place, of the model's size. */
  private static final float COLOR_WEIGHT = 0.08f;

  /**
   * A cell is carved if this many of the 18 views look through it. Half of them look through one on
   * a flat face; fewer see into the cracks and hollows on which triangles would be wasted.
   */
  private static final int OPEN_VIEWS = 5;

  private static final int RELAXING_ROUNDS = 6;

  /** Faces within 40 degrees of each other are lit as one curved surface. */
  private static final double CREASE_COSINE = 0.766;

  private final int side;
  private final float cellsPerUnit;
  private final int[] strides;
  private final boolean[] seen;
  private final boolean[] outside;

  /** Per corner of the grid, the nearest seen point and its squared distance, in cells. */
  private final float[] nearest;

  /** Per corner, the sums of the seen points' red, green and blue, and their count. */
  private final float[] paint;

  private final float[] positions;
  private final float[] colors;
  private final int[] indices;

  /** Takes views of a scenery, the pixels that each shows, and the cells across its sphere. */
  Hull(List<View> views, List<int[]> photographs, int cells) {
    side = cells + 2 * MARGIN;
    cellsPerUnit = cells / 2f;
    strides = new int[] {1, side, side * side};
    seen = new boolean[side * side * side];
    outside = new boolean[seen.length];
    nearest = new float[4 * seen.length];
    paint = new float[4 * seen.length];
    for (int i = 0; i < views.size(); i++) {
      addPoints(views.get(i), photographs.get(i));
    }
    carve(views);
    TupleTable corners = new TupleTable(1);
    int[] faces = faces();
    indices = IntStream.range(0, faces.length).map(i -> corners.numberOf(faces, i)).toArray();
    positions = new float[3 * corners.size()];
    colors = new float[positions.length];
    for (int i = 0; i < positions.length; i++) {
      int corner = corners.get(i / 3, 0);
      float count = paint[4 * corner + 3];
      float onGrid = coordinate(corner, i % 3);
      float pulled = count == 0 ? onGrid : nearest[4 * corner + i % 3];
      positions[i] = toUnits(pulled + LOOSENESS * (onGrid - pulled));
      colors[i] = count == 0 ? 0 : COLOR_WEIGHT * paint[4 * corner + i % 3] / count / 255;
    }
    relax(vertex -> paint[4 * corners.get(vertex, 0) + 3] == 0);
  }

  /** Moves some vertices to the middle of their neighbours, in place and in colour. */
  private void relax(IntPredicate isLoose) {
    int[] loose =
        IntStream.range(0, indices.length).filter(i -> isLoose.test(indices[i])).toArray();
    for (float[] values : List.of(positions, colors)) {
      for (int round = 0; round < RELAXING_ROUNDS; round++) {
        float[] sums = new float[values.length];
        int[] counts = new int[values.length / 3];
        for (int corner : loose) {
          int neighbour = indices[corner - corner % 3 + (corner + 1) % 3];
          counts[indices[corner]]++;
          for (int axis = 0; axis < 3; axis++) {
            sums[3 * indices[corner] + axis] += values[3 * neighbour + axis];
          }
        }
        for (int i = 0; i < values.length; i++) {
          values[i] = counts[i / 3] == 0 ? values[i] : sums[i] / counts[i / 3];
        }
      }
    }
  }

  private void addPoints(View view, int[] photograph) {
    Vector3f point = new Vector3f();
    for (int pixel = 0; pixel < photograph.length; pixel++) {
      if (view.shown[pixel] == View.NOTHING) {
        continue;
      }
      view.pointAt(pixel, point).mul(cellsPerUnit).add(side / 2f, side / 2f, side / 2f);
      int x = inGrid(point.x);
      int y = inGrid(point.y);
      int z = inGrid(point.z);
      int cell = (z * side + y) * side + x;
      seen[cell] = true;
      for (int way = 0; way < 8; way++) {
        int at = 4 * (cell + (way & 1) + (way >> 1 & 1) * side + (way >> 2) * side * side);
        float distance = point.distanceSquared(x + (way & 1), y + (way >> 1 & 1), z + (way >> 2));
        if (paint[at + 3]++ == 0 || distance < nearest[at + 3]) {
          nearest[at] = point.x;
          nearest[at + 1] = point.y;
          nearest[at + 2] = point.z;
          nearest[at + 3] = distance;
        }
        paint[at] += photograph[pixel] >> 16 & 0xFF;
        paint[at + 1] += photograph[pixel] >> 8 & 0xFF;
        paint[at + 2] += photograph[pixel] & 0xFF;
      }
    }
  }

  private int inGrid(float coordinate) {
    return Math.max(1, Math.min(side - 2, (int) coordinate));
  }

  /** Floods from a corner of the grid through the cells that enough views look through. */
  private void carve(List<View> views) {
    int[] queue = new int[seen.length];
    boolean[] tried = seen.clone();
    Vector3f middle = new Vector3f();
    outside[0] = true;
    tried[0] = true;
    for (int next = 0, queued = 1; next < queued; next++) {
      for (int way = 0; way < 6; way++) {
        int cell = queue[next] + (way % 2 == 0 ? 1 : -1) * strides[way / 2];
        if (cell < 0 || cell >= seen.length || tried[cell]) {
          continue;
        }
        tried[cell] = true;
        middle.set(
            toUnits(coordinate(cell, 0) + 0.5f),
            toUnits(coordinate(cell, 1) + 0.5f),
            toUnits(coordinate(cell, 2) + 0.5f));
        int sightings = middle.lengthSquared() > 1 ? OPEN_VIEWS : 0;
        for (int view = 0; view < views.size() && sightings < OPEN_VIEWS; view++) {
          sightings += views.get(view).looksThrough(middle) ? 1 : 0;
        }
        outside[cell] = sightings == OPEN_VIEWS;
        if (outside[cell]) {
          queue[queued++] = cell;
        }
      }
    }
  }

  /** Two triangles of the grid's corners for each face between the outside and the rest. */
  private int[] faces() {
    IntStream.Builder corners = IntStream.builder();
    for (int axis = 0; axis < 3; axis++) {
      for (int cell = strides[axis]; cell < outside.length; cell++) {
        if (outside[cell] != outside[cell - strides[axis]]) {
          int first = strides[(axis + (outside[cell] ? 1 : 2)) % 3];
          int second = strides[(axis + (outside[cell] ? 2 : 1)) % 3];
          corners.add(cell).add(cell + first).add(cell + first + second);
          corners.add(cell).add(cell + first + second).add(cell + second);
        }
      }
    }
    return corners.build().toArray();
  }

  private int coordinate(int cell, int axis) {
    return cell / strides[axis] % side;
  }

  private float toUnits(float cells) {
    return (cells - side / 2f) / cellsPerUnit;
  }

  /** The hull in at most so many triangles of material 0, about the frame's centre. */
  Surface reduced(int triangles, Bounds frame) {
    float[] moved = positions.clone();
    int[] kept = Collapser.collapseAndMove(moved, indices, colors, triangles);
    if (kept.length > 3L * triangles) {
      kept = Collapser.cluster(moved, kept, triangles);
    }
    float[] none = {};
    float[] linear = new float[colors.length / 3 * 4];
    for (int vertex : kept) {
      for (int channel = 0; channel < 4; channel++) {
        linear[4 * vertex + channel] =
            channel == 3 ? 1 : (float) Srgb.toLinear(colors[3 * vertex + channel] / COLOR_WEIGHT);
      }
    }
    Surface surface = new Surface(0, kept, moved, none, none, linear).withIndices(kept);
    float[] at = surface.positions();
    for (int i = 0; i < at.length; i += 3) {
      Vector3d point =
          new Vector3d(at[i], at[i + 1], at[i + 2]).mul(frame.radius()).add(frame.center());
      frame.confine(point).sub(frame.center());
      for (int axis = 0; axis < 3; axis++) {
        at[i + axis] = (float) point.get(axis);
      }
    }
    return withCreasedNormals(surface);
  }

  private static Surface withCreasedNormals(Surface shared) {
    int[] corners = shared.indices();
    Surface split = shared.withVertices(corners, IntStream.range(0, corners.length).toArray());
    List<Vector3d> faces =
        IntStream.range(0, corners.length / 3).mapToObj(split::areaNormal).toList();
    Map<Integer, List<Integer>> cornersAt =
        IntStream.range(0, corners.length)
            .boxed()
            .collect(Collectors.groupingBy(corner -> corners[corner]));
    float[] normals = new float[3 * corners.length];
    for (int corner = 0; corner < corners.length; corner++) {
      Vector3d sum = new Vector3d();
      for (int other : cornersAt.get(corners[corner])) {
        if (faces.get(other / 3).angleCos(faces.get(corner / 3)) > CREASE_COSINE) {
          sum.add(faces.get(other / 3));
        }
      }
      for (int axis = 0; axis < 3 && sum.normalize().isFinite(); axis++) {
        normals[3 * corner + axis] = (float) sum.get(axis);
      }
    }
    return new Surface(
        0,
        split.indices(),
        split.positions(),
        normals,
        split.uvs(),
        split.colors(),
        split.joints(),
        split.weights(),
        List.of());
  }
}
