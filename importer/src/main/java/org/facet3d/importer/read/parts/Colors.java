package org.facet3d.importer.read.parts;

import org.facet3d.importer.Srgb;

/** Brings the colours of files into the model's range and encoding. */
public final class Colors {
  private Colors() {}

  /** Limits a channel to 0 to 1; a value that is no number becomes 0. */
  public static float clamped(double channel) {
    return channel > 0 ? (float) Math.min(channel, 1) : 0;
  }

  /** Each channel held within 0 and 1. */
  public static float[] clamped(double[] channels) {
    float[] color = new float[channels.length];
    for (int i = 0; i < color.length; i++) {
      color[i] = clamped(channels[i]);
    }
    return color;
  }

  /**
   * Decodes vertex colours of four sRGB channels in place, as opaque. A set that is black all over
   * is a spare channel, not paint, and gives none.
   */
  public static float[] paint(float[] colors) {
    boolean painted = false;
    for (int i = 0; i < colors.length; i++) {
      painted |= i % 4 < 3 && colors[i] > 0;
      colors[i] = i % 4 < 3 ? linear(colors[i]) : 1;
    }
    return painted ? colors : new float[0];
  }

  /** The linear light of an sRGB channel from 0 to 1. */
  public static float linear(double encoded) {

    return (float) Srgb.toLinear(clamped(encoded));
  }

  /** As {@link #linear(double)}, for a file whose writer may have stored linear colours. */
  public static float linear(double channel, boolean isLinear) {
    return isLinear ? clamped(channel) : linear(channel);
  }
}
