package org.facet3d.engine;

import org.facet3d.device.Q16;
import org.facet3d.engine.shadow.Blob;
import org.facet3d.engine.shadow.Outline;
import org.facet3d.engine.shadow.ShadowPainter;
import org.facet3d.engine.shadow.ShadowsData;
import org.facet3d.math.Fixed;

/**
 * Lets instances cast shadows: their real outline on a level ground, or a soft blob on whatever
 * lies below them. Add the casters at start-up; one casts its shadow while it is visible and in the
 * scene. Lengths are in Q16.
 */
public final class Shadows {
  /** The memory for outlines that suits a panel of 240 by 320 pixels. */
  public static final int USUAL_OUTLINE_BYTES = 2048;

  private final ShadowsData data;

  /**
   * Makes a renderer draw shadows from now on.
   *
   * @param outlineBytes a bit for each pixel of the rectangle round all outlines keeps them sharp,
   *     and with less they grow coarser; 0 will do for blobs
   */
  public Shadows(Renderer renderer, int outlineBytes) {
    data = new ShadowsData(outlineBytes);
    attach(renderer);
  }

  /** Makes another renderer draw these same shadows. It takes memory, as making them does. */
  public void attach(Renderer renderer) {
    for (int i = 0; i < renderer.workerCount; i++) {
      renderer.workers[i].addShadows(new ShadowPainter(data, renderer.workers[i].tools));
    }
  }

  /**
   * Has an instance cast its outline on the ground, as it moves and away from the scene's light.
   */
  public void addOutline(Instance caster) {
    data.outlines = new Outline(caster.data, data.outlines);
  }

  /**
   * Has an instance cast a soft, oval shadow straight down.
   *
   * @param size 1 in Q16 to fit the instance as it turns and grows, or from a 16th to 16 times that
   * @param reach how far below the instance the shadow has faded away
   */
  public void addBlob(Instance caster, @Q16 int size, @Q16 int reach) {
    data.blobs = new Blob(caster.data, size, reach, data.blobs);
  }

  /** Takes away an instance's shadows, if it has any. */
  public void remove(Instance caster) {
    data.remove(caster.data);
  }

  /** Sets the y of the ground that outlines fall on, which is 0 at first. */
  public void setGround(@Q16 int y) {
    data.ground = y;
  }

  /**
   * Chooses whether the ground catches shadows even where no surface is drawn, as a studio's floor
   * does. At first it does not, so they stop at the edges of the surfaces.
   */
  public void setCatcher(boolean catches) {
    data.catches = catches;
  }

  /** Sets the fraction of light that a shadow takes away, from 0 to 1. It is a half at first. */
  public void setDarkness(@Q16 int darkness) {
    data.darkness = Fixed.clamp(darkness, 0, Fixed.ONE) + (1 << 10) >> 11;
  }
}
