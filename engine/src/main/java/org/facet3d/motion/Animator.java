package org.facet3d.motion;

import org.facet3d.device.Angle;
import org.facet3d.device.Const;
import org.facet3d.device.Internal;
import org.facet3d.device.Q16;
import org.facet3d.device.Raw;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Viewer;
import org.facet3d.engine.scene.Framing;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/**
 * Plays an asset's clips, and lets code turn its nodes and set its morph weights.
 *
 * <p>Clips, nodes and morphs are numbered from 0, and looking for a name that is not there gives
 * {@link #NONE}. Every call accepts any number: one that names nothing does no harm, so the same
 * code works with a model that has no clips.
 */
public final class Animator {
  /** No clip, node or morph. As a clip, it is the rest pose. */
  public static final int NONE = -1;

  /** Marks a morph whose weight comes from the clips. */
  private static final int FROM_CLIPS = Integer.MIN_VALUE;

  /** A clip's outline is taken from this many poses. */
  private static final int OUTLINE_POSES = 24;

  private final Instance instance;
  private final Rig rig;
  private final AnimatedPose pose;
  private final int[] frames;
  private final int[] chosenWeights;

  /** Yaw, pitch and roll for each node. */
  private final short[] turns;

  private final boolean[] hidden;
  private final int[] scratch = new int[12];
  private final NodeTransform transform;
  private Joint lastJoint;
  private Followers followers;
  private Playhead playing;
  private Playhead fading;
  private int fadeElapsed;
  private int fadeLength;
  private int speed = Fixed.ONE;
  private boolean paused;
  private boolean stale = true;

  /** Takes charge of an instance, whose asset must be open, and starts in the rest pose. */
  public Animator(Instance instance) {
    this.instance = instance;
    rig = new Rig(instance.asset());
    pose = new AnimatedPose(instance.asset().data(), rig, this);
    frames = new int[12 * rig.frameCount];
    chosenWeights = new int[rig.morphCount];
    turns = new short[3 * rig.nodeCount];
    hidden = new boolean[rig.nodeCount];
    transform = new NodeTransform(rig);
    playing = new Playhead(rig);
    fading = new Playhead(rig);
    for (int i = 0; i < rig.morphCount; i++) {
      chosenWeights[i] = FROM_CLIPS;
    }
    shareWith(instance);
  }

  /** Gives another instance of the same asset this pose too, at no cost in RAM. */
  public void shareWith(Instance other) {
    other.setPose(pose);
  }

  /** Whether the asset's animation data failed its checks. The model is then drawn at rest. */
  public boolean isDamaged() {
    return rig.damaged;
  }

  /** How many clips the asset has. */
  public int clipCount() {
    return rig.clipCount;
  }

  /** The number of the first clip with this name, or {@link #NONE}. */
  public int findClip(String name) {
    return rig.find(rig.clip(0), RigFormat.CLIP_SIZE, rig.clipCount, name);
  }

  /** A clip's name, which is empty if it has none. */
  public String clipName(int clip) {
    return isBelow(clip, rig.clipCount) ? rig.name(rig.clip(clip)) : "";
  }

  /** A clip's length in milliseconds. */
  public int duration(int clip) {
    return isBelow(clip, rig.clipCount) ? rig.milliseconds(clip) : 0;
  }

  /** Plays a clip from its start, or from its end if the speed is negative, and ends any pause. */
  public void play(int clip) {
    playing.start(clip, speed < 0);
    fadeLength = 0;
    paused = false;
    change();
  }

  /** Plays the clip with this name, and says whether there is one. If not, nothing changes. */
  public boolean playNamed(String name) {
    int clip = findClip(name);
    if (clip != NONE) {
      play(clip);
    }
    return clip != NONE;
  }

  /**
   * Starts a clip and blends into it over some milliseconds, while the old one plays on. Asking for
   * the clip that already plays changes nothing, so an app may ask in every frame.
   */
  public void crossFade(int clip, int milliseconds) {
    if ((isBelow(clip, rig.clipCount) ? clip : NONE) == playing.clip) {
      return;
    }
    int fraction = fadeFraction();
    boolean turnsBack = fraction < Fixed.ONE && clip == fading.clip;
    boolean looping = playing.looping;
    // Only two clips blend, so a fade that is cut short drops the one that shows less.
    if (turnsBack || fraction >= Fixed.HALF) {
      Playhead spare = fading;
      fading = playing;
      playing = spare;
    }
    playing.looping = looping;
    fadeLength = Math.max(0, milliseconds);
    if (turnsBack) {
      fadeElapsed = Fixed.multiply(fadeLength, Fixed.ONE - fraction);
    } else {
      fadeElapsed = 0;
      playing.start(clip, speed < 0);
    }
    paused = false;
    change();
  }

