package org.facet3d.importer.export;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.asset.Still;
import org.facet3d.importer.cfmesh.CfMesh;
import org.facet3d.importer.cfmesh.CfMesh.Line;
import org.facet3d.importer.cfmesh.CfMesh.Point;
import org.facet3d.importer.cfmesh.Meta;
import org.facet3d.importer.export.EdgeGraph.Edge;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.simplify.Simplifier;

/** Turns a model's faces into the few points and lines that a Cyber Fidget draws. */
public final class Wireframe {
  private static final int GRID_REACH = 127;

  /** A model with more triangles than this cannot have few enough real edges to keep them all. */
  private static final int MAX_TRIANGLES = 4000;

  private static final int FIRST_BUDGET = 700;
  private static final double BUDGET_STEP = 0.9;

  /** The fraction of the edges' worth that may go for the sake of a finer shape. */
  private static final double AFFORDABLE_LOSS = 0.12;

  private Wireframe() {}

  /**
   * The model's real edges, centred and scaled to fill the grid. If there are too many, the shape
   * is simplified and its faintest edges are left out. The meta holds the credits, and the {@link
   * FidgetView} that shows the whole.
   */
  public static CfMesh of(Model model, String name) {
    Model shape = Simplifier.simplify(onGrid(model), MAX_TRIANGLES);
    EdgeGraph graph = new EdgeGraph(surfaceOf(shape));
    List<Edge> edges =
        graph.isWithin(CfMesh.MAX_POINTS, CfMesh.MAX_LINES) ? graph.edges() : fewEdgesOf(shape);
    if (edges.isEmpty()) {
      throw new BadInputException(
          "the model is too thin or scattered for the Fidget's grid; export one part of it");
    }
    Map<Point, Integer> numbers = new LinkedHashMap<>();
    List<Line> lines = new ArrayList<>();
    for (Edge edge : edges) {
      numbers.putIfAbsent(edge.from(), numbers.size());
      numbers.putIfAbsent(edge.to(), numbers.size());
      lines.add(new Line(numbers.get(edge.from()), numbers.get(edge.to())));
    }
    List<Point> points = List.copyOf(numbers.keySet());
    FidgetView view = FidgetView.showing(points);
    Meta meta = Meta.named(name.isEmpty() ? "model" : name);
    meta = model.credits().isEmpty() ? meta : meta.with("credits", model.credits());
    return new CfMesh(
        meta.with("scaleQ8", view.scale()).with("depth", view.depth()), points, lines);
  }

  /** Simplifies until the edges that fit, beside the lost limbs, are nearly all that matter. */
  private static List<Edge> fewEdgesOf(Model shape) {
    int first = (int) Math.min(FIRST_BUDGET, shape.triangleCount());
    for (int budget = first; ; budget = (int) (budget * BUDGET_STEP)) {
      Surface simplified = surfaceOf(Simplifier.simplify(shape, budget));
      EdgeGraph graph = new EdgeGraph(simplified);
      double loss = graph.thinTo(CfMesh.MAX_POINTS, CfMesh.MAX_LINES);
      if (loss > AFFORDABLE_LOSS) {
        continue;
      }
      Limbs limbs = new Limbs(surfaceOf(shape), simplified);
      graph.removeIf(limbs::replace);
      loss +=
          graph.thinTo(
              CfMesh.MAX_POINTS - limbs.pointCount(), CfMesh.MAX_LINES - limbs.lines().size());
      if (loss <= AFFORDABLE_LOSS) {
        return Stream.concat(graph.edges().stream(), limbs.lines().stream()).toList();
      }
    }
  }

  private static Surface surfaceOf(Model shape) {
    return shape.surfacesOf(0).get(0);
  }

  /** The bare shape as one surface in the Fidget's axes, where +z points away. */
  private static Model onGrid(Model model) {
    Surface all = Surface.joined(Still.bare(model));
    float[] positions = all.positions();
    float reach = Float.MIN_NORMAL;
    for (float coordinate : positions) {
      reach = Math.max(reach, Math.abs(coordinate));
    }
    for (int i = 0; i < positions.length; i++) {
      positions[i] *= (i % 3 == 2 ? -GRID_REACH : GRID_REACH) / reach;
    }
    float[] none = {};
    Surface surface = new Surface(0, all.indices(), positions, none, none, none);
    return Model.of(surface, Material.white("", true, true));
  }
}
