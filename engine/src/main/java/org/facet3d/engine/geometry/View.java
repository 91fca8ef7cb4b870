package org.facet3d.engine.geometry;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Cold;
import org.facet3d.device.Const;
import org.facet3d.device.Inline;
import org.facet3d.device.Internal;
import org.facet3d.device.NoInline;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/** What follows from the scene and the panel for one frame. Workers only read it. */
@Internal
@Cold
public final class View {
  /** An instance is drawn if it reaches within 4,096 units of the camera on every axis. */
  public static final int FARTHEST = 1 << 28;

  /** Triangles are clipped a little inside this many pixels from the middle of the panel. */
  public static final int GUARD_PIXELS = 1024;

  /** Where the scene is free to choose, the depth strip starts this close, or closer. */
  private static final int USUAL_DEPTH_START = Fixed.ONE / 4;

  /** Far over that start, as a power of two: where the scene is free to choose, and at most. */
  private static final int USUAL_DEPTH_BITS = 8;

  private static final int MAX_DEPTH_BITS = 14;

  /** The most that {@link #depthBits} may be. */
  private static final int MAX_EXTRA_BITS = 12;

  /** The renderer keeps an instance's number in 16 bits. */
  private static final int MAX_IN_FRAME = 0xFFFF;

  /** The samples to a pixel each way. All that the layers call a pixel is really a sample. */
  public final int samples;

  public final int width;
  public final int height;
  public SceneData scene;
  public boolean orthographic;

  /** The instances of this frame: the scene's own, and then the pieces of its levels. */
  public int instanceCount;

  /** The unit vector towards the white light, along the scene's axes. */
  public final Vector toLight = new Vector();

  /** Guard widths per unit of x over depth, in Q16. */
  public int focal;

  /** In an orthographic view, the depth that all of x and y are divided by. */
  public int fixedDepth;

  /** Nothing nearer than this is drawn, and nothing lies beyond the far depth. */
  public int near;

  public long far;

  /**
   * The depth strip has only 16 bits, so its range starts where small triangles may first appear:
   * at the near distance times two to this power. What is closer is left to the span buffer.
   */
  public int depthBits;

  /** How many pixels wide or smooth line art may reach beyond its clusters. */
  public int lineMargin;

  /** The depths at which the fog starts and ends; it ends at 0 if there is none. */
  public int fogStart;

  public int fogEnd;

  /** Whether opaque pixels are fogged after they are painted, and not while. */
  public boolean fogIsLate;

  /** What lies wholly beyond this depth is skipped, since the fog hides it. */
  public long horizon;

  /** A bit for each of the scene's instances that is in view, shared by every 32nd. */
  int seen;

  /** The list of pieces that this frame took in last, or null. */
  private PieceList lastPieces;

  /** The sides of the view: the cosine and sine of half its angle, across and up, in Q14. */
  private int acrossCos;

  private int acrossSin;
  private int upCos;
  private int upSin;
  private int sidesZoom;

  /** The nearest depth of anything, and of anything that may need the depth strip. */
  private long nearest;

  private long nearestFine;

  /** Takes the size of the panel, and whether there are two samples to a pixel each way. */
  public View(int width, int height, boolean supersampled) {
    samples = supersampled ? 2 : 1;
    this.width = width * samples;
    this.height = height * samples;
  }

  /** Turns to a scene, with no depths taken in yet. */
  public void begin(SceneData scene) {
    this.scene = scene;
    instanceCount = scene.count;
    lastPieces = null;
    seen = 0;
    CameraData camera = scene.camera;
    orthographic = camera.halfHeight != 0;
    int zoom = orthographic ? Fixed.ONE : camera.zoom;
    fixedDepth = Math.min(camera.halfHeight, FARTHEST);
    focal = Fixed.multiply(zoom, height * (Fixed.ONE / 2 / GUARD_PIXELS));
    if (zoom != sidesZoom) {
      findSides(zoom);
    }
    horizon = Long.MAX_VALUE;
    toLight.set(lightAlong(0), lightAlong(1), lightAlong(2));
    nearest = FARTHEST;
    nearestFine = FARTHEST;
    far = 1 << MAX_DEPTH_BITS;
  }

  /** One of this frame's instances. */
  @Inline
  public InstanceData inFrame(int number) {
    return number < scene.count ? scene.instances[number] : piece(number);
  }

  /** Numbers a level's pieces, unless it is in the scene twice and they have their numbers. */
  public void takeIn(PieceList list) {
    PieceList other = lastPieces;
    while (other != null && other != list) {
      other = other.earlier;
    }
    if (other == null && instanceCount + list.count <= MAX_IN_FRAME) {
      list.first = instanceCount;
      list.earlier = lastPieces;
      lastPieces = list;
      instanceCount += list.count;
    }
  }

