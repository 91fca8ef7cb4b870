package org.facet3d.importer.asset;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.facet3d.engine.Shading;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.LayoutFormat;
import org.facet3d.importer.asset.edges.EdgeWriter;
import org.facet3d.importer.asset.edges.QuadOrder;
import org.facet3d.importer.asset.mesh.AssetSpace;
import org.facet3d.importer.asset.mesh.Blocks;
import org.facet3d.importer.asset.mesh.Cluster;
import org.facet3d.importer.asset.mesh.Clusterer;
import org.facet3d.importer.asset.mesh.Paint;
import org.facet3d.importer.asset.mesh.Part;
import org.facet3d.importer.asset.mesh.Patch;
import org.facet3d.importer.asset.mesh.Quads;
import org.facet3d.importer.asset.mesh.Vertices;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.motion.Rig;
import org.joml.Vector3d;

/** Writes models into one asset, each under a header of its own. They share their materials. */
final class ModelWriter {
  /** Line art needs no colours, and without them its vertices weld across seams. */
  private static final Paint PLAIN = Paint.ofColors(0xFFFFFFFF);

  /** The errors at which levels of detail are tried, in asset units. */
  private static final int MIN_ERROR = AssetFormat.RADIUS / 1024;

  private static final int MAX_ERROR = AssetFormat.RADIUS / 4;

  /** A level is worth its flash if it keeps at most this share of the last one's triangles. */
  private static final double MAX_KEPT = 0.6;

  private static final int FEW_TRIANGLES = 24;

  /** The share of its area that a level keeps from each side, give or take a share of all of it. */
  private static final double MIN_COVER = 0.6;

  private static final double SLIGHT_COVER = 0.01;

  final Blocks blocks = new Blocks();

  final AssetOptions options;
  private final List<Material> materials;
  private final Paints paints;
  private final MaterialWriter materialWriter;
  private final List<ClusterWriter> written = new ArrayList<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  /** Takes a model that has all the meshes and materials that will be written. */
  ModelWriter(Model all, AssetOptions options) {
    this.options = options;
    materials = all.materials();
    paints = new Paints(all, options);
    materialWriter = new MaterialWriter(blocks);
  }

  WrittenPart write(AssetSource source) {
    Model model = source.model();
    Blocks.Header header = blocks.addHeader();
    AssetSpace space = AssetSpace.of(source.bounds());
    Rig rig = new Rig(model, space.center(), space.radius());
    ClusterWriter clusters = newClusters(rig);
    List<PaintedPart> parts = Part.listOf(model).stream().map(p -> paint(p, space, rig)).toList();
    if (!options.isLineArt()) {
      parts = PlainParts.join(parts, space, rig);
    }
    parts.forEach(part -> writeClusters(part, clusters, options.keepsEdges()));
    blocks.addSection(header, AssetFormat.SECTION_CLUSTERS, clusters.section());
    blocks.addSection(
        header, AssetFormat.SECTION_CREDITS, model.credits().getBytes(StandardCharsets.UTF_8));
    blocks.addSection(header, AssetFormat.SECTION_MOTION, rig.section(options.clipError()));
    ByteBuffer layout = Blocks.buffer(LayoutFormat.PLAIN_BYTES);
    space.describe(header.fields(), layout);
    blocks.addSection(header, AssetFormat.SECTION_LAYOUT, layout.array());
    if (source.detail() && !options.isLineArt()) {
      blocks.addSection(header, AssetFormat.SECTION_DETAIL, writeDetail(parts, space, rig));
    }

    boolean anySmooth = parts.stream().anyMatch(part -> part.vertices().normals.isPresent());
    Shading shading = options.shading().orElse(anySmooth ? Shading.SMOOTH : Shading.FLAT);
    header.fields().put(AssetFormat.HEADER_SHADING, (byte) shading.ordinal());
    header.fields().putShort(AssetFormat.HEADER_FEATURES, (short) clusters.features());
    header.fields().putInt(AssetFormat.HEADER_TRIANGLES, clusters.triangleCount());
    warnings.addAll(rig.warnings());
    return new WrittenPart(source.name(), header, source.bounds());
  }

  void warn(String sentence) {
    warnings.add(sentence);
  }

  CompiledAsset finish() {
    byte[] asset = blocks.finish(materialWriter.section());
    if (!options.isLineArt()) {
      written.forEach(clusters -> clusters.markHiddenBacks(asset));
    }
    return new CompiledAsset(asset, List.copyOf(warnings));
  }

