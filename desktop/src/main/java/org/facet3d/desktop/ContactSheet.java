package org.facet3d.desktop;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.facet3d.canvas.Canvas;
import org.facet3d.desktop.ModelAsset.Clip;
import org.facet3d.engine.Shading;
import org.facet3d.math.Colors;
import org.facet3d.motion.Animator;

/** Draws one labelled picture of a model from every side, and of poses from each of its clips. */
public final class ContactSheet {
  private static final int COLUMNS = 6;
  private static final int MAX_CLIPS = 12;
  private static final int GAP = 2;
  private static final int GAP_COLOR = 0x606468;
  private static final int MARGIN = 2;

  /** Tiles are made smaller than the panel where it is larger than this. */
  private static final int LONGEST_TILE_SIDE = 480;

  private final Stage stage;
  private final List<BufferedImage> tiles = new ArrayList<>();

  private ContactSheet(Stage stage) {
    this.stage = stage;
    int shrink = 1 + (Math.max(stage.width(), stage.height()) - 1) / LONGEST_TILE_SIDE;
    stage.setSize(Math.max(1, stage.width() / shrink), Math.max(1, stage.height() / shrink));
  }

  /**
   * Returns a row of six views, and a row of six poses for each of the first twelve clips. This
   * takes over the stage's size, camera and overlay, and the actor's clip.
   */
  public static BufferedImage draw(Stage stage, Actor actor) {
    ContactSheet sheet = new ContactSheet(stage);
    actor.animator().play(Animator.NONE);
    sheet.addViews("default");
    List<Clip> clips = actor.model().clips();
    for (int clip = 0; clip < Math.min(clips.size(), MAX_CLIPS); clip++) {
      actor.animator().play(clip);
      stage.orbit(60, 15, actor);
      for (int pose = 0; pose < COLUMNS; pose++) {
        double seconds = clips.get(clip).seconds() * pose / COLUMNS;
        actor.seek(seconds);
        String name = pose > 0 ? "" : "clip " + clip + " " + ascii(clips.get(clip).name()) + ", ";
        sheet.addTile(name + String.format(Locale.ROOT, "%.2f s", seconds));
      }
    }
    return sheet.join();
  }

  /**
   * Returns a row of six views of a model before it was reduced, and one after, on an empty stage.
   */
  public static BufferedImage compare(
      Stage stage, ModelAsset before, ModelAsset after, Optional<Shading> shading) {
    ContactSheet sheet = new ContactSheet(stage);
    for (ModelAsset model : List.of(before, after)) {
      Actor actor = stage.add(model);
      shading.ifPresent(actor::setShading);
      String when = sheet.tiles.isEmpty() ? "before" : "after";
      sheet.addViews(when + ", " + model.asset().triangleCount());
      stage.remove(actor);
    }
    return sheet.join();
  }

  private void addViews(String firstLabel) {
    addTile(firstLabel, Stage.DEFAULT_YAW, Stage.DEFAULT_PITCH);
    addTile("front +z", 0, 0);
    addTile("side +x", 90, 0);
    addTile("back -z", 180, 0);
    addTile("top +y", 0, 90);
    addTile("bottom -y", 0, -90);
  }

  private void addTile(String label, double yaw, double pitch) {
    stage.orbit(yaw, pitch);
    addTile(label);
  }

  private void addTile(String label) {
    stage.scene().setOverlay(canvas -> paintLabel(canvas, label));
    tiles.add(stage.draw());
  }

  private static void paintLabel(Canvas canvas, String label) {
    canvas.setColor(Colors.BLACK);
    canvas.fillRectangle(0, 0, canvas.textWidth(label) + 2 * MARGIN, Canvas.LINE_HEIGHT + MARGIN);
    canvas.setColor(Colors.WHITE);
    canvas.text(MARGIN, MARGIN, label);
  }

  private static String ascii(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKD)
        .replaceAll("\\p{M}", "")
        .replaceAll("[^ -~]", "?");
  }

  private BufferedImage join() {
    int across = stage.width() + GAP;
    int down = stage.height() + GAP;
    BufferedImage sheet =
        new BufferedImage(
            COLUMNS * across - GAP,
            tiles.size() / COLUMNS * down - GAP,
            BufferedImage.TYPE_INT_RGB);
    // Graphics2D would try to reach the desktop's display, which a remote shell may have lost.
    Arrays.fill(((DataBufferInt) sheet.getRaster().getDataBuffer()).getData(), GAP_COLOR);
    for (int i = 0; i < tiles.size(); i++) {
      sheet
          .getRaster()
          .setDataElements(i % COLUMNS * across, i / COLUMNS * down, tiles.get(i).getRaster());
    }
    return sheet;
  }
}
