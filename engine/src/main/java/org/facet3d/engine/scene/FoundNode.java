package org.facet3d.engine.scene;

import org.facet3d.device.Const;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.LayoutFormat;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Orientation;

/** A node of a level that a program has asked for, or the level's root. */
@Internal
public final class FoundNode {
  /** In place of a number. */
  static final int ROOT = -1;

  public final InstanceData data;
  public final int number;

  /** The next of these in the order of their numbers, in which descendants follow at once. */
  public FoundNode next;

  /** The level's radius in the instance's own units, in Q16. */
  int levelRadius;

  /** Nothing of it lies farther from the instance's origin, in those units. */
  int reach;

  /** Pairs a node, by its number, with the instance that places it. */
  public FoundNode(InstanceData data, int number) {
    this.data = data;
    this.number = number;
  }

  /**
   * Gives it the place that it has at rest within a parent.
   *
   * @param anchor that of the level's instance, or null
   */
  public void stand(NodeTree level, FoundNode parent, Anchor anchor) {
    @Const byte[] bytes = level.layout.bytes;
    levelRadius = level.root.data.largestScale();
    int at = level.record(number);
    int far = Raw.s32(bytes, at + LayoutFormat.NODE_RADIUS);
    for (int axis = 0; axis < 3; axis++) {
      int center = Raw.s32(bytes, at + LayoutFormat.NODE_CENTER + 4 * axis);
      far += Math.abs(center - origin(level, axis));
    }
    reach = NodeTree.scaled(far + (far >> 8), levelRadius) + 16;

    // Rows of the parent's axes, so that multiplying by them undoes its rotation.
    short[] undo = level.undo;
    short[] axes = level.turn;
    for (int i = 0; i < 9; i++) {
      undo[i] = parent.cosine(level, i % 3 * 3 + i / 3);
      axes[i] = cosine(level, i);
    }
    Orientation.multiply(undo, axes, data.axes);
    int x = offsetFrom(level, parent, anchor, 0);
    int y = offsetFrom(level, parent, anchor, 1);
    int z = offsetFrom(level, parent, anchor, 2);
    data.x = Orientation.turned(undo, 0, x, y, z);
    data.y = Orientation.turned(undo, 1, x, y, z);
    data.z = Orientation.turned(undo, 2, x, y, z);
  }

  /** How far it lies from a parent at rest, along one of the level's axes. */
  private int offsetFrom(NodeTree level, FoundNode parent, Anchor anchor, int axis) {
    int offset = NodeTree.scaled(origin(level, axis) - parent.origin(level, axis), levelRadius);
    return parent.number == ROOT && anchor != null ? offset + anchor.toCenter(axis) : offset;
  }

  private int origin(NodeTree level, int axis) {
    return number == ROOT
        ? 0
        : Raw.s32(level.layout.bytes, level.record(number) + LayoutFormat.NODE_ORIGIN + 4 * axis);
  }

  private short cosine(NodeTree level, int index) {
    if (number == ROOT) {
      return (short) (index % 4 == 0 ? Orientation.ONE : 0);
    }
    int at = level.record(number) + LayoutFormat.NODE_AXES + 2 * index;
    return (short) Raw.s16(level.layout.bytes, at);
  }
}
