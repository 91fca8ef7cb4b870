package org.facet3d.engine;

import org.facet3d.device.Color;
import org.facet3d.device.Q16;
import org.facet3d.engine.effect.EffectsData;
import org.facet3d.engine.geometry.View;
import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;

/**
 * Adds to a renderer all that goes beyond opaque surfaces under one white light: vertex colours,
 * cut-out, blending, large and clamped textures, tints, coloured lights, highlights, fog, filtering
 * and dithering. A firmware that makes none links none of it. Change settings between frames only.
 */
public final class Effects {
  /** How many lights may shine beside the scene's own. */
  public static final int MOST_LIGHTS = EffectsData.MOST_LIGHTS;

  /** The broadest highlight that {@link #setShine} gives. */
  public static final int LEAST_SHARPNESS = 4;

  /** The smallest highlight that {@link #setShine} gives. */
  public static final int MOST_SHARPNESS = 255;

  private final EffectsData data = new EffectsData();

  /** Makes a renderer draw with effects from now on. */
  public Effects(Renderer renderer) {
    attach(renderer);
  }

  /** Makes another renderer draw with these same settings. It takes memory, as making them does. */
  public void attach(Renderer renderer) {
    for (int i = 0; i < renderer.workerCount; i++) {
      renderer.workers[i].addEffects(data);
    }
  }

  /** Multiplies all of an instance's colours by one, 0xRRGGBB. White changes nothing. */
  public void setTint(Instance instance, @Color int rgb) {
    instance.data.tint = (instance.data.tint & ~Colors.WHITE) | (rgb & Colors.WHITE);
  }

  /** Blends an instance with what lies behind it: from 0, unseen, to 1 in Q16, as at first. */
  public void setOpacity(Instance instance, @Q16 int opacity) {
    instance.data.tint = toByte(opacity) << 24 | (instance.data.tint & Colors.WHITE);
  }

  /**
   * Gives an instance highlights in the colours of the lights.
   *
   * @param strength from 0, none, to 1 in Q16
   * @param sharpness the Blinn-Phong exponent: 8 looks like rubber, 32 plastic and 128 glaze
   */
  public void setShine(Instance instance, @Q16 int strength, int sharpness) {
    int level = toByte(strength);
    instance.data.shine =
        level == 0 ? 0 : Fixed.clamp(sharpness, LEAST_SHARPNESS, MOST_SHARPNESS) << 8 | level;
  }

  /** Colours the scene's ambient light, which keeps its level. It is white at first. */
  public void setAmbientColor(@Color int rgb) {
    data.ambientColor = rgb & Colors.WHITE;
  }

  /** Colours the scene's own directional light. It is white at first, and black turns it off. */
  public void setSunColor(@Color int rgb) {
    data.sunColor = rgb & Colors.WHITE;
  }

  /** Adds a light, or returns false if there are {@link #MOST_LIGHTS} already or it is null. */
  public boolean addLight(Light light) {
    if (data.lightCount == MOST_LIGHTS || light == null) {
      return false;
    }
    data.lights[data.lightCount++] = light.data;
    return true;
  }

  /** Takes a light away, if it is there. */
  public void removeLight(Light light) {
    for (int i = data.lightCount - 1; i >= 0; i--) {
      if (light != null && data.lights[i] == light.data) {
        data.lights[i] = data.lights[--data.lightCount];
      }
    }
  }

  /**
   * Fades surfaces into a colour, evenly from one depth before the camera to another, in Q16. Give
   * the background the same colour, and what is far away vanishes.
   */
  public void setFog(@Color int rgb, @Q16 int start, @Q16 int end) {
    data.fogColor = rgb & Colors.WHITE;
    data.fogStart = Fixed.clamp(start, 0, 2 * View.FARTHEST);
    data.fogEnd = Fixed.clamp(end, data.fogStart + 1, 2 * View.FARTHEST + 1);
  }

  /** Lifts the fog. */
  public void clearFog() {
    data.fogEnd = 0;
  }

  /** Mixes the four nearest texels for each pixel, which smooths textures seen from close by. */
  public void setBilinear(boolean bilinear) {
    data.bilinear = bilinear;
  }

  /** Hides the bands of RGB565 in a fine pattern that is fixed to the screen. */
  public void setDithered(boolean dithered) {
    data.dithered = dithered;
  }

  private static int toByte(int weight) {
    return (Fixed.clamp(weight, 0, Fixed.ONE) * 255 + Fixed.HALF) >> 16;
  }
}
