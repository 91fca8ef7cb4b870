package org.facet3d.fidget;

import org.facet3d.canvas.Wires;
import org.facet3d.device.Const;

/** A Cyber Fidget wireframe: points, and the lines between them. */
public final class Mesh {
  /** The maximum number of points in a mesh. */
  public static final int MAX_POINTS = 255;

  /** The maximum number of lines in a mesh. */
  public static final int MAX_LINES = 65535;

  @Const final byte[] points;
  final Wires wires;
  private final String name;
  private final int pointCount;
  private final int lineCount;

  /**
   * Makes a mesh that reads its two lists in place. A count past its limit is cut to fit, and a
   * line that names a missing point is not drawn.
   *
   * @param name what the model is called
   * @param points x, y and z of each point, from -128 to 127; y is up and z points away
   * @param pointCount the number of points
   * @param lines two point numbers for each line, counted from 0 and read as unsigned
   * @param lineCount the number of lines
   */
  public Mesh(
      String name, @Const byte[] points, int pointCount, @Const byte[] lines, int lineCount) {
    this.name = name;
    this.points = points;
    this.pointCount = Math.max(0, Math.min(pointCount, MAX_POINTS));
    this.lineCount = Math.max(0, Math.min(lineCount, MAX_LINES));
    wires = new Wires(lines, this.lineCount, this.pointCount);
  }

  /** What the model is called. */
  public String name() {
    return name;
  }

  /** The number of points. */
  public int pointCount() {
    return pointCount;
  }

  /** The number of lines. */
  public int lineCount() {
    return lineCount;
  }
}
