package org.facet3d.motion;

import org.facet3d.device.Const;
import org.facet3d.device.Raw;
import org.facet3d.engine.Asset;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.Names;
import org.facet3d.math.Fixed;

/**
 * The tables of an asset's rig section, read in place. A section that is absent or damaged reads as
 * one with empty tables.
 */
final class Rig {
  @Const final byte[] bytes;
  int nodeCount;
  int boneCount;
  int morphCount;
  int clipCount;
  int frameCount;
  final boolean damaged;

  private final int start;
  private final int length;
  private int trackCount;

  // Where each table begins, in bytes from the start of the section.
  private int bones;
  private int morphs;
  private int clips;
  private int tracks;
  private int slots;

  Rig(Asset asset) {
    bytes = asset.bytes();
    length = asset.sectionLength(AssetFormat.SECTION_MOTION);
    start = length == 0 ? 0 : Raw.address(bytes, asset.sectionOffset(AssetFormat.SECTION_MOTION));
    damaged =
        length != 0
            && !(readHeader()
                && areNodesSound()
                && areClipsSound()
                && DeformCheck.areClustersSound(asset, boneCount, morphCount));
    if (damaged) {
      nodeCount = 0;
      boneCount = 0;
      morphCount = 0;
      clipCount = 0;
      frameCount = 0;
    }
  }

  int node(int number) {
    return start + RigFormat.HEADER_SIZE + number * RigFormat.NODE_SIZE;
  }

  int bone(int number) {
    return start + bones + number * RigFormat.BONE_SIZE;
  }

  int morph(int number) {
    return start + morphs + number * RigFormat.MORPH_SIZE;
  }

  int clip(int number) {
    return start + clips + number * RigFormat.CLIP_SIZE;
  }

  int track(int number) {
    return start + tracks + number * RigFormat.TRACK_SIZE;
  }

  /** The address of the data of the track at an address. */
  int trackData(int track) {
    return start + Raw.s32(bytes, track + RigFormat.TRACK_DATA);
  }

  /** The number of the track with which a clip drives a slot, or {@code NO_TRACK}. */
  int trackOf(int clip, int slot) {
    return Raw.u16(bytes, start + slots + 2 * (clip * slotCount() + slot));
  }

  int parent(int node) {
    return Raw.s16(bytes, node(node) + RigFormat.NODE_PARENT);
  }

  /** Where a node's frame is kept until its last child has used it. */
  int frame(int node) {
    return Raw.u16(bytes, node(node) + RigFormat.NODE_FRAME);
  }

  /** A node's bones are those before this one that belong to no earlier node. */
  int bonesEnd(int node) {
    return Raw.u16(bytes, node(node) + RigFormat.NODE_BONES_END);
  }

  int milliseconds(int clip) {
    return Raw.s32(bytes, clip(clip) + RigFormat.CLIP_MILLISECONDS);
  }

  int restWeight(int morph) {
    return Raw.s32(bytes, morph(morph) + RigFormat.MORPH_WEIGHT);
  }

  /** A weight, kept within the range for which the importer left room. */
  int limitWeight(int morph, int weight) {
    int min = Raw.s32(bytes, morph(morph) + RigFormat.MORPH_MIN);
    return Fixed.clamp(weight, min, Raw.s32(bytes, morph(morph) + RigFormat.MORPH_MAX));
  }

  /** Whether the record at an address has a name, and it is this one. */
  boolean isNamed(int record, String name) {
    int offset = Raw.s32(bytes, record + RigFormat.NAME);
    return offset >= 0
        && offset < length
        && Names.matches(bytes, start + offset, length - offset, name);
  }

  /** The name of the record at an address. It is empty if there is none, or if it has no end. */
  String name(int record) {
    int offset = Raw.s32(bytes, record + RigFormat.NAME);
    for (int at = offset; at >= 0 && at < length; at++) {
      if (Raw.u8(bytes, start + at) == 0) {
        return Raw.text(bytes, start + offset);
      }
    }
    return "";
  }

  /** The number of the first record with a name in the table at an address, or -1. */
  int find(int table, int recordSize, int count, String name) {
    for (int i = 0; i < count; i++) {
      if (isNamed(table + i * recordSize, name)) {
        return i;
      }
    }
    return -1;
  }

  private int slotCount() {
    return nodeCount * RigFormat.SLOTS_PER_NODE + morphCount;
  }

  private boolean readHeader() {
    if (length < RigFormat.HEADER_SIZE) {
      return false;
    }
    nodeCount = Raw.u16(bytes, start + RigFormat.NODE_COUNT);
    boneCount = Raw.u16(bytes, start + RigFormat.BONE_COUNT);
    morphCount = Raw.u16(bytes, start + RigFormat.MORPH_COUNT);
    clipCount = Raw.u16(bytes, start + RigFormat.CLIP_COUNT);
    trackCount = Raw.u16(bytes, start + RigFormat.TRACK_COUNT);
    frameCount = Raw.u16(bytes, start + RigFormat.FRAME_COUNT);
    bones = RigFormat.HEADER_SIZE + nodeCount * RigFormat.NODE_SIZE;
    morphs = bones + boneCount * RigFormat.BONE_SIZE;
    clips = morphs + morphCount * RigFormat.MORPH_SIZE;
    tracks = clips + clipCount * RigFormat.CLIP_SIZE;
    slots = tracks + trackCount * RigFormat.TRACK_SIZE;
    return nodeCount <= RigFormat.MAX_NODES
        && boneCount <= RigFormat.MAX_BONES
        && morphCount <= RigFormat.MAX_MORPHS
        && clipCount <= RigFormat.MAX_CLIPS
        && frameCount <= nodeCount
        && slots + 2 * clipCount * slotCount() <= length;
  }

  private boolean areNodesSound() {
    int end = 0;
    for (int i = 0; i < nodeCount; i++) {
      if (parent(i) < -1 || parent(i) >= i || frame(i) >= frameCount || bonesEnd(i) < end) {
        return false;
      }
      end = bonesEnd(i);
    }
    return end == boneCount;
  }

  private boolean areClipsSound() {
    for (int i = 0; i < trackCount; i++) {
      if (!isTrackSound(track(i))) {
        return false;
      }
    }
    for (int i = 0; i < clipCount; i++) {
      if (milliseconds(i) < 0
          || milliseconds(i) > RigFormat.MAX_MILLISECONDS
          || Raw.u8(bytes, clip(i) + RigFormat.CLIP_TICK_SHIFT) > RigFormat.MAX_TICK_SHIFT) {
        return false;
      }
      for (int slot = 0; slot < slotCount(); slot++) {
        int track = trackOf(i, slot);
        if (track != RigFormat.NO_TRACK && track >= trackCount) {
          return false;
        }
      }
    }
    return true;
  }

  /** Times need no check: the search for a key ends, between two keys, in whatever order. */
  private boolean isTrackSound(int track) {
    int data = Raw.s32(bytes, track + RigFormat.TRACK_DATA);
    int keyCount = Raw.s32(bytes, track + RigFormat.TRACK_KEY_COUNT);
    int width = Raw.u8(bytes, track + RigFormat.TRACK_WIDTH);
    int timeSize = Raw.u8(bytes, track + RigFormat.TRACK_TIME_SIZE);
    return data >= 0
        && data <= length
        && (data & 3) == 0
        && width <= 4
        && (timeSize == 2 || timeSize == 4)
        && keyCount > 0
        && keyCount <= (length - data - 4 * width) / (timeSize + 2 * width);
  }
}
