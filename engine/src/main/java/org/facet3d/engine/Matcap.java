package org.facet3d.engine;

import org.facet3d.canvas.Sprite;
import org.facet3d.engine.matcap.MatcapPictures;

/**
 * Lets a renderer paint an instance from a matcap: a small picture of a lit ball, in which each
 * surface takes the colour of the place that faces the same way. It stands in for the instance's
 * colours, textures and light, in flat or smooth shading. Make one at start-up.
 */
public final class Matcap {
  /** The longest side of a picture. */
  public static final int LARGEST_SIDE = 256;

  /** Teaches a renderer matcaps. */
  public Matcap(Renderer renderer) {
    attach(renderer);
  }

  /** Teaches another renderer too. It takes memory, as making this does. */
  public void attach(Renderer renderer) {
    for (int i = 0; i < renderer.workerCount; i++) {
      renderer.workers[i].addMatcaps();
    }
  }

  /** Paints an instance as warm, matt clay. */
  public void setClay(Instance instance) {
    instance.data.matcap = MatcapPictures.CLAY;
  }

  /** Paints an instance as polished steel. */
  public void setMetal(Instance instance) {
    instance.data.matcap = MatcapPictures.METAL;
  }

  /** Paints an instance as glossy red plastic. */
  public void setGlossy(Instance instance) {
    instance.data.matcap = MatcapPictures.GLOSSY;
  }

  /** Paints an instance in three flat blues, as in a cartoon. */
  public void setToon(Instance instance) {
    instance.data.matcap = MatcapPictures.TOON;
  }

  /**
   * Paints an instance from a picture that a ball fills.
   *
   * @return false, with the instance as it was, unless the sprite has colours and sides that are
   *     powers of two from 2 to {@link #LARGEST_SIDE}
   */
  public boolean setPicture(Instance instance, Sprite picture) {
    if (picture == null
        || !picture.hasColors()
        || !isSide(picture.width())
        || !isSide(picture.height())) {
      return false;
    }
    instance.data.matcap = picture.bytes();
    return true;
  }

  /** Gives an instance its own colours back. */
  public void clear(Instance instance) {
    instance.data.matcap = null;
  }

  private static boolean isSide(int pixels) {
    return pixels >= 2 && pixels <= LARGEST_SIDE && (pixels & pixels - 1) == 0;
  }
}
