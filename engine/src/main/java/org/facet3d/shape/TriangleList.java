package org.facet3d.shape;

import org.facet3d.device.Const;
import org.facet3d.engine.asset.AssetFormat;

/** The listed triangles of a live mesh, and a walk through them cluster by cluster. */
final class TriangleList {
  final int count;
  final int vertexCount;

  /** The mesh's numbers for the vertices of the cluster that {@link #next} found. */
  final char[] members = new char[AssetFormat.MAX_VERTICES + 3];

  int memberCount;

  @Const private final short[] corners;

  TriangleList(@Const short[] corners, int count, int vertexCount) {
    this.corners = corners;
    this.count = count;
    this.vertexCount = vertexCount;
  }

  /** Takes as many triangles from one on as a cluster holds, and returns the first left over. */
  int next(int first) {
    memberCount = 0;
    int end = Math.min(count, first + AssetFormat.MAX_TRIANGLES);
    for (int triangle = first; triangle < end; triangle++) {
      int before = memberCount;
      for (int corner = 0; corner < 3; corner++) {
        member(triangle, corner);
      }
      if (memberCount > AssetFormat.MAX_VERTICES) {
        memberCount = before;
        return triangle;
      }
    }
    return end;
  }

  /** The place among the members of a triangle's corner, which becomes one if it is not. */
  int member(int triangle, int corner) {
    int vertex = Math.min(corners[3 * triangle + corner] & 0xFFFF, vertexCount - 1);
    for (int i = memberCount - 1; i >= 0; i--) {
      if (members[i] == vertex) {
        return i;
      }
    }
    members[memberCount] = (char) vertex;
    return memberCount++;
  }
}
