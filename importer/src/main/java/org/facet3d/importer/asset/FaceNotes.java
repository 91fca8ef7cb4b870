package org.facet3d.importer.asset;

import java.nio.ByteBuffer;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.importer.asset.mesh.Blocks;
import org.facet3d.importer.asset.mesh.Cluster;
import org.facet3d.importer.asset.mesh.Normals;
import org.facet3d.importer.asset.mesh.Patch;

/** What a cluster's data follows: all that the quick loops would otherwise find in each frame. */
final class FaceNotes {
  private FaceNotes() {}

  /** The notes, up to the four bytes about mipmaps. */
  static byte[] of(Cluster cluster) {
    Patch patch = cluster.patch();
    int normals = patch.isFaceted() ? cluster.triangles().length : 0;
    int data = -ClusterLayout.faceNormals(normals);
    ByteBuffer block = Blocks.buffer(data - AssetFormat.MIPMAP_USE_BYTES);
    for (int triangle = 0; triangle < normals; triangle++) {
      block.putInt(
          patch.hasGivenFaceNormals()
              ? patch.givenFaceNormal(cluster.triangles()[triangle])
              : Normals.stored(cluster.normal(3 * triangle)));
    }
    block.put(data + AssetFormat.NOTE_SOLID_QUADS, (byte) cluster.solid().count());
    block.put(data + AssetFormat.NOTE_FIRST_QUAD, (byte) cluster.textured().firstSmall());
    block.put(data + AssetFormat.NOTE_QUADS_END, (byte) cluster.textured().count());
    double warp = Math.max(cluster.solid().warp(), cluster.textured().warp());
    block.putShort(data + AssetFormat.NOTE_WARP, (short) Math.min(Math.ceil(16 * warp), 0xFFFF));
    block.putShort(data + AssetFormat.NOTE_LONGEST, (short) Math.ceil(longestTextured(cluster)));
    return block.array();
  }

  private static double longestTextured(Cluster cluster) {
    int first = 3 * cluster.solidCount();
    double longest = 0;
    for (int corner = first; corner < cluster.corners().length; corner++) {
      // Each corner is measured against those before it in its pair or triangle.
      int size = corner - first < 6 * cluster.textured().count() ? 6 : 3;
      for (int other = corner - (corner - first) % size; other < corner; other++) {
        longest = Math.max(longest, cluster.point(corner).distance(cluster.point(other)));
      }
    }
    return longest;
  }
}