  /** The clip that plays or is fading in, or {@link #NONE}. */
  public int clip() {
    return playing.clip;
  }

  /** Whether this clip and later ones repeat, as they do at first, or stop at their end. */
  public void setLooping(boolean looping) {
    playing.looping = looping;
  }

  /** Sets the speed in Q16: 65536 is as authored, and a negative speed plays in reverse. */
  public void setSpeed(@Q16 int speed) {
    this.speed = speed;
  }

  /** Holds the clip and any fade still, or lets them go on. */
  public void setPaused(boolean paused) {
    this.paused = paused;
  }

  /** Goes to a time in milliseconds. A looping clip wraps it; any other stops at its ends. */
  public void seek(int milliseconds) {
    playing.seek(milliseconds);
    change();
  }

  /**
   * Has the viewer of this instance frame it by its outline all through the present clip. That
   * takes about as long as drawing a few frames.
   */
  public void fitClip(Viewer viewer) {
    outlineClip(viewer.framing());
  }

  /** Makes a framing hold the instance all through the present clip. */
  @Internal
  public void outlineClip(Framing framing) {
    int time = time();
    int last = Math.max(duration(clip()) - 1, 0);
    framing.clear();
    for (int i = last == 0 ? OUTLINE_POSES : 0; i <= OUTLINE_POSES; i++) {
      seek(last / OUTLINE_POSES * i + last % OUTLINE_POSES * i / OUTLINE_POSES);
      framing.include(instance.data());
    }
    seek(time);
  }

  /** The time within the clip, in milliseconds. */
  public int time() {
    return playing.time;
  }

  /** Whether a clip that does not loop has reached its end, or no clip plays. */
  public boolean isFinished() {
    return playing.clip == NONE
        || !playing.looping && playing.time == (speed < 0 ? 0 : playing.duration);
  }

  /** Lets the milliseconds since the last frame pass. */
  public void advance(int milliseconds) {
    if (paused || milliseconds <= 0 || playing.clip == NONE && fadeElapsed >= fadeLength) {
      return;
    }
    playing.advance(milliseconds, speed);
    if (fadeElapsed < fadeLength) {
      fading.advance(milliseconds, speed);
      fadeElapsed += Math.min(milliseconds, fadeLength - fadeElapsed);
    }
    change();
  }

  /** How many nodes and joints the asset has that can be found or that move. */
  public int nodeCount() {
    return rig.nodeCount;
  }

  /** A node's name, which is empty if it has none. */
  public String nodeName(int node) {
    return isBelow(node, rig.nodeCount) ? rig.name(rig.node(node)) : "";
  }

  /** The number of the first node or joint with this name, or {@link #NONE}. */
  public int findNode(String name) {
    return rig.find(rig.node(0), RigFormat.NODE_SIZE, rig.nodeCount, name);
  }

  /**
   * Turns a node, with all that hangs from it, away from where the clip or the rest pose has it: by
   * yaw about its own y axis, then pitch about x, then roll about z. The turn lasts until the next
   * call for this node.
   */
  public void turnNode(int node, @Angle int yaw, @Angle int pitch, @Angle int roll) {
    if (isBelow(node, rig.nodeCount)) {
      turns[3 * node] = (short) yaw;
      turns[3 * node + 1] = (short) pitch;
      turns[3 * node + 2] = (short) roll;
      change();
    }
  }

  /**
   * Shows or hides a node, with all that hangs from it. What a hidden joint moves of a skin shrinks
   * into that joint.
   */
  public void setNodeVisible(int node, boolean visible) {
    if (isBelow(node, rig.nodeCount)) {
      hidden[node] = !visible;
      stale = true;
    }
  }

  /** Gives a node's origin now, in the scene's coordinates; for no node, the instance's centre. */
  public void locateNode(int node, Vector result) {
    NodeTransform.originOf(frameOf(node), result);
    instance.toWorld(result);
  }

  /**
   * Makes an instance that shows nothing and stays on a node, with its position and axes, to be the
   * parent of what the node holds. For no node it stays at the model's centre. Ask at start-up.
   */
  public Instance joint(int node) {
    lastJoint = new Joint(this, instance, node, lastJoint);
    followers = lastJoint;
    return lastJoint.instance;
  }

  /** How many morph targets the asset has, over all its meshes. */
  public int morphCount() {
    return rig.morphCount;
  }

