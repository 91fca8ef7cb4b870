package org.facet3d.importer.asset;

import java.util.ArrayList;
import java.util.List;
import org.facet3d.importer.model.Bounds;
import org.facet3d.importer.model.Box;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The nodes at the top of a layout's tree, and bounds that hold all their parts. */
record Placement(List<Entry> nodes, Bounds bounds) {
  /** The space between a kit's models, as a share of the widest. */
  private static final double GAP = 0.1;

  /**
   * A place in world space.
   *
   * @param name empty if programs cannot find it
   * @param axes a rotation
   * @param scale along those axes, which only its own part takes
   * @param part the number of the part that it shows, or -1
   */
  record Entry(
      String name,
      Vector3dc origin,
      Matrix3dc axes,
      Vector3dc scale,
      int part,
      List<Entry> children) {
    static Entry at(Vector3dc origin, int part, List<Entry> children) {
      return new Entry("", origin, new Matrix3d(), new Vector3d(1), part, children);
    }
  }

  /** Puts parts side by side along x, each at its own height and depth. */
  static Placement inRow(List<Bounds> parts) {
    double gap = 2 * GAP * parts.stream().mapToDouble(b -> b.halfSize().x()).max().orElseThrow();
    List<Entry> nodes = new ArrayList<>();
    Box box = new Box();
    double left = 0;
    for (Bounds part : parts) {
      Vector3d origin = new Vector3d(left + part.halfSize().x() - part.center().x(), 0, 0);
      nodes.add(Entry.at(origin, nodes.size(), List.of()));
      box.add(new Vector3d(origin).add(part.center()), part.halfSize());
      left += 2 * part.halfSize().x() + gap;
    }
    Vector3d half = box.size().mul(0.5);
    double radius = half.length() > 0 ? half.length() : 1;
    return new Placement(nodes, new Bounds(box.min().add(half, new Vector3d()), half, radius));
  }
}
