package org.facet3d.importer.asset;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.facet3d.importer.asset.mesh.Blocks;
import org.facet3d.importer.model.Bounds;
import org.facet3d.importer.model.Model;

/** Turns models into {@code .facet} assets. The same models always give the same bytes. */
public final class AssetCompiler {
  private AssetCompiler() {}

  /** Compiles a model that has at least one triangle. */
  public static CompiledAsset compile(Model model, AssetOptions options) {
    return compile(model, Bounds.of(model), options);
  }

  /** The same, with the centre and radius of bounds that hold it, such as those of its source. */
  public static CompiledAsset compile(Model source, Bounds bounds, AssetOptions options) {
    return compile(new AssetSource("", source, bounds, false, false), options);
  }

  /** The same for a model that may be a level, or have levels of detail. */
  public static CompiledAsset compile(AssetSource source, AssetOptions options) {
    SharedTextures shared = new SharedTextures(List.of(source), options);
    ModelWriter writer = new ModelWriter(shared.all(), options);
    write(writer, source.with(shared.model(0)));
    return writer.finish();
  }

  /**
   * Compiles models into the parts of one asset, in which a picture that several use is stored
   * once. The asset itself is a level that shows them side by side.
   */
  public static CompiledAsset compileKit(List<AssetSource> sources, AssetOptions options) {
    SharedTextures shared = new SharedTextures(sources, options);
    ModelWriter writer = new ModelWriter(shared.all(), options);
    Blocks.Header header = writer.blocks.addHeader();
    List<WrittenPart> parts = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      parts.add(write(writer, sources.get(i).with(shared.model(i))));
    }
    String credits =
        sources.stream()
            .map(source -> source.model().credits())
            .filter(text -> !text.isEmpty())
            .distinct()
            .collect(Collectors.joining("\n"));
    Placement row = Placement.inRow(parts.stream().map(WrittenPart::bounds).toList());
    new LayoutWriter(writer.blocks, parts, row.bounds())
        .write(header, row.nodes(), credits, options);
    return writer.finish();
  }

  private static WrittenPart write(ModelWriter writer, AssetSource source) {
    if (!source.level()) {
      return writer.write(source);
    }
    Blocks.Header header = writer.blocks.addHeader();
    LevelPlan plan = new LevelPlan(source.model());
    List<WrittenPart> parts = new ArrayList<>();
    for (LevelPlan.Piece piece : plan.pieces()) {
      parts.add(
          writer.write(
              new AssetSource(
                  piece.name(), piece.model(), piece.bounds(), false, source.detail())));
    }
    if (!source.model().clips().isEmpty()) {
      writer.warn("A level plays no clips; convert what is animated as a model of its own.");
    }
    LayoutWriter layout = new LayoutWriter(writer.blocks, parts, source.bounds());
    layout.write(header, plan.nodes(), source.model().credits(), writer.options);
    if (!layout.strays().isEmpty()) {
      writer.warn(
          "Nodes over %d times the level's radius from its middle lose their places, as %s does; move them closer."
              .formatted(LayoutWriter.FARTHEST_NODE, layout.strays().get(0)));
    }
    return new WrittenPart(source.name(), header, source.bounds());
  }
}
