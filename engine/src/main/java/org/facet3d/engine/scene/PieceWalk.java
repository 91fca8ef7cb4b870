package org.facet3d.engine.scene;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.LayoutFormat;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Orientation;
import org.facet3d.engine.geometry.View;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/**
 * Goes through the pieces of a level that a view may show, or that come near a box. It goes down
 * the level's tree of spheres, once from the root and once from each node that a program may have
 * moved, so its time follows what it finds and not the level's size.
 */
@Internal
public final class PieceWalk {
  /** For rounding, in Q16. */
  private static final int MARGIN = 16;

  private NodeTree level;
  @Const private byte[] bytes;

  /** Null when the walk is for a box. */
  private View view;

  /** Null unless the walk is for one owner's pieces. */
  private InstanceData only;

  /** The box's middle and half sizes: in the scene, then along the level's axes from the origin. */
  private final int[] box = new int[6];

  private final int[] turnedBox = new int[6];

  /** The node whose descendants are being walked, and the next that walks its own. */
  private FoundNode owner;

  private FoundNode apart;
  private int number;
  private int end;

  /** The owner takes a point of the level to its position plus axes × scale × (point − origin). */
  private final short[] axes = new short[9];

  private final int[] origin = new int[3];
  private int scale;
  private final Vector center = new Vector();

  /** Starts on the visible pieces that a view may show. */
  public void begin(NodeTree level, View view) {
    this.level = level;
    this.view = view;
    bytes = level.layout.bytes;
    owner = null;
    only = null;
    number = 0;
    end = 0;
  }

  /**
   * Starts on the pieces near a box, or returns false if the level's asset has been opened again.
   *
   * @param only the level or node whose own pieces to take, solid or not; or null for all the solid
   *     ones
   * @param bounds the minimum x, y and z, then the maximum, before a radius is added
   */
  public boolean beginNear(NodeTree level, InstanceData only, @Const int[] bounds, int radius) {
    if (!level.isCurrent()) {
      return false;
    }
    begin(level, null);
    this.only = only;
    for (int axis = 0; axis < 3; axis++) {
      int half = bounds[3 + axis] - bounds[axis] >>> 1;
      box[axis] = bounds[axis] + half;
      box[3 + axis] = half + radius + MARGIN;
    }
    return true;
  }

  /** Gives an instance the next piece's asset and place, or returns false if there is none. */
  public boolean next(InstanceData piece) {
    do {
      while (number < end) {
        int node = level.record(number);
        while (apart != null && apart.number < number) {
          apart = apart.next;
        }
        boolean wanted = (apart == null || apart.number != number) && isWanted(node);
        number = wanted ? number + 1 : Raw.s32(bytes, node + LayoutFormat.NODE_END);
        int part = Raw.u16(bytes, node + LayoutFormat.NODE_PART);
        if (wanted && part != LayoutFormat.NO_PART) {
          piece.asset = level.parts[part];
          place(node, piece);
          return true;
        }
      }
    } while (nextOwner());
    return false;
  }

  /** What the last piece moves with: a node, or the level's root. */
  public FoundNode owner() {
    return owner;
  }

  private boolean nextOwner() {
    FoundNode next = owner == null ? level.root : owner.next;
    while (next != null && !isWanted(next)) {
      next = next.next;
    }
    if (next == null) {
      return false;
    }
    owner = next;
    apart = next.next;
    InstanceData data = next.data;
    if (next.number == FoundNode.ROOT) {
      number = 0;
      end = level.nodeCount;
      scale = data.largestScale();
      System.arraycopy(data.axes, 0, axes, 0, 9);
      for (int axis = 0; axis < 3; axis++) {
        origin[axis] = 0;
      }
    } else {
      followNode(data);
    }
    for (int axis = 0; view == null && axis < 3; axis++) {
      int x = box[0] - data.x;
      int y = box[1] - data.y;
      int z = box[2] - data.z;
      int half = (Math.abs(x) >> 11) + (Math.abs(y) >> 11) + (Math.abs(z) >> 11) + MARGIN;
      for (int row = 0; row < 3; row++) {
        half += Arithmetic.multiplyQ16(box[3 + row], Math.abs(axes[3 * row + axis]) + 2) << 2;
      }
      turnedBox[axis] = Orientation.along(axes, axis, x, y, z);
      turnedBox[3 + axis] = half;
    }
    return true;
  }

