package org.facet3d.engine.scene;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetData;
import org.facet3d.engine.asset.Layout;
import org.facet3d.engine.asset.LayoutFormat;
import org.facet3d.engine.geometry.InstanceData;

/** A level's meshes and nodes, which stay in flash, and those nodes that a program has found. */
@Internal
public final class NodeTree {
  public final FoundNode root;

  /** What the check of the level gave, numbered as in {@code AssetStatus}: 0 if it is sound. */
  public final int status;

  final AssetData layout;
  final AssetData[] parts;

  /** Zero if the asset is damaged. */
  final int nodeCount;

  /** Two rotations, for a node to work out its place with. */
  final short[] undo = new short[9];

  final short[] turn = new short[9];

  private final int firstNode;
  private final int opening;

  /** Checks the asset of a level's instance, and opens its meshes. */
  public NodeTree(InstanceData level) {
    layout = level.asset;
    opening = layout.openings;
    root = new FoundNode(level, FoundNode.ROOT);
    int partCount = Layout.partCount(layout);
    parts = new AssetData[partCount];
    for (int i = 0; i < partCount; i++) {
      parts[i] = new AssetData();
    }
    status = Layout.openParts(layout, parts);
    nodeCount = status == 0 ? Layout.nodeCount(layout) : 0;
    firstNode = nodeCount == 0 ? 0 : Layout.part(layout, partCount);
  }

  /** False if the asset has been opened again since it was checked. */
  public boolean isCurrent() {
    return opening == layout.openings;
  }

  /** The number of the first node with a name, or -1. */
  public int find(String name) {
    int count = isCurrent() ? nodeCount : 0;
    return Layout.find(layout, firstNode, LayoutFormat.NODE_BYTES, count, name);
  }

  /** The number after those of a node and all below it. */
  public int end(int number) {
    return Raw.s32(layout.bytes, record(number) + LayoutFormat.NODE_END);
  }

  /** Whether a node has a name. */
  public boolean isNamed(int number) {
    return Raw.s32(layout.bytes, record(number) + LayoutFormat.NAME) != 0;
  }

  /** The last found node whose number is at most this, which may be the root. */
  public FoundNode foundUpTo(int number) {
    FoundNode before = root;
    while (before.next != null && before.next.number <= number) {
      before = before.next;
    }
    return before;
  }

  /** The address of a node's record. */
  int record(int number) {
    return firstNode + number * LayoutFormat.NODE_BYTES;
  }

  /** Takes a node's length to the units in which the level has some radius. */
  static int scaled(int length, int radius) {
    long half = 1 << LayoutFormat.LENGTH_BITS - 1;
    return (int) (Arithmetic.multiplyLong(length, radius) + half >> LayoutFormat.LENGTH_BITS);
  }
}
