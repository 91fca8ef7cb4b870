package org.facet3d.benchmarks;

import org.facet3d.boards.scene.FrameScene;
import org.facet3d.device.Const;
import org.facet3d.engine.Asset;
import org.facet3d.engine.Detail;
import org.facet3d.engine.Display;
import org.facet3d.engine.Effects;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Level;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Scene;
import org.facet3d.math.Fixed;

/** Drives once round the road of a {@link RacingLevel} at 240x320, in fog. In device Java. */
public final class DriveScene implements FrameScene {
  /** A lap. They fall at every stage of a straight, and of a corner. */
  public static final int FRAMES = 31;

  // The places of the settings.
  public static final int ASSET_BYTES = 0;
  public static final int BUFFER_BYTES = 1;
  public static final int FOG_START = 2;
  public static final int TOLERANCE = 3;

  /** The road is a square, whose middle line lies this far from the origin. */
  public static final int HALF_SIDE = 45 * Fixed.ONE;

  private static final int HAZE = 0xB0C8E0;
  private static final int MAX_IN_VIEW = 32;

  /** How far along the road the camera looks. */
  private static final int AHEAD = 12 * Fixed.ONE;

  private final Display display;
  private final Renderer renderer;
  private final Scene scene = new Scene(1);

  /** Opens the level. */
  public DriveScene(Display display, @Const byte[] bytes, @Const int[] settings) {
    this.display = display;
    renderer = new Renderer(240, 320, settings[BUFFER_BYTES], 0);
    Asset asset = new Asset();
    asset.open(bytes, settings[ASSET_BYTES]);
    Instance instance = new Instance(asset);
    instance.useFileUnits();
    scene.add(new Level(instance, MAX_IN_VIEW).instance());
    new Detail(scene).setTolerance(settings[TOLERANCE]);
    scene.setBackground(HAZE);
    new Effects(renderer).setFog(HAZE, settings[FOG_START], 40 * Fixed.ONE);
  }

  @Override
  public void drawFrame(int index) {
    int way = 8 * HALF_SIDE / FRAMES * index;
    scene.camera().setPosition(along(way), 3 * Fixed.ONE, across(way));
    scene.camera().lookAt(along(way + AHEAD), 2 * Fixed.ONE, across(way + AHEAD));
    renderer.draw(scene, display);
  }

  /** The x of the point that lies some way round the road. */
  private static int along(int way) {
    int fromFarSide = Math.abs((way + HALF_SIDE) % (8 * HALF_SIDE) - 4 * HALF_SIDE);
    return Fixed.clamp(2 * HALF_SIDE - fromFarSide, -HALF_SIDE, HALF_SIDE);
  }

  /** Its z, which does the same a quarter of a lap later. */
  private static int across(int way) {
    return along(way + 6 * HALF_SIDE);
  }
}