  private void followNode(InstanceData data) {
    number = owner.number;
    int node = level.record(number);
    end = Raw.s32(bytes, node + LayoutFormat.NODE_END);
    scale = Fixed.multiply(data.largestScale(), owner.levelRadius);
    for (int row = 0; row < 3; row++) {
      origin[row] = Raw.s32(bytes, node + LayoutFormat.NODE_ORIGIN + 4 * row);
      for (int column = 0; column < 3; column++) {
        axes[3 * row + column] = dot(data.axes, row, node + 6 * column, 2);
      }
    }
  }

  private boolean isWanted(FoundNode node) {
    InstanceData data = node.data;
    if (only != null ? only != data : !(view == null ? data.isSolid() : data.visible)) {
      return false;
    }
    if (node.number == FoundNode.ROOT) {
      return true;
    }
    int reach = Fixed.multiply(data.largestScale(), node.reach);
    if (view != null) {
      return view.seesSphere(data.x, data.y, data.z, reach);
    }
    return Math.abs(data.x - box[0]) - box[3] <= reach
        && Math.abs(data.z - box[2]) - box[5] <= reach;
  }

  private boolean isWanted(int node) {
    int radius = scaled(Raw.s32(bytes, node + LayoutFormat.NODE_RADIUS));
    if (view != null) {
      findCenter(node);
      return view.seesSphere(center.x, center.y, center.z, radius + (radius >> 9) + MARGIN);
    }
    for (int axis = 0; axis < 3; axis++) {
      if (Math.abs(offset(node, axis) - turnedBox[axis]) - turnedBox[3 + axis] > radius) {
        return false;
      }
    }
    return true;
  }

  private void place(int node, InstanceData piece) {
    if (view == null) {
      findCenter(node);
    }
    piece.x = center.x;
    piece.y = center.y;
    piece.z = center.z;
    piece.scaleX = scaled(Raw.s32(bytes, node + LayoutFormat.NODE_SCALE));
    piece.scaleY = scaled(Raw.s32(bytes, node + LayoutFormat.NODE_SCALE + 4));
    piece.scaleZ = scaled(Raw.s32(bytes, node + LayoutFormat.NODE_SCALE + 8));
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        piece.axes[3 * row + column] = dot(axes, row, node + 2 * column, 6);
      }
    }
  }

  private void findCenter(int node) {
    InstanceData data = owner.data;
    int x = offset(node, 0);
    int y = offset(node, 1);
    int z = offset(node, 2);
    center.set(
        data.x + Orientation.turned(axes, 0, x, y, z),
        data.y + Orientation.turned(axes, 1, x, y, z),
        data.z + Orientation.turned(axes, 2, x, y, z));
  }

  /** How far a node's centre is from the owner along one of the level's axes. */
  private int offset(int node, int axis) {
    return scaled(Raw.s32(bytes, node + LayoutFormat.NODE_CENTER + 4 * axis) - origin[axis]);
  }

  /** Takes a length from the level's radii to the scene's units. */
  private int scaled(int length) {
    return NodeTree.scaled(length, scale);
  }

  /** A matrix's row times three of a node's cosines, which lie some bytes apart. */
  private short dot(@Const short[] matrix, int row, int node, int step) {
    int at = node + LayoutFormat.NODE_AXES;
    int sum =
        matrix[3 * row] * Raw.s16(bytes, at)
            + matrix[3 * row + 1] * Raw.s16(bytes, at + step)
            + matrix[3 * row + 2] * Raw.s16(bytes, at + 2 * step);
    return (short) (sum + Orientation.ONE / 2 >> Orientation.BITS);
  }
}
