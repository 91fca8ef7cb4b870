package org.facet3d.importer.export;

import java.util.List;
import org.facet3d.importer.cfmesh.CfMesh.Point;

/**
 * Settings of a Fidget's actor that show a wireframe whole at every rotation, when it is anchored
 * at the middle of the screen, 64, 32.
 *
 * @param scale for setScaleQ8, where 256 is life size
 * @param depth for setPerspective
 */
public record FidgetView(int scale, int depth) {
  /** The Fidget rounds after it scales, so the deepest view is the one that trembles least. */
  private static final int DEPTH = 255;

  private static final double FOCAL_PIXELS = 110;
  private static final double PIXELS_TO_EDGE = 31;

  /** The maximum that rounding down adds to a radius in three turns, and then in scaling. */
  private static final double TURNING_ERROR = 3 * Math.sqrt(2);

  private static final double SCALING_ERROR = Math.sqrt(3);

  /** The largest view that keeps all these points on the screen and beyond the near plane. */
  public static FidgetView showing(List<Point> points) {
    double radius = 0;
    for (Point point : points) {
      radius = Math.max(radius, Math.hypot(point.x(), Math.hypot(point.y(), point.z())));
    }
    double room = DEPTH * Math.sin(Math.atan(PIXELS_TO_EDGE / FOCAL_PIXELS)) - SCALING_ERROR;
    return new FidgetView((int) (256 * room / (radius + TURNING_ERROR)), DEPTH);
  }

  /** The calls to copy into an app. */
  public String calls() {
    return "setPos(64, 32), setScaleQ8(" + scale + ") and setPerspective(" + depth + ")";
  }
}