  private ClusterWriter newClusters(Rig rig) {
    written.add(new ClusterWriter(blocks, materialWriter, rig));
    return written.get(written.size() - 1);
  }

  private PaintedPart paint(Part part, AssetSpace space, Rig rig) {
    Material material = materials.get(part.surface().material());
    Optional<FaceColors> faces =
        options.isLineArt() ? Optional.empty() : FaceColors.of(part.surface(), material);
    Vertices vertices =
        new Vertices(
            part,
            space,
            options.shading(),
            rig.deformation(part.node(), part.surface()),
            faces.isEmpty() && !options.isLineArt());
    Paint paint =
        options.isLineArt()
            ? PLAIN
            : faces.map(FaceColors::paint).orElseGet(() -> paints.of(part.surface()));
    return new PaintedPart(vertices, material, paint, faces);
  }

  private void writeClusters(PaintedPart painted, ClusterWriter clusters, boolean withEdges) {
    Vertices vertices = painted.vertices();
    Part part = vertices.part;
    List<Cluster> grown = new ArrayList<>();
    for (Patch patch : painted.patches()) {
      grown.addAll(
          Clusterer.split(patch, options.isLineArt() || part.surface().joints().length > 0));
    }
    if (options.shading().equals(Optional.of(Shading.WIRE))) {
      grown = QuadOrder.arrange(vertices, grown);
    } else if (!options.isLineArt()) {
      grown = Quads.arrange(grown).stream().map(Cluster::withTwinsLast).toList();
    }
    EdgeWriter edges =
        withEdges && !grown.isEmpty()
            ? new EdgeWriter(vertices, grown, painted.material().doubleSided())
            : null;
    for (int i = 0; i < grown.size(); i++) {
      clusters.write(
          grown.get(i), edges == null ? new byte[0] : edges.block(i), options.isLineArt());
    }
  }

  /** Thin things such as trees collapse at a small error, and then a whole wood is gone. */
  private static boolean losesCover(
      List<PaintedPart> parts, List<Coarsener> coarseners, List<Coarsener.Coarse> level) {
    Vector3d whole = new Vector3d();
    Vector3d kept = new Vector3d();
    for (int i = 0; i < parts.size(); i++) {
      whole.add(coarseners.get(i).coverOf(parts.get(i).vertices().part.indices()));
      kept.add(coarseners.get(i).coverOf(level.get(i).indices()));
    }
    Vector3d shortfall = kept.negate().fma(MIN_COVER, whole);
    return Math.max(shortfall.x, Math.max(shortfall.y, shortfall.z))
        > SLIGHT_COVER * whole.length();
  }

  /** Writes the coarser levels' clusters, and returns the section that lists them. */
  private byte[] writeDetail(List<PaintedPart> parts, AssetSpace space, Rig rig) {
    List<Coarsener> coarseners = Coarsener.listOf(parts, space);
    ByteArrayOutputStream section = new ByteArrayOutputStream();
    int finer = parts.stream().mapToInt(PaintedPart::triangleCount).sum();
    for (double error = MIN_ERROR; error <= MAX_ERROR && finer > FEW_TRIANGLES; error *= 1.25) {
      double allowed = error;
      List<Coarsener.Coarse> level = coarseners.stream().map(c -> c.within(allowed)).toList();
      int count = level.stream().mapToInt(coarse -> coarse.indices().length / 3).sum();
      if (count == 0 || count > MAX_KEPT * finer) {
        continue;
      }
      if (losesCover(parts, coarseners, level)) {
        break;
      }
      finer = count;
      ClusterWriter clusters = newClusters(rig);
      double reached = level.stream().mapToDouble(Coarsener.Coarse::error).max().orElseThrow();
      for (int i = 0; i < parts.size(); i++) {
        for (PaintedPart part : coarseners.get(i).paint(level.get(i).indices(), reached)) {
          writeClusters(part, clusters, false);
        }
      }
      section.writeBytes(
          Blocks.buffer(AssetFormat.DETAIL_BYTES)
              .putInt((int) Math.ceil(reached))
              .putInt(blocks.addAligned(clusters.section()))
              .putInt(clusters.section().length)
              .array());
    }
    return section.toByteArray();
  }
}
