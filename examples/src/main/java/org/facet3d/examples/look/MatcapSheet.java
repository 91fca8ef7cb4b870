package org.facet3d.examples.look;

import java.nio.file.Path;
import java.util.List;
import org.facet3d.desktop.Looks;
import org.facet3d.desktop.Looks.Finish;
import org.facet3d.desktop.Looks.Shadow;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.engine.Antialiasing;

/** Draws the manual's picture: a model in each matcap, and with each kind of shadow. */
public final class MatcapSheet {

  private static final List<Looks> LOOKS =
      List.of(
          looks("none", Shadow.NONE, Finish.CLAY),
          looks("none", Shadow.NONE, Finish.METAL),
          looks("none", Shadow.NONE, Finish.GLOSSY),
          looks("none", Shadow.NONE, Finish.TOON),
          looks("studio", Shadow.BLOB, Finish.NONE),
          looks("day", Shadow.OUTLINE, Finish.NONE));

  private MatcapSheet() {}

  private static Looks looks(String sky, Shadow shadow, Finish matcap) {
    return new Looks(Looks.skyOf(sky), shadow, matcap, 1, false, false, Antialiasing.OFF);
  }

  /** Takes the model's file and the picture's. */
  public static void main(String[] arguments) {
    ModelAsset model = ModelAsset.load(Path.of(arguments[0]));
    Sheet.write(
        Path.of(arguments[1]),
        (stage, i) -> {
          stage.setLooks(LOOKS.get(i));
          stage.add(model);
          stage.orbit(50, 20);
        });
  }
}
