package org.facet3d.importer.asset;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.importer.asset.backs.HiddenBacks;
import org.facet3d.importer.asset.mesh.Blocks;
import org.facet3d.importer.asset.mesh.Cluster;
import org.facet3d.importer.asset.mesh.Cone;
import org.facet3d.importer.asset.mesh.Finish;
import org.facet3d.importer.asset.mesh.Part;
import org.facet3d.importer.asset.mesh.Patch;
import org.facet3d.importer.asset.mesh.Vertices;
import org.facet3d.importer.motion.Deformation;
import org.facet3d.importer.motion.Rig;

/** Writes each cluster's triangles and vertices, and gathers the records that point to them. */
final class ClusterWriter {
  private final Blocks blocks;
  private final MaterialWriter materials;
  private final Rig rig;
  private final ByteArrayOutputStream records = new ByteArrayOutputStream();
  private final Map<Patch, MipmapUse> mipmapUses = new IdentityHashMap<>();
  private final List<Cluster> written = new ArrayList<>();

  /** Per cluster, the offset in the asset of its first vertex. */
  private final List<Integer> firstVertices = new ArrayList<>();

  private int triangleCount;

  ClusterWriter(Blocks blocks, MaterialWriter materials, Rig rig) {
    this.blocks = blocks;
    this.materials = materials;
    this.rig = rig;
  }

  void write(Cluster grown, byte[] edges, boolean lineArt) {
    Patch patch = grown.patch();
    boolean noted =
        !lineArt && (patch.finish().flags() & (AssetFormat.BLEND | AssetFormat.VERTEX_COLORS)) == 0;
    Finish finish = noted ? patch.finish().with(AssetFormat.FACE_NOTES) : patch.finish();
    Optional<Deformation> deformation = patch.vertices().deformation;
    Cluster cluster = deformation.isPresent() ? grown.sortedByWeights() : grown;
    Part part = patch.vertices().part;
    ByteBuffer record = Blocks.buffer(AssetFormat.CLUSTER_BYTES);
    putBounds(record, cluster);
    record.put(AssetFormat.CLUSTER_VERTEX_COUNT, (byte) cluster.vertices().length);
    record.put(AssetFormat.CLUSTER_TRIANGLE_COUNT, (byte) cluster.triangles().length);
    record.put(AssetFormat.CLUSTER_SOLID_COUNT, (byte) cluster.solidCount());
    record.put(AssetFormat.CLUSTER_UV_SHIFT, (byte) patch.uvShift());
    record.putShort(AssetFormat.CLUSTER_MATERIAL, (short) materials.numberOf(finish));
    record.putShort(AssetFormat.CLUSTER_BONE, (short) rig.bone(part.node(), part.surface()));
    if (noted) {
      blocks.add(FaceNotes.of(cluster));
    }
    if (patch.finish().mipmaps() > 0) {
      blocks.add(mipmapUses.computeIfAbsent(patch, MipmapUse::new).block(cluster));
    } else if (noted) {
      blocks.add(new byte[AssetFormat.MIPMAP_USE_BYTES]);
    }
    int data = blocks.add(data(cluster));
    record.putInt(AssetFormat.CLUSTER_DATA, data);
    written.add(cluster);
    firstVertices.add(data + ClusterLayout.vertices(cluster.triangles().length));
    if (deformation.isPresent()) {
      record.putInt(AssetFormat.CLUSTER_DEFORMATION, blocks.add(block(cluster, deformation.get())));
    }
    if (edges.length > 0) {
      record.putInt(AssetFormat.CLUSTER_EDGES, blocks.add(edges));
    }
    records.writeBytes(record.array());
    triangleCount += cluster.triangles().length;
  }

  int triangleCount() {
    return triangleCount;
  }

  /** The header's feature bits for what has been written. */
  int features() {
    boolean needsEffects =
        written.stream()
            .anyMatch(each -> (each.patch().finish().flags() & AssetFormat.NEEDS_EFFECTS) != 0);
    return needsEffects ? AssetFormat.FEATURE_EFFECTS : 0;
  }

  byte[] section() {
    return records.toByteArray();
  }

  /** Adds to the finished asset what only all the clusters together can tell. */
  void markHiddenBacks(byte[] asset) {
    int[] hidden = HiddenBacks.of(written);
    for (int i = 0; i < hidden.length; i++) {
      asset[firstVertices.get(i) + AssetFormat.VERTEX_HIDDEN_BACKS] = (byte) hidden[i];
    }
  }

