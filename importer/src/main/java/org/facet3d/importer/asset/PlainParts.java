package org.facet3d.importer.asset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.facet3d.engine.Shading;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.importer.asset.mesh.AssetSpace;
import org.facet3d.importer.asset.mesh.FlatFaces;
import org.facet3d.importer.asset.mesh.Paint;
import org.facet3d.importer.asset.mesh.Part;
import org.facet3d.importer.asset.mesh.Vertices;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.motion.Rig;

/**
 * Joins parts that move as one and differ only in their plain colours, which become a palette. A
 * low-poly model's materials are each strewn all over it, so apart they make many small, sprawling
 * clusters.
 */
final class PlainParts {
  /** What parts must share to be joined. */
  private record Likeness(int bone, boolean unlit, boolean hasNormals) {}

  private PlainParts() {}

  /** The parts in their order, each joined one in place of the first that it holds. */
  static List<PaintedPart> join(List<PaintedPart> parts, AssetSpace space, Rig rig) {
    List<List<PaintedPart>> groups = new ArrayList<>();
    Map<Likeness, List<PaintedPart>> open = new HashMap<>();
    for (PaintedPart part : parts) {
      Optional<Likeness> likeness = likenessOf(part, rig);
      List<PaintedPart> group = likeness.map(open::get).orElse(List.of());
      if (group.isEmpty() || group.size() == AssetFormat.MAX_COLORS) {
        group = new ArrayList<>();
        groups.add(group);
      }
      group.add(part);
      if (likeness.isPresent()) {
        open.put(likeness.get(), group);
      }
    }
    return groups.stream().map(all -> all.size() == 1 ? all.get(0) : joined(all, space)).toList();
  }

  private static Optional<Likeness> likenessOf(PaintedPart painted, Rig rig) {
    Vertices vertices = painted.vertices();
    Part part = vertices.part;
    Material material = painted.material();
    boolean hasNormals = part.normals().length > 0;
    // Normals that were made would be made anew, across the borders of colour. And one open part
    // would have the hidden backs of its closed neighbours drawn.
    boolean plain =
        material.texture().isEmpty()
            && material.alpha() == Material.Alpha.OPAQUE
            && !material.doubleSided()
            && part.surface().colors().length == 0
            && part.surface().joints().length == 0
            && part.surface().morphTargets().isEmpty()
            && vertices.deformation.isEmpty()
            && (hasNormals || isFlatAllOver(vertices));
    int bone = rig.bone(part.node(), part.surface());
    return plain ? Optional.of(new Likeness(bone, material.unlit(), hasNormals)) : Optional.empty();
  }

  private static boolean isFlatAllOver(Vertices vertices) {
    return vertices.normals.isEmpty()
        || FlatFaces.of(vertices).cardinality() == vertices.part.triangleCount();
  }

  private static PaintedPart joined(List<PaintedPart> group, AssetSpace space) {
    Part part = Part.ofPieces(group.stream().map(piece -> piece.vertices().part).toList());
    boolean smooth =
        part.normals().length > 0
            && group.stream().anyMatch(piece -> piece.vertices().normals.isPresent());
    Optional<Shading> shading = Optional.of(smooth ? Shading.SMOOTH : Shading.FLAT);
    Paint paint =
        Paint.ofColors(
            group.stream().mapToInt(piece -> piece.paint().picture().palette()[0]).toArray());
    int[] choices =
        IntStream.range(0, part.triangleCount())
            .map(triangle -> part.pieceOf(part.indices()[3 * triangle]))
            .toArray();
    return new PaintedPart(
        new Vertices(part, space, shading, Optional.empty(), false),
        group.get(0).material(),
        paint,
        Optional.of(new FaceColors(paint, choices)));
  }
}
