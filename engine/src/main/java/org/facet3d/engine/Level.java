package org.facet3d.engine;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Internal;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetData;
import org.facet3d.engine.asset.Layout;
import org.facet3d.engine.asset.LayoutFormat;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.PieceList;
import org.facet3d.engine.geometry.PieceSource;
import org.facet3d.engine.geometry.View;
import org.facet3d.math.Fixed;

/**
 * Draws an instance of a whole scene, which was converted as a level. Its pieces stay in flash, and
 * only those in view take RAM or time. Those beyond the end of the fog are left out.
 */
public final class Level implements PieceSource {
  /** The most pieces that can be in view at once. */
  public static final int MOST_IN_VIEW = 16384;

  final AssetData layout;
  final AssetData[] parts;

  /** Zero if the asset is damaged. */
  final int nodeCount;

  final FoundNode root;

  /** Two rotations, for a node to work out its place with. */
  final short[] undo = new short[9];

  final short[] turn = new short[9];

  private final int firstNode;
  private final int opening;
  private final AssetStatus status;

  /** What the nodes' instances show, since the level draws their pieces. */
  private final Asset nothing = new Asset();

  private final PieceWalk walk = new PieceWalk();
  private final int capacity;

  /** With one piece more than the capacity, which takes the next that is found. */
  private final PieceList shown;

  private final Instance[] owners;
  private int leftOut;

  /**
   * Makes an instance of a level draw. Scale it by the same amount along each axis, if at all.
   *
   * @param mostInView how many pieces a frame may show; beyond that, the farthest are left out
   */
  public Level(Instance instance, int mostInView) {
    layout = instance.data.asset;
    opening = layout.openings;
    root = new FoundNode(instance, FoundNode.ROOT);
    int partCount = Layout.partCount(layout);
    parts = new AssetData[partCount];
    for (int i = 0; i < partCount; i++) {
      parts[i] = new AssetData();
    }
    status = AssetStatus.values()[Layout.openParts(layout, parts)];
    nodeCount = status == AssetStatus.OK ? Layout.nodeCount(layout) : 0;
    firstNode = nodeCount == 0 ? 0 : Layout.part(layout, partCount);
    capacity = Fixed.clamp(mostInView, 0, Math.min(Layout.nodeCount(layout), MOST_IN_VIEW));
    shown = new PieceList(capacity + 1);
    owners = new Instance[capacity + 1];
    for (int i = 0; i <= capacity; i++) {
      shown.pieces[i] = new InstanceData(layout);
    }
    instance.level = this;
    instance.data.pieces = this;
  }

  /** Whether the level's parts and nodes are sound. If they are not, it shows nothing. */
  public AssetStatus status() {
    return status;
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
    int count = isCurrent() ? nodeCount : 0;
    int wanted = Layout.find(layout, firstNode, LayoutFormat.NODE_BYTES, count, name);
    FoundNode node = root;
    for (int number = 0; number <= wanted; ) {
      int end = Raw.s32(layout.bytes, record(number) + LayoutFormat.NODE_END);
      if (end > wanted && Raw.s32(layout.bytes, record(number) + LayoutFormat.NAME) != 0) {
        node = nodeAt(number, node);
      }
      number = end > wanted ? number + 1 : end;
    }
    return node == root ? null : node.instance;
  }

  @Internal
  @Override
  public void place(View view) {
    shown.count = 0;
    leftOut = 0;
    view.horizon = view.fogEnd != 0 ? view.fogEnd : view.horizon;
    walk.begin(this, view);
    while (isCurrent() && walk.next(shown.pieces[shown.count])) {
      InstanceData piece = shown.pieces[shown.count];
      if (view.sees(piece)) {
        owners[shown.count] = walk.owner();
        dress(piece, walk.owner().data);
        piece.showAll();
        Detail.coarsen(view, piece);
        keep(view);
      }
    }
    view.scene.takeIn(shown);
  }

  /**
   * The instance that one of the last frame's pieces moves with, or null if it is not this one's.
   */
  Instance ownerOf(InstanceData piece) {
    for (int i = 0; i < shown.count; i++) {
      if (shown.pieces[i] == piece) {
        return owners[i];
      }
    }
    return null;
  }

  /** False if the asset has been opened again since it was checked. */
  boolean isCurrent() {
    return opening == layout.openings;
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
    FoundNode before = root;
    while (before.next != null && before.next.number <= number) {
      before = before.next;
    }
    if (before.number == number) {
      return before;
    }
    FoundNode node = new FoundNode(new Instance(nothing), number);
    node.instance.level = this;
    node.next = before.next;
    before.next = node;
    node.stand(this, parent);
    new Attachment(node.instance).setParent(parent.instance);
    return node;
  }
}
