package org.facet3d.engine;

import org.facet3d.device.Internal;
import org.facet3d.engine.asset.AssetData;
import org.facet3d.engine.asset.Layout;
import org.facet3d.engine.geometry.ClusterRange;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.PieceList;
import org.facet3d.engine.geometry.PieceSource;
import org.facet3d.engine.geometry.View;
import org.facet3d.engine.scene.FoundNode;
import org.facet3d.engine.scene.NodeTree;
import org.facet3d.engine.scene.PieceWalk;
import org.facet3d.math.Fixed;

/**
 * Draws an instance of a whole scene, which was converted as a level. Its pieces stay in flash, and
 * only those in view take RAM or time. Those beyond the end of the fog are left out.
 */
public final class Level implements PieceSource {
  /** The maximum number of pieces that can be in view at once. */
  public static final int MAX_IN_VIEW = 16384;

  /** A found node with the instance that the program has for it, in a list. */
  private static final class Handle {
    final FoundNode node;
    final Instance instance;
    Handle next;

    Handle(FoundNode node, Instance instance) {
      this.node = node;
      this.instance = instance;
    }
  }

  private final NodeTree tree;
  private final Handle root;

  /** What the nodes' instances show, since the level draws their pieces. */
  private final Asset nothing = new Asset();

  private final PieceWalk walk = new PieceWalk();
  private final int capacity;

  /** With one piece more than the capacity, which takes the next that is found. */
  private final PieceList shown;

  private final FoundNode[] owners;
  private int leftOut;

  /**
   * Makes an instance of a level draw. Scale it by the same amount along each axis, if at all.
   *
   * @param maxInView how many pieces a frame may show; beyond that, the farthest are left out
   */
  public Level(Instance instance, int maxInView) {
    AssetData layout = instance.data.asset;
    tree = new NodeTree(instance.data);
    root = new Handle(tree.root, instance);
    capacity = Fixed.clamp(maxInView, 0, Math.min(Layout.nodeCount(layout), MAX_IN_VIEW));
    shown = new PieceList(capacity + 1);
    owners = new FoundNode[capacity + 1];
    for (int i = 0; i <= capacity; i++) {
      shown.pieces[i] = new InstanceData(layout);
      shown.pieces[i].chosen = new ClusterRange();
    }
    instance.level = this;
    instance.data.pieces = this;
  }

  /** Whether the level's parts and nodes are sound. If they are not, it shows nothing. */
  public AssetStatus status() {
    return AssetStatus.values()[tree.status];
  }

  /** The instance that places, shades and hides the whole level. */
  public Instance instance() {
    return root.instance;
  }

  /** How many pieces the last frame had in view, with any that it had no room for. */
  public int piecesInView() {
    return shown.count + leftOut;
  }

  /**
   * The first node with a name, or null if there is none. Find nodes at start-up, once the level
   * has its scale. The instance hangs from the named node above it, or from the level's, and must
   * not be added to the scene. To move, turn or hide it does so to all below it. A node without a
   * mesh serves as a marker.
   */
  public Instance node(String name) {
    int wanted = tree.find(name);
    FoundNode node = tree.root;
    for (int number = 0; number <= wanted; ) {
      int end = tree.end(number);
      if (end > wanted && tree.isNamed(number)) {
        node = nodeAt(number, node);
      }
      number = end > wanted ? number + 1 : end;
    }
    return node == tree.root ? null : instanceOf(node);
  }

  @Internal
  @Override
  public void place(View view) {
    shown.count = 0;
    leftOut = 0;
    view.horizon = view.fogEnd != 0 ? view.fogEnd : view.horizon;
    walk.begin(tree, view);
    while (tree.isCurrent() && walk.next(shown.pieces[shown.count])) {
      InstanceData piece = shown.pieces[shown.count];
      if (view.sees(piece)) {
        owners[shown.count] = walk.owner();
        dress(piece, walk.owner().data);
        piece.chosen.choose(view, piece, false);
        Detail.coarsen(view, piece, piece.chosen);
        keep(view);
      }
    }
    view.takeIn(shown);
  }

  /**
   * The instance that one of the last frame's pieces moves with, or null if it is not this one's.
   */
  Instance ownerOf(InstanceData piece) {
    for (int i = 0; i < shown.count; i++) {
      if (shown.pieces[i] == piece) {
        return instanceOf(owners[i]);
      }
    }
    return null;
  }

  /** What a walk through its pieces reads. */
  @Internal
  public NodeTree tree() {
    return tree;
  }

  /** The instance of one of its found nodes, or of its root. */
  @Internal
  public Instance instanceOf(FoundNode node) {
    Handle handle = root;
    while (handle.node != node) {
      handle = handle.next;
    }
    return handle.instance;
  }

  private void dress(InstanceData piece, InstanceData owner) {
    InstanceData whole = root.instance.data;
    piece.shading = whole.shading;
    piece.filled = whole.filled;
    piece.lineColor = whole.lineColor;
    piece.fillColor = whole.fillColor;
    piece.tint = owner.tint != -1 ? owner.tint : whole.tint;
    piece.matcap = owner.matcap != null ? owner.matcap : whole.matcap;
    piece.shine = owner.shine != 0 ? owner.shine : whole.shine;
  }

  /** Counts the piece after the last; or if there is no room, has it replace a farther one. */
  private void keep(View view) {
    if (shown.count < capacity) {
      shown.count++;
      return;
    }
    leftOut++;
    int farthest = 0;
    long max = Long.MIN_VALUE;
    for (int i = 0; i <= capacity; i++) {
      long depth = -view.along(shown.pieces[i], 2) - shown.pieces[i].largestScale();
      if (depth > max) {
        max = depth;
        farthest = i;
      }
    }
    InstanceData dropped = shown.pieces[farthest];
    shown.pieces[farthest] = shown.pieces[capacity];
    shown.pieces[capacity] = dropped;
    owners[farthest] = owners[capacity];
  }

  /** The node with a number, made if need be to hang from a parent. */
  private FoundNode nodeAt(int number, FoundNode parent) {
    FoundNode before = tree.foundUpTo(number);
    if (before.number == number) {
      return before;
    }
    Instance instance = new Instance(nothing);
    instance.level = this;
    FoundNode node = new FoundNode(instance.data, number);
    node.next = before.next;
    before.next = node;
    Handle handle = new Handle(node, instance);
    handle.next = root.next;
    root.next = handle;
    node.stand(tree, parent, root.instance.anchor);
    new Attachment(instance).setParent(instanceOf(parent));
    return node;
  }
}
