package org.facet3d.importer.asset.edges;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.EdgeFormat;
import org.facet3d.importer.asset.edges.Strokes.Stroke;
import org.joml.Vector3d;

/**
 * Sorts a wire model's edges into ever finer meshes. A stroke joins the coarsest mesh in which most
 * of it would not run close beside another.
 */
final class Thinning {
  private static final double MAX_CROWDED_FRACTION = 0.35;

  /** Strokes crowd each other within 35 degrees of parallel, where their surfaces face alike. */
  private static final double PARALLEL_COSINE = 0.82;

  private static final double ALIKE_COSINE = -0.2;
  private static final int SAMPLES_PER_SPACING = 2;

  /** A point on a stroke, with its unit direction and the surface's normal. */
  private record Sample(Vector3d point, Vector3d direction, Vector3d normal) {}

  private final HalfEdges mesh;
  private final double spacing;
  private final List<Sample> samples = new ArrayList<>();

  /** Chains of samples by the hash of their cell, which is two spacings wide. */
  private final int[] latest;

  private int[] earlier = new int[16];

  private Thinning(HalfEdges mesh, int kind) {
    this.mesh = mesh;
    spacing =
        (double) AssetFormat.RADIUS
            / (EdgeFormat.COARSEST_PER_RADIUS << (kind - EdgeFormat.COARSEST));
    latest = new int[Integer.highestOneBit(Math.min(mesh.mates.length, 1 << 14)) * 2];
    Arrays.fill(latest, -1);
  }

  /** Moves sides of the finest kind, with their mates, to the coarsest that has room for them. */
  static void sort(HalfEdges mesh, byte[] kinds) {
    List<Stroke> kept = Strokes.of(mesh, edges(mesh, kinds, EdgeFormat.CREASE));
    List<Stroke> waiting = Strokes.of(mesh, edges(mesh, kinds, EdgeFormat.FINEST));
    for (int kind = EdgeFormat.COARSEST; kind < EdgeFormat.FINEST && !waiting.isEmpty(); kind++) {
      Thinning thinning = new Thinning(mesh, kind);
      for (Stroke stroke : kept) {
        thinning.sample(stroke).stream().filter(thinning::hasRoom).toList().forEach(thinning::add);
      }
      List<Stroke> left = new ArrayList<>();
      for (Stroke stroke : waiting) {
        boolean fits = thinning.admit(stroke);
        (fits ? kept : left).add(stroke);
        for (int i = 0; fits && i < stroke.sides().length; i++) {
          kinds[stroke.sides()[i]] = (byte) kind;
          kinds[mesh.mates[stroke.sides()[i]]] = (byte) kind;
        }
      }
      waiting = left;
    }
  }

  private static int[] edges(HalfEdges mesh, byte[] kinds, int kind) {
    return IntStream.range(0, kinds.length)
        .filter(side -> kinds[side] == kind && mesh.isEdge(side))
        .toArray();
  }

  private boolean admit(Stroke stroke) {
    List<Sample> own = sample(stroke);
    double allowed = MAX_CROWDED_FRACTION * own.size();
    for (Sample sample : own) {
      if (isCrowded(sample, spacing) && --allowed < 0) {
        return false;
      }
    }
    own.forEach(this::add);
    return true;
  }

  /** Keeps the samples of dense creases few, so that time stays in proportion to the edges. */
  private boolean hasRoom(Sample sample) {
    return !isCrowded(sample, spacing / 4);
  }

  /** Points evenly along a stroke, and at least one. */
  private List<Sample> sample(Stroke stroke) {
    List<Sample> list = new ArrayList<>();
    double step = stroke.length() / Math.ceil(stroke.length() * SAMPLES_PER_SPACING / spacing);
    double ahead = step / 2;
    Vector3d along = new Vector3d();
    for (int side : stroke.sides()) {
      double length = mesh.along(side, along).length();
      for (; ahead < length; ahead += step) {
        Vector3d direction = new Vector3d(along).div(length);
        Vector3d point = mesh.start(side, new Vector3d()).fma(ahead, direction);
        list.add(new Sample(point, direction, mesh.normal(side, new Vector3d())));
      }
      ahead -= length;
    }
    return list;
  }

  private void add(Sample sample) {
    if (samples.size() == earlier.length) {
      earlier = Arrays.copyOf(earlier, 2 * earlier.length);
    }
    int chain = chain(sample.point(), 0, 0, 0);
    earlier[samples.size()] = latest[chain];
    latest[chain] = samples.size();
    samples.add(sample);
  }

  private boolean isCrowded(Sample sample, double distance) {
    for (int corner = 0; corner < 8; corner++) {
      int chain =
          chain(sample.point(), (corner & 1) * 2 - 1, (corner & 2) - 1, (corner & 4) / 2 - 1);
      for (int i = latest[chain]; i >= 0; i = earlier[i]) {
        Sample other = samples.get(i);
        if (other.point().distanceSquared(sample.point()) < distance * distance
            && Math.abs(other.direction().dot(sample.direction())) > PARALLEL_COSINE
            && other.normal().dot(sample.normal()) > ALIKE_COSINE) {
          return true;
        }
      }
    }
    return false;
  }

  /** The chain of the cell that lies some spacings from a point along each axis. */
  private int chain(Vector3d point, int x, int y, int z) {
    int hash =
        cell(point.x, x) * 73856093 + cell(point.y, y) * 19349663 + cell(point.z, z) * 83492791;
    return (hash ^ hash >>> 15) & (latest.length - 1);
  }

  private int cell(double coordinate, int spacings) {
    return (int) Math.floor((coordinate / spacing + spacings) / 2);
  }
}