  private static void putBounds(ByteBuffer record, Cluster cluster) {
    int[] center = new int[3];
    for (int axis = 0; axis < 3; axis++) {
      int min = Integer.MAX_VALUE;
      int max = Integer.MIN_VALUE;
      for (int vertex = 0; vertex < cluster.vertices().length; vertex++) {
        min = Math.min(min, cluster.coordinate(vertex, axis));
        max = Math.max(max, cluster.coordinate(vertex, axis));
      }
      center[axis] = (min + max) >> 1;
      record.putShort(AssetFormat.CLUSTER_CENTER + 2 * axis, (short) center[axis]);
      record.putShort(AssetFormat.CLUSTER_HALF_SIZE + 2 * axis, (short) (max - center[axis]));
    }
    Cone cone = Cone.of(cluster, center);
    for (int axis = 0; axis < 3; axis++) {
      record.put(AssetFormat.CLUSTER_CONE_AXIS + axis, (byte) cone.axis()[axis]);
    }
    record.put(AssetFormat.CLUSTER_CONE_SINE, (byte) cone.sine());
    record.putShort(AssetFormat.CLUSTER_CONE_FRONT, (short) cone.front());
    record.putShort(AssetFormat.CLUSTER_CONE_BACK, (short) cone.back());
  }

  private static byte[] block(Cluster cluster, Deformation deformation) {
    int[] sources =
        Arrays.stream(cluster.vertices())
            .map(vertex -> cluster.patch().sources()[vertex])
            .toArray();
    Optional<Vertices> shape = cluster.patch().vertices().ownShape;
    ByteBuffer own =
        Blocks.buffer(shape.isPresent() ? sources.length * AssetFormat.VERTEX_BYTES : 0);
    shape.ifPresent(
        vertices -> Arrays.stream(sources).forEach(source -> vertices.put(own, source)));
    return deformation.block(sources, own.array());
  }

  private static byte[] data(Cluster cluster) {
    Patch patch = cluster.patch();
    Vertices vertices = patch.vertices();
    int triangles = cluster.triangles().length;
    int count = cluster.vertices().length;
    boolean textured = cluster.solidCount() < triangles;
    int colorBytes = vertices.colors.length > 0 ? count * AssetFormat.COLOR_BYTES : 0;
    ByteBuffer data = Blocks.buffer(ClusterLayout.colors(triangles, count, textured) + colorBytes);
    for (int triangle = 0; triangle < triangles; triangle++) {
      for (int corner = 0; corner < 3; corner++) {
        data.put((byte) cluster.corners()[3 * triangle + corner]);
      }
      data.put((byte) patch.paints()[cluster.triangles()[triangle]]);
    }
    for (int vertex : cluster.vertices()) {
      vertices.put(data, patch.sources()[vertex]);
    }
    if (count > 3) {
      int first = ClusterLayout.vertices(triangles);
      data.put(first + AssetFormat.SOLID_QUADS, (byte) cluster.solid().flat());
      data.put(first + AssetFormat.TEXTURED_QUADS, (byte) cluster.textured().flat());
      data.put(first + AssetFormat.SIDE_ROOT, (byte) Math.ceil(Math.sqrt(cluster.medianSide())));
    }
    if (vertices.deformation.isEmpty()) {
      markTwins(data, cluster);
    }
    for (int i = 0; textured && i < count; i++) {
      data.putInt(patch.uvs()[cluster.vertices()[i]]);
    }
    for (int i = 0; i < colorBytes / 2; i++) {
      data.putShort(
          (short) vertices.colors[4 * patch.sources()[cluster.vertices()[i / 4]] + i % 4]);
    }
    return data.array();
  }

  private static void markTwins(ByteBuffer data, Cluster cluster) {
    int first = ClusterLayout.vertices(cluster.triangles().length);
    int count = cluster.vertices().length;
    for (int vertex = count - 1;
        vertex >= AssetFormat.MIN_ORIGINALS && cluster.originalOf(vertex) != vertex;
        vertex--) {
      data.put(
          first + vertex * AssetFormat.VERTEX_BYTES + AssetFormat.VERTEX_ORIGINAL,
          (byte) cluster.originalOf(vertex));
      data.put(first + AssetFormat.TWIN_COUNT, (byte) (count - vertex));
    }
  }
}