  /** Whether one of the scene's own instances has clusters to draw, once that was surveyed. */
  @Inline
  boolean shows(int number) {
    return (seen >> (number & 31) & 1) != 0
        && (scene.count <= 32 || seesItself(scene.instances[number]));
  }

  /** A level is drawn only as its pieces. */
  boolean seesItself(InstanceData instance) {
    return instance.pieces == null && sees(instance);
  }

  /** Takes in a range of depths, of which all from a third depth on may need the depth strip. */
  public void include(long from, long to, long fineFrom) {
    nearest = Math.min(nearest, from);
    nearestFine = Math.min(nearestFine, Math.max(from, Math.min(fineFrom, to)));
    far = Math.max(far, to);
  }

  /** Settles the near distance and the depth strip's range, once all has been taken in. */
  public void fitDepths() {
    int chosen = scene.camera.near;
    long start = chosen != 0 ? chosen : Math.min(far >> USUAL_DEPTH_BITS, USUAL_DEPTH_START);
    start = Math.max(start, far >> MAX_DEPTH_BITS);
    near = (int) Math.min(Math.max(nearest, chosen != 0 ? start : start >> 1), FARTHEST);
    start = orthographic ? near : Math.min(Math.max(start, nearestFine), FARTHEST);
    depthBits = 0;
    while (depthBits < MAX_EXTRA_BITS && (int) start >> depthBits + 1 >= near) {
      depthBits++;
    }
    far = Math.max(far, near + 1);
  }

  /** The 29-bit inverse depth of a depth, which in perspective must be positive. */
  public long inverseDepthOf(long depth) {
    if (orthographic) {
      return (far - depth) * ((1 << 29) - (1 << 21)) / (far - near) + (1 << 20);
    }
    return (long) near * ((1 << 29) - (1 << 20)) / depth;
  }

  /** Whether the frame might show an instance. */
  public boolean sees(InstanceData instance) {
    return instance.visible && seesSphere(instance.x, instance.y, instance.z, instance.radius());
  }

  /** Whether the frame might show any of a sphere. */
  public boolean seesSphere(int x, int y, int z, long radius) {
    CameraData camera = scene.camera;
    long depth = -camera.along(2, x, y, z);
    long ahead = orthographic ? fixedDepth : depth;
    int margin = (int) Math.min((radius >> 4) + (Math.abs(ahead) >> 16) + 4, Integer.MAX_VALUE);
    return depth + radius > 0
        && depth - radius < horizon
        && beyond(camera.along(0, x, y, z), ahead, acrossCos, acrossSin) < margin
        && beyond(camera.along(1, x, y, z), ahead, upCos, upSin) < margin
        && reaches(x, y, z, radius);
  }

  /** How far an instance is from the camera along its right, up or backward axis. */
  public long along(InstanceData instance, int axis) {
    return scene.camera.along(axis, instance.x, instance.y, instance.z);
  }

  /** Whether a sphere comes within {@link #FARTHEST} of the camera on every axis. */
  public boolean reaches(int x, int y, int z, long radius) {
    CameraData camera = scene.camera;
    int max = Math.max(size(x - camera.x), Math.max(size(y - camera.y), size(z - camera.z)));
    return max - radius < FARTHEST;
  }

  @Inline
  private static int size(int offset) {
    return offset ^ offset >> 31;
  }

  /** A sixteenth of the distance by which a point lies outside a pair of sides. */
  private static int beyond(long offset, long depth, int cos, int sin) {
    return Arithmetic.multiplyQ16((int) (Math.abs(offset) >> 2), cos)
        - Arithmetic.multiplyQ16((int) (depth >> 2), sin);
  }

  @NoInline
  private InstanceData piece(int number) {
    PieceList list = lastPieces;
    while (number < list.first) {
      list = list.earlier;
    }
    return list.pieces[number - list.first];
  }

  private int lightAlong(int axis) {
    Vector light = scene.toLight;
    if (!scene.lightFollowsCamera) {
      return axis == 0 ? light.x : axis == 1 ? light.y : light.z;
    }
    @Const short[] axes = scene.camera.axes;
    int row = 3 * axis;
    return light.x * axes[row] + light.y * axes[row + 1] + light.z * axes[row + 2]
        >> Orientation.BITS;
  }

  private void findSides(int zoom) {
    sidesZoom = zoom;
    int ahead = Fixed.multiply(zoom, height << 8);
    acrossCos = fraction(ahead, width << 8);
    acrossSin = fraction(width << 8, ahead);
    upCos = fraction(ahead, height << 8);
    upSin = fraction(height << 8, ahead);
  }

  /** One side of a right triangle over the longest, in Q14. */
  private static int fraction(int side, int other) {
    long squares = Arithmetic.multiplyLong(side, side) + Arithmetic.multiplyLong(other, other);
    return Fixed.divide(side, Fixed.isqrt(squares)) >> 2;
  }
}
