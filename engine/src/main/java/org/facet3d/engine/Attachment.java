package org.facet3d.engine;

import org.facet3d.device.Const;
import org.facet3d.device.Internal;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Orientation;
import org.facet3d.math.Vector;

/**
 * Lets an instance have a parent, which it then moves, turns and hides with. The instance's own
 * position and rotation count from the parent's position and along its axes. The parent's scale
 * changes nothing, so lengths stay those of the scene.
 */
public final class Attachment implements Instance.Family {
  private final Instance child;
  private Instance parent;
  private Attachment nextSibling;

  /** The child's place in its parent. */
  private final Vector position = new Vector();

  private final short[] axes = new short[9];
  private boolean visible;

  /** Whether the position is in the coordinates of the parent's model, and so scales with it. */
  private boolean inModel;

  private final Vector scratch = new Vector();

  /** Prepares an instance, with no parent yet. Make at most one for each instance. */
  public Attachment(Instance child) {
    this.child = child;
    if (child.attachment != null) {
      child.attachment.setParent(null);
    }
    child.attachment = this;
    child.family = this;
  }

  /**
   * Hangs the instance from a parent, with the position and rotation that it has been given. With
   * null it is let go, and stays where it is in the scene. A parent that hangs from the instance is
   * refused, and changes nothing.
   */
  public void setParent(Instance parent) {
    for (Instance above = parent; above != null; above = parentOf(above)) {
      if (above == child) {
        return;
      }
    }
    if (child.attachment != this) {
      return;
    }
    if (parent != null) {
      beginChange(child);
    } else if (this.parent != null) {
      child.data.visible = visible;
    }
    leaveParent();
    if (parent != null) {
      this.parent = parent;
      nextSibling = parent.firstChild;
      parent.firstChild = this;
      parent.family = this;
      endChange(child);
    } else {
      child.locate(scratch);
      child.setPosition(scratch.x, scratch.y, scratch.z);
    }
  }

  /** The parent, or null. */
  public Instance parent() {
    return parent;
  }

  /** Has the position be in the coordinates of the parent's model, where its radius is 1. */
  @Internal
  public void placeInModel() {
    inModel = true;
  }

  @Internal
  @Override
  public void beginChange(Instance instance) {
    if (parentOf(instance) != null) {
      Attachment own = instance.attachment;
      InstanceData data = instance.data;
      data.x = own.position.x;
      data.y = own.position.y;
      data.z = own.position.z;
      data.visible = own.visible;
      System.arraycopy(own.axes, 0, data.axes, 0, 9);
    }
  }

  @Internal
  @Override
  public void endChange(Instance instance) {
    if (parentOf(instance) != null) {
      Attachment own = instance.attachment;
      InstanceData data = instance.data;
      own.position.set(data.x, data.y, data.z);
      own.visible = data.visible;
      System.arraycopy(data.axes, 0, own.axes, 0, 9);
      own.follow();
    }
    Attachment next = instance.firstChild;
    while (next != null) {
      next.follow();
      next = next.after(instance);
    }
  }

  private static Instance parentOf(Instance instance) {
    return instance.attachment == null ? null : instance.attachment.parent;
  }

  /** The next of all that hang from a root, with parents before their children, or null. */
  private Attachment after(Instance root) {
    if (child.firstChild != null) {
      return child.firstChild;
    }
    Attachment at = this;
    while (at.nextSibling == null && at.parent != root) {
      at = at.parent.attachment;
    }
    return at.nextSibling;
  }

  private void leaveParent() {
    if (parent == null) {
      return;
    }
    if (parent.firstChild == this) {
      parent.firstChild = nextSibling;
    } else {
      Attachment before = parent.firstChild;
      while (before.nextSibling != this) {
        before = before.nextSibling;
      }
      before.nextSibling = nextSibling;
    }
    parent = null;
  }

  private void follow() {
    InstanceData data = child.data;
    @Const short[] above = parent.data.axes;
    if (inModel) {
      scratch.copy(position);
      parent.toWorld(scratch);
    } else {
      parent.locate(scratch);
      scratch.x += Orientation.turned(above, 0, position.x, position.y, position.z);
      scratch.y += Orientation.turned(above, 1, position.x, position.y, position.z);
      scratch.z += Orientation.turned(above, 2, position.x, position.y, position.z);
    }
    data.x = scratch.x;
    data.y = scratch.y;
    data.z = scratch.z;
    data.visible = visible && parent.data.visible;
    Orientation.multiply(above, axes, data.axes);
  }
}
