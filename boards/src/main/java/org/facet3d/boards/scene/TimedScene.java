package org.facet3d.boards.scene;

import org.facet3d.device.Const;
import org.facet3d.display.MonoDisplay;
import org.facet3d.display.MonoLayout;
import org.facet3d.display.RotatedDisplay;
import org.facet3d.engine.Detail;
import org.facet3d.engine.Display;
import org.facet3d.engine.Effects;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Level;
import org.facet3d.engine.LineArt;
import org.facet3d.engine.Matcap;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Shading;
import org.facet3d.engine.Shadows;
import org.facet3d.engine.Sky;
import org.facet3d.engine.Viewer;
import org.facet3d.math.Fixed;
import org.facet3d.motion.Animator;

/**
 * The scene that Facet's speed is measured by: one model under one white light, from sixteen sides.
 * It uses the public API as a firmware would, and sets view, light and transform in every frame.
 */
public final class TimedScene implements FrameScene {
  /** The frames in one turn. */
  public static final int FRAMES = 16;

  // The places of the settings.
  public static final int WIDTH = 0;
  public static final int HEIGHT = 1;
  public static final int BUFFER_BYTES = 2;
  public static final int RENDERER_OPTIONS = 3;
  public static final int SHADING = 4;
  public static final int BACKGROUND = 5;
  public static final int PITCH = 6;
  public static final int DISTANCE = 7;
  public static final int CLIP = 8;
  public static final int FEATURES = 9;
  public static final int ASSET_BYTES = 10;
  public static final int QUARTER_TURNS = 11;
  public static final int ROTATED_ROWS = 12;
  public static final int STRIDE = 13;
  public static final int LINE_WIDTH = 14;
  public static final int SMOOTH_LINES = 15;
  public static final int DITHERED = 16;
  public static final int BLOB = 17;

  /** The first of three. */
  public static final int SKY_COLORS = 18;

  public static final int SETTING_COUNT = 21;

  // The bits of the setting FEATURES.
  public static final int ANIMATION = 1;
  public static final int MONO = 2;
  public static final int ROTATION = 4;
  public static final int EFFECTS = 8;
  public static final int LINE_ART = 16;
  public static final int ANTIALIAS = 4096;
  public static final int ONLY_DRAWN = 32;
  public static final int SKY = 64;
  public static final int SHADOW = 128;
  public static final int CLAY = 256;
  public static final int METAL = 512;
  public static final int GLOSSY = 1024;
  public static final int TOON = 2048;
  public static final int LEVEL = 8192;

  /** The C build narrows this to the features in use, so that it links no others. */
  private static final int LINKED = -1;

  private final @Const int[] settings;
  private final Viewer viewer;
  private final Display display;
  private Animator animator;

  /** Null unless the asset needs them. */
  Effects effects;

  /** Null unless the asset is one. It keeps every triangle, as other models do. */
  Level level;

  /** Null unless the shading needs it. */
  LineArt lineArt;

  /** Makes the scene; the constants of this class name the settings. */
  public TimedScene(Display panel, @Const byte[] asset, @Const int[] settings) {
    this.settings = settings;
    int width = settings[WIDTH];
    int height = settings[HEIGHT];
    int features = settings[FEATURES] & LINKED;
    Display first = panel;
    if ((features & MONO) != 0) {
      first = new MonoDisplay(first, width, height, MonoLayout.ROWS);
    }
    if ((features & ROTATION) != 0) {
      RotatedDisplay rotated =
          new RotatedDisplay(first, width, height, settings[QUARTER_TURNS], settings[ROTATED_ROWS]);
      width = rotated.width();
      height = rotated.height();
      first = rotated;
    }
    display = first;
    viewer = new Viewer(width, height, settings[BUFFER_BYTES], settings[RENDERER_OPTIONS]);
    if ((features & ANTIALIAS) != 0) {
      viewer.renderer().antialias();
    }
    if ((features & EFFECTS) != 0) {
      effects = new Effects(viewer.renderer());
      effects.setDithered(settings[DITHERED] != 0);
    }
    if ((features & LINE_ART) != 0) {
      lineArt = new LineArt(viewer.renderer());
      lineArt.setWidth(settings[LINE_WIDTH]);
      lineArt.setSmooth(settings[SMOOTH_LINES] != 0);
    }
    if ((features & ONLY_DRAWN) != 0) {
      viewer.renderer().sendOnlyDrawn();
    }
    viewer.open(asset, settings[ASSET_BYTES]);
    if ((features & LEVEL) != 0) {
      level = new Level(viewer.instance(), Level.MAX_IN_VIEW);
      new Detail(viewer.scene()).setTolerance(0);
    }
    viewer.instance().setShading(Shading.values()[settings[SHADING]]);
    viewer.scene().setBackground(settings[BACKGROUND]);
    addLooks();
    if ((features & ANIMATION) != 0) {
      animator = new Animator(viewer.instance());
      animator.play(settings[CLIP]);
    }
  }

  private void addLooks() {
    int features = settings[FEATURES] & LINKED;
    Instance model = viewer.instance();
    if ((features & SKY) != 0) {
      new Sky(viewer.renderer())
          .setGradient(settings[SKY_COLORS], settings[SKY_COLORS + 1], settings[SKY_COLORS + 2]);
    }
    if ((features & SHADOW) != 0) {
      Shadows shadows = new Shadows(viewer.renderer(), Shadows.USUAL_OUTLINE_BYTES);
      shadows.setGround(-model.asset().halfSize(1));
      shadows.setCatcher(true);
      if (settings[BLOB] != 0) {
        shadows.addBlob(model, Fixed.ONE, Fixed.HALF);
      } else {
        shadows.addOutline(model);
      }
    }
    if ((features & (CLAY | METAL | GLOSSY | TOON)) != 0) {
      Matcap matcap = new Matcap(viewer.renderer());
      if ((features & CLAY) != 0) {
        matcap.setClay(model);
      } else if ((features & METAL) != 0) {
        matcap.setMetal(model);
      } else if ((features & GLOSSY) != 0) {
        matcap.setGlossy(model);
      } else if ((features & TOON) != 0) {
        matcap.setToon(model);
      }
    }
  }

  /** The renderer, for a second core to be lent to it. */
  public Renderer renderer() {
    return viewer.renderer();
  }

  @Override
  public void drawFrame(int index) {
    int frame = index * settings[STRIDE];
    if ((settings[FEATURES] & LINKED & ANIMATION) != 0) {
      animator.seek(animator.duration(settings[CLIP]) * frame / FRAMES);
    }
    viewer.instance().setRotation(0, 0, 0);
    viewer.scene().setLightDirection(4 * Fixed.ONE, 7 * Fixed.ONE, 6 * Fixed.ONE);
    viewer.orbit(frame * (Fixed.TURN / FRAMES), settings[PITCH], settings[DISTANCE]);
    viewer.draw(display);
  }
}
