package org.facet3d.examples.look;

import java.nio.file.Path;
import java.util.List;
import org.facet3d.desktop.Actor;
import org.facet3d.desktop.Look;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.Stage;
import org.facet3d.engine.Instance;
import org.facet3d.math.Fixed;
import org.facet3d.shape.Shapes;

/** Draws the manual's picture: a model on a floor, under one effect after another. */
public final class LookSheet {

  private static final int MIST = 0xB0C8E0;

  private interface Setting {
    void apply(Stage stage, Look look, Actor model);
  }

  private static final List<Setting> SETTINGS =
      List.of(
          (stage, look, model) -> {},
          (stage, look, model) -> look.setShine(model, 1, 6),
          (stage, look, model) -> {
            look.setLightColors(0x6070FF, 0xFFC080);
            look.addDirectionalLight(0x2060FF, -1, 0.5, 0.2);
          },
          (stage, look, model) -> {
            stage.setLight(0, 1, 0, 0.15, 0);
            look.narrow(look.addPointLight(0xFFF0D0, 0.6, 2, 0.8, 9), -0.6, -2.2, -0.6, 28);
            look.effects().setDithered(true);
          },
          (stage, look, model) -> {
            stage.setBackground(MIST);
            look.setFog(MIST, 1, 4);
            look.effects().setDithered(true);
          },
          (stage, look, model) -> {
            look.setTint(model, 0x80FFFF);
            look.setOpacity(model, 0.5);
          });

  private LookSheet() {}

  /** Takes the model's file and the picture's. */
  public static void main(String[] arguments) {
    ModelAsset model = ModelAsset.load(Path.of(arguments[0]));
    Sheet.write(
        Path.of(arguments[1]),
        (stage, i) -> {
          Instance floor = new Instance(Shapes.plane(0xB0B0B0));
          floor.setPosition(0, -model.asset().halfSize(1), 0);
          floor.setScale(Fixed.of(3));
          stage.scene().add(floor);
          stage.orbit(-40, 20, 2.1);
          SETTINGS.get(i).apply(stage, stage.look(), stage.add(model));
        });
  }
}
