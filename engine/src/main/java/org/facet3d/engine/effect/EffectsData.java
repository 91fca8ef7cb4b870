package org.facet3d.engine.effect;

import org.facet3d.device.Internal;
import org.facet3d.math.Colors;

/** The settings of the effects, as the renderer reads them. Colours are 0xRRGGBB. */
@Internal
public final class EffectsData {
  public static final int MOST_LIGHTS = 6;

  public final LightData[] lights = new LightData[MOST_LIGHTS];
  public int lightCount;
  public int ambientColor = Colors.WHITE;
  public int sunColor = Colors.WHITE;
  public int fogColor;
  public int fogStart;

  /** Zero while there is no fog. */
  public int fogEnd;

  public boolean bilinear;
  public boolean dithered;
}
