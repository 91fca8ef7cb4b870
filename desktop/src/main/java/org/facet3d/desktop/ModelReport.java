package org.facet3d.desktop;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.facet3d.desktop.ModelAsset.Clip;
import org.facet3d.importer.model.Statistics;
import org.joml.Vector3dc;

/**
 * What a model holds, and what it takes to draw it on a panel.
 *
 * @param ramBytes the RAM that drawing would use, with room to play a clip if there is one
 * @param minRamBytes the minimum that would work
 */
public record ModelReport(ModelAsset model, int width, int height, int ramBytes, int minRamBytes) {
  /** Reports on an actor that is alone on a stage. */
  public static ModelReport of(BoardStage stage, Actor actor) {
    if (!actor.model().clips().isEmpty()) {
      actor.animator();
    }
    return new ModelReport(
        actor.model(), stage.width(), stage.height(), stage.ramBytes(), stage.minRamBytes());
  }

  /** Returns the report as a JSON object of maps and lists, which the caller may add to. */
  public Map<String, Object> toJson() {
    Statistics statistics = model.statistics();
    Vector3dc size = statistics.size();
    List<Map<String, Object>> clips = new ArrayList<>();
    for (Clip clip : model.clips()) {
      Map<String, Object> entry = new LinkedHashMap<>();
      entry.put("name", clip.name());
      entry.put("seconds", clip.seconds());
      clips.add(entry);
    }
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("triangles", statistics.triangles());
    json.put("size", List.of(size.x(), size.y(), size.z()));
    json.put("surface_area", statistics.surfaceArea());
    json.put("clips", clips);
    json.put("credits", model.credits());
    json.put("asset_triangles", model.asset().triangleCount());
    json.put("asset_bytes", model.asset().length());
    json.put("ram_bytes", ramBytes);
    json.put("least_ram_bytes", minRamBytes);
    json.put("warnings", model.warnings());
    return json;
  }

  /** Returns the report for a person, without the model's warnings. */
  public List<String> lines() {
    Statistics statistics = model.statistics();
    Vector3dc size = statistics.size();
    int kept = model.asset().triangleCount();
    List<String> lines = new ArrayList<>();
    lines.add(model.name());
    lines.add(
        kept == statistics.triangles()
            ? row("Triangles", "%,d", kept)
            : row("Triangles", "%,d, and %,d in the asset", statistics.triangles(), kept));
    lines.add(row("Size", "%s x %s x %s", brief(size.x()), brief(size.y()), brief(size.z())));
    List<Clip> clips = model.clips();
    for (int i = 0; i < clips.size(); i++) {
      String name = clips.get(i).name().isEmpty() ? "" : clips.get(i).name() + ", ";
      lines.add(row("Clip " + i, "%s%s s", name, brief(clips.get(i).seconds())));
    }
    if (!model.credits().isEmpty()) {
      lines.add(row("Credits", "%s", model.credits().replaceAll("\\s+", " ")));
    }
    lines.add(row("Asset", "%,d bytes of flash", model.asset().length()));
    lines.add(
        row("RAM", "%,d bytes at %dx%d; the minimum is %,d", ramBytes, width, height, minRamBytes));
    return lines;
  }

  /** Returns one line of a report: a label, and a value by {@link String#format}. */
  public static String row(String label, String format, Object... values) {
    return String.format(Locale.ROOT, "  %-10s ", label)
        + String.format(Locale.ROOT, format, values);
  }

  private static String brief(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros().toPlainString();
  }
}
