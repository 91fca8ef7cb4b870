package org.facet3d.fidget;

import org.facet3d.canvas.Canvas;
import org.facet3d.canvas.Wires;
import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.math.Vector;

/**
 * A mesh on the screen, with the Cyber Fidget's calls, units and arithmetic, so that it lights the
 * same pixels. Angles are 256 to the turn. Arguments wrap to the sizes that they have there:
 * positions to 16 signed bits, the scale to 16 unsigned bits, angles and depth to 8.
 */
@Hot
@SuppressWarnings("checkstyle:ConstantName") // The constants keep the Cyber Fidget's names.
public final class MeshActor {
  /** The focal length of the perspective, in pixels. */
  public static final int kFocal = 110;

  /** The minimum depth at which a point is visible. */
  public static final int kNearZ = 8;

  /** The depth that an actor starts with. */
  public static final int kDefaultDepth = 48;

  /** The scale that means normal size. */
  public static final int kScaleBaseQ8 = 256;

  private static final short[] QUARTER_SINE = quarterSine();

  /** Where each point landed: x in the high half and y in the low. */
  private final int[] landed = new int[Mesh.MAX_POINTS];

  private Mesh mesh;
  private int anchorX;
  private int anchorY;
  private int scale = kScaleBaseQ8;
  private int depth = kDefaultDepth;
  private int yaw;
  private int pitch;
  private int roll;
  private int sinYaw;
  private int cosYaw;
  private int sinPitch;
  private int cosPitch;
  private int sinRoll;
  private int cosRoll;

  /** Makes an actor with no mesh, at (0, 0), unturned, with scale 256 and depth 48. */
  public MeshActor() {
    setRotation(0, 0, 0);
  }

  /** The sine, times 16384, of an angle of 256 to the turn. */
  public static int sinQ14(int angle) {
    int along = angle & 127;
    int sine = QUARTER_SINE[along > 64 ? 128 - along : along];
    return (angle & 128) == 0 ? sine : -sine;
  }

  /** The cosine, times 16384, of an angle of 256 to the turn. */
  public static int cosQ14(int angle) {
    return sinQ14(angle + 64);
  }

  /** Chooses the mesh; null draws nothing. */
  public void setMesh(Mesh mesh) {
    this.mesh = mesh;
  }

  /** The mesh, or null. */
  public Mesh mesh() {
    return mesh;
  }

  /** Puts the model's origin at a pixel. */
  public void setPos(int x, int y) {
    anchorX = (short) x;
    anchorY = (short) y;
  }

  /** The column of the model's origin. */
  public int x() {
    return anchorX;
  }

  /** The row of the model's origin. */
  public int y() {
    return anchorY;
  }

  /** Sets the size: 256 is normal and 512 double. */
  public void setScaleQ8(int scale) {
    this.scale = scale & 0xFFFF;
  }

  /** The size, where 256 is normal. */
  public int scaleQ8() {
    return scale;
  }

  /** Sets the turns about the vertical, horizontal and depth axes, which apply in that order. */
  public void setRotation(int yaw, int pitch, int roll) {
    this.yaw = yaw & 0xFF;
    this.pitch = pitch & 0xFF;
    this.roll = roll & 0xFF;
    sinYaw = sinQ14(yaw);
    cosYaw = cosQ14(yaw);
    sinPitch = sinQ14(pitch);
    cosPitch = cosQ14(pitch);
    sinRoll = sinQ14(roll);
    cosRoll = cosQ14(roll);
  }

  /** Adds to the three angles. */
  public void spin(int yawStep, int pitchStep, int rollStep) {
    setRotation(yaw + yawStep, pitch + pitchStep, roll + rollStep);
  }

  /** The turn about the vertical axis, 0 to 255. */
  public int yaw() {
    return yaw;
  }

  /** The turn about the horizontal axis, 0 to 255. */
  public int pitch() {
    return pitch;
  }

  /** The turn about the depth axis, 0 to 255. */
  public int roll() {
    return roll;
  }

  /** Sets how far away the model is, 1 to 255; 0 turns perspective off. */
  public void setPerspective(int depth) {
    this.depth = depth & 0xFF;
  }

  /** How far away the model is; 0 means no perspective. */
  public int perspective() {
    return depth;
  }

  /**
   * Draws the lines in the pen's colour, except those with an end that is too near. Call it from an
   * app's update: it keeps the projected points, so a painter may not call it.
   */
  public void draw(Canvas canvas) {
    if (mesh == null) {
      return;
    }
    int[] places = landed;
    @Const byte[] points = mesh.points;
    int pointCount = mesh.pointCount();
    for (int i = 0; i < pointCount; i++) {
      places[i] = project(points[3 * i], points[3 * i + 1], points[3 * i + 2]);
    }
    canvas.wires(mesh.wires, places);
  }

  /**
   * Finds where a point of the model lands. Keep its coordinates within 8192 of zero.
   *
   * @param pixel takes the column and row in its x and y, each limited to -1024 to 1023
   * @return false if the point is too near to be seen, and then {@code pixel} is left as it was
   */
  public boolean projectPoint(int x, int y, int z, Vector pixel) {
    int place = project(x, y, z);
    if (place == Wires.HIDDEN) {
      return false;
    }
    pixel.x = place >> 16;
    pixel.y = (short) place;
    return true;
  }

  private int project(int x, int y, int z) {
    int yawedX = (x * cosYaw - z * sinYaw) >> 14;
    int yawedZ = (x * sinYaw + z * cosYaw) >> 14;
    int pitchedY = (y * cosPitch - yawedZ * sinPitch) >> 14;
    int pitchedZ = (y * sinPitch + yawedZ * cosPitch) >> 14;
    int rolledX = (yawedX * cosRoll - pitchedY * sinRoll) >> 14;
    int rolledY = (yawedX * sinRoll + pitchedY * cosRoll) >> 14;
    int right = rolledX * scale >> 8;
    int up = rolledY * scale >> 8;
    int away = pitchedZ * scale >> 8;
    if (depth != 0) {
      int distance = away + depth;
      if (distance < kNearZ) {
        return Wires.HIDDEN;
      }
      right = Arithmetic.divide(kFocal * right, distance);
      up = Arithmetic.divide(kFocal * up, distance);
    }
    // Limiting each coordinate by itself bends far lines, as it does on the Cyber Fidget.
    return limited(anchorX + right) << 16 | (limited(anchorY - up) & 0xFFFF);
  }

  @Inline
  private static int limited(int coordinate) {
    return Math.max(-1024, Math.min(1023, coordinate));
  }

  private static short[] quarterSine() {
    short[] table = new short[65];
    for (int i = 0; i < table.length; i++) {
      table[i] = (short) Math.round(16384 * StrictMath.sin(i * Math.PI / 128));
    }
    return table;
  }
}
