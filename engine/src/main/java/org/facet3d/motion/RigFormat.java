package org.facet3d.motion;

import org.facet3d.device.Internal;

/**
 * The layout of an asset's rig section: record sizes and the offsets of fields, in bytes. The
 * manual's page on the asset format gives their meaning.
 */
@Internal
public final class RigFormat {
  public static final int MAX_NODES = 4096;
  public static final int MAX_BONES = 4096;
  public static final int MAX_MORPHS = 4096;
  public static final int MAX_CLIPS = 4096;
  public static final int MAX_MILLISECONDS = 1 << 26;
  public static final int MAX_TICK_SHIFT = 4;

  public static final int NODE_COUNT = 0;
  public static final int BONE_COUNT = 2;
  public static final int MORPH_COUNT = 4;
  public static final int CLIP_COUNT = 6;
  public static final int TRACK_COUNT = 8;
  public static final int FRAME_COUNT = 10;
  public static final int HEADER_SIZE = 12;

  /** Nodes, morphs and clips all start with the offset of their name. */
  public static final int NAME = 0;

  public static final int NODE_PARENT = 4;
  public static final int NODE_FRAME = 6;
  public static final int NODE_BONES_END = 8;
  public static final int NODE_TRANSLATION_BITS = 10;
  public static final int NODE_SCALE_BITS = 11;
  public static final int NODE_TRANSLATION = 12;
  public static final int NODE_ROTATION = 24;
  public static final int NODE_SCALE = 40;
  public static final int NODE_SIZE = 52;

  public static final int BONE_BITS = 48;
  public static final int BONE_SKINS = 50;
  public static final int BONE_BOX = 52;
  public static final int BONE_SIZE = 64;

  public static final int MORPH_WEIGHT = 4;
  public static final int MORPH_MIN = 8;
  public static final int MORPH_MAX = 12;
  public static final int MORPH_NODE = 16;
  public static final int MORPH_SIZE = 20;

  public static final int CLIP_MILLISECONDS = 4;
  public static final int CLIP_TICK_SHIFT = 8;
  public static final int CLIP_SIZE = 12;

  public static final int TRACK_DATA = 0;
  public static final int TRACK_KEY_COUNT = 4;
  public static final int TRACK_WIDTH = 8;
  public static final int TRACK_VALUE_SHIFT = 9;
  public static final int TRACK_TIME_SIZE = 10;
  public static final int TRACK_STEPS = 11;
  public static final int TRACK_SIZE = 12;

  /** A clip has three slots for each node, in this order, and then one for each morph. */
  public static final int SLOT_TRANSLATION = 0;

  public static final int SLOT_ROTATION = 1;
  public static final int SLOT_SCALE = 2;
  public static final int SLOTS_PER_NODE = 3;

  /** Stands in a slot that the clip leaves at rest. */
  public static final int NO_TRACK = 0xFFFF;

  /** The fraction bits of a quaternion. */
  public static final int ROTATION_BITS = 30;

  /** The most fraction bits that a translation, scale or bind matrix may have. */
  public static final int MAX_BITS = 30;

  private RigFormat() {}
}