  /** The number of the first morph target with this name, or {@link #NONE}. */
  public int findMorph(String name) {
    return rig.find(rig.morph(0), RigFormat.MORPH_SIZE, rig.morphCount, name);
  }

  /** Like {@link #findMorph}, among the targets of one node's mesh. */
  public int findMorphOfNode(int node, String name) {
    for (int i = 0; i < rig.morphCount; i++) {
      int morph = rig.morph(i);
      if (Raw.s32(rig.bytes, morph + RigFormat.MORPH_NODE) == node && rig.isNamed(morph, name)) {
        return i;
      }
    }
    return NONE;
  }

  /**
   * Sets a morph's Q16 weight, which overrides the clips until {@link #releaseMorph}. It is kept
   * from 0 to 1, or within the range of the model's clips if that is wider.
   */
  public void setMorphWeight(int morph, @Q16 int weight) {
    if (isBelow(morph, rig.morphCount)) {
      chosenWeights[morph] = weight;
      stale = true;
    }
  }

  /** Gives a morph's weight back to the clips. */
  public void releaseMorph(int morph) {
    setMorphWeight(morph, FROM_CLIPS);
  }

  /** A morph's Q16 weight now. */
  @Q16
  public int morphWeight(int morph) {
    if (!isBelow(morph, rig.morphCount)) {
      return 0;
    }
    int weight = chosenWeights[morph];
    if (weight == FROM_CLIPS) {
      weight = sampleWeight(morph, playing);
      if (fadeElapsed < fadeLength) {
        weight = Fixed.mix(sampleWeight(morph, fading), weight, fadeFraction());
      }
    }
    return rig.limitWeight(morph, weight);
  }

  /** Writes the bones and the weights' changes from rest, unless they are the same as last time. */
  boolean pose(int[] bones, int[] weights) {
    if (!stale) {
      return false;
    }
    stale = false;
    poseNodes(bones);
    for (int i = 0; i < rig.morphCount; i++) {
      weights[i] = morphWeight(i) - rig.restWeight(i);
    }
    return true;
  }

  /** A node's frame now, or the identity for no node. It holds until the next call. */
  @Const
  int[] frameOf(int node) {
    System.arraycopy(NodeTransform.IDENTITY, 0, scratch, 0, 12);
    // Frames are not kept, to save RAM, so go down from the root again.
    int fraction = fadeFraction();
    int done = NONE;
    while (done != node && isBelow(node, rig.nodeCount)) {
      int next = node;
      while (rig.parent(next) != done) {
        next = rig.parent(next);
      }
      sampleNode(next, fraction);
      transform.compose(next, scratch, 0, scratch, 0);
      done = next;
    }
    return scratch;
  }

  private void change() {
    stale = true;
    if (followers != null) {
      followers.follow();
    }
  }

  private void poseNodes(int[] bones) {
    int fraction = fadeFraction();
    int bone = 0;
    for (int node = 0; node < rig.nodeCount; node++) {
      int parent = rig.parent(node);
      int at = 12 * rig.frame(node);
      sampleNode(node, fraction);
      if (parent == NONE) {
        transform.compose(node, NodeTransform.IDENTITY, 0, frames, at);
      } else {
        transform.compose(node, frames, 12 * rig.frame(parent), frames, at);
      }
      if (hidden[node]) {
        NodeTransform.collapse(frames, at);
      }
      for (int end = rig.bonesEnd(node); bone < end; bone++) {
        transform.bind(bone, frames, at, bones);
      }
    }
  }

  private void sampleNode(int node, int fraction) {
    transform.sample(node, playing);
    if (fraction != Fixed.ONE) {
      transform.blend(node, fading, fraction);
    }
    if ((turns[3 * node] | turns[3 * node + 1] | turns[3 * node + 2]) != 0) {
      transform.turn(1, turns[3 * node]);
      transform.turn(0, turns[3 * node + 1]);
      transform.turn(2, turns[3 * node + 2]);
    }
  }

  private int sampleWeight(int morph, Playhead playhead) {
    scratch[0] = rig.restWeight(morph);
    playhead.sample(rig.nodeCount * RigFormat.SLOTS_PER_NODE + morph, scratch, 0);
    return scratch[0];
  }

  /** How much of the pose comes from the clip that plays, in Q16. */
  private int fadeFraction() {
    return fadeElapsed < fadeLength
        ? Playhead.fractionQ15(fadeElapsed, fadeLength) << 1
        : Fixed.ONE;
  }

  private static boolean isBelow(int number, int count) {
    return number >= 0 && number < count;
  }
}
