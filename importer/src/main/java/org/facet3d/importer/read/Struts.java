package org.facet3d.importer.read;

import java.util.List;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.cfmesh.CfMesh;
import org.facet3d.importer.model.Box;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.read.io.ModelFile;
import org.facet3d.importer.read.parts.Credits;
import org.facet3d.importer.read.parts.Faces;
import org.joml.Vector3d;

/** Makes a wireframe into a model, each line a thin three-sided rod, so that any panel shows it. */
final class Struts {
  /** A rod's radius over the wireframe's diagonal: about two pixels across at 240 by 320. */
  private static final double THICKNESS = 0.005;

  private static final int SIDES = 3;

  private final Faces faces;
  private final Box box = new Box();

  private Struts(ModelFile file) {
    faces = new Faces(file);
  }

  static Model of(CfMesh mesh, ModelFile file) {
    if (mesh.lines().isEmpty()) {
      throw new BadInputException("it has no edges, so there is nothing to draw; add some");
    }
    mesh.warnings().forEach(file::warn);
    // The Fidget's +z points away from the viewer, and ours towards.
    List<Vector3d> points =
        mesh.points().stream()
            .map(point -> new Vector3d(point.x(), point.y(), -point.z()))
            .toList();
    Struts struts = new Struts(file);
    points.forEach(struts.box::add);
    for (CfMesh.Line line : mesh.lines()) {
      struts.add(points.get(line.from()), points.get(line.to()));
    }
    Credits credits = new Credits();
    credits.add(mesh.meta().credits());
    Material lines = Material.white("lines", true, true);
    return struts.faces.toModel(List.of(lines), credits.toString());
  }

  private void add(Vector3d from, Vector3d to) {
    Vector3d along =
        from.equals(to) ? new Vector3d(1, 0, 0) : to.sub(from, new Vector3d()).normalize();
    Vector3d across = new Vector3d().setComponent(along.minComponent(), 1).cross(along);
    across.normalize(THICKNESS * Math.max(box.diagonal(), 1));
    int first = faces.positions.size();
    for (int side = 0; side < SIDES; side++) {
      addVertex(from.add(across, new Vector3d()));
      addVertex(to.add(across, new Vector3d()));
      across.rotateAxis(2 * Math.PI / SIDES, along.x, along.y, along.z);
    }
    for (int side = 0; side < SIDES; side++) {
      int next = (side + 1) % SIDES;
      for (int corner : new int[] {2 * side, 2 * next, 2 * next + 1, 2 * side + 1}) {
        faces.addCorner(first + corner, Faces.NONE, Faces.NONE, Faces.NONE);
      }
      faces.endFace();
    }
  }

  /** Rods stay within the points' box, so that the size is the wireframe's, unless it is flat. */
  private void addVertex(Vector3d place) {
    double[] kept = new double[3];
    for (int axis = 0; axis < 3; axis++) {
      double min = box.min().get(axis);
      double max = box.max().get(axis);
      double inside = Math.max(min, Math.min(max, place.get(axis)));
      kept[axis] = min < max ? inside : place.get(axis);
    }
    faces.positions.add(kept);
  }
}
