package org.facet3d.importer.motion;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.motion.Bones.Bone;
import org.facet3d.importer.motion.ClipKeys.Track;
import org.facet3d.importer.motion.KeyReducer.Keyframe;
import org.facet3d.importer.motion.Morphs.Morph;
import org.facet3d.importer.motion.Skeleton.Joint;
import org.facet3d.motion.RigFormat;

/** Writes the rig section: its tables in order, and after them the names and keys. */
final class RigWriter {
  private static final int WEIGHT_BITS = 16;

  private final Skeleton skeleton;
  private final List<Bone> bones;
  private final List<Morph> morphs;
  private final Slots slots;
  private final List<ClipKeys> clips;
  private final int trackCount;

  /** The fraction bits of each slot's values. */
  private final int[] bits;

  private final ByteBuffer tables;
  private final ByteArrayOutputStream heap = new ByteArrayOutputStream();

  RigWriter(
      Skeleton skeleton, List<Bone> bones, List<Morph> morphs, Slots slots, List<ClipKeys> clips) {
    this.skeleton = skeleton;
    this.bones = bones;
    this.morphs = morphs;
    this.slots = slots;
    this.clips = clips;
    trackCount = clips.stream().mapToInt(clip -> clip.tracks().size()).sum();
    requireAtMost(bones.size(), RigFormat.MAX_BONES, "bones");
    requireAtMost(morphs.size(), RigFormat.MAX_MORPHS, "morph targets");
    requireAtMost(trackCount, RigFormat.NO_TRACK, "animation channels");
    bits = new int[slots.count()];
    Arrays.setAll(bits, this::bitsOfSlot);
    tables =
        buffer(
            RigFormat.HEADER_SIZE
                + skeleton.joints().size() * RigFormat.NODE_SIZE
                + bones.size() * RigFormat.BONE_SIZE
                + morphs.size() * RigFormat.MORPH_SIZE
                + clips.size() * (RigFormat.CLIP_SIZE + 2 * slots.count())
                + trackCount * RigFormat.TRACK_SIZE);
  }

  static void requireAtMost(int count, int limit, String things) {
    if (count > limit) {
      throw new BadInputException(
          "the model has %d %s, and the limit is %d; remove some, or split the model"
              .formatted(count, things, limit));
    }
  }

  /** A little-endian buffer of at least a size, padded to a multiple of four. */
  static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate((size + 3) & -4).order(ByteOrder.LITTLE_ENDIAN);
  }

  byte[] write() {
    List<Joint> joints = skeleton.joints();
    int frameCount = 1 + joints.stream().mapToInt(Joint::frame).max().orElse(-1);
    for (int count :
        List.of(joints.size(), bones.size(), morphs.size(), clips.size(), trackCount, frameCount)) {
      tables.putShort((short) count);
    }
    writeNodes();
    bones.forEach(this::writeBone);
    for (Morph morph : morphs) {
      tables.putInt(name(morph.name()));
      putAll(
          new double[] {morph.rest(), morph.range().getMin(), morph.range().getMax()}, WEIGHT_BITS);
      tables.putInt(skeleton.anchor(morph.node()));
    }
    for (ClipKeys clip : clips) {
      tables.putInt(name(clip.name())).putInt(clip.milliseconds()).putInt(clip.tickShift());
    }
    clips.forEach(clip -> clip.tracks().forEach((slot, track) -> writeTrack(track, bits[slot])));
    int track = 0;
    for (ClipKeys clip : clips) {
      for (int slot = 0; slot < slots.count(); slot++) {
        tables.putShort((short) (clip.tracks().containsKey(slot) ? track++ : RigFormat.NO_TRACK));
      }
    }
    return buffer(tables.capacity() + heap.size())
        .put(tables.array())
        .put(heap.toByteArray())
        .array();
  }

  private void writeNodes() {
    int bonesEnd = 0;
    for (int i = 0; i < skeleton.joints().size(); i++) {
      Joint joint = skeleton.joints().get(i);
      while (bonesEnd < bones.size() && bones.get(bonesEnd).joint() == i) {
        bonesEnd++;
      }
      int first = i * RigFormat.SLOTS_PER_NODE;
      tables.putInt(name(joint.node().name()));
      tables.putShort((short) joint.parent()).putShort((short) joint.frame());
      tables.putShort((short) bonesEnd);
      tables.put((byte) bits[first + RigFormat.SLOT_TRANSLATION]);
      tables.put((byte) bits[first + RigFormat.SLOT_SCALE]);
      for (int slot = first; slot < first + RigFormat.SLOTS_PER_NODE; slot++) {
        putAll(restOf(slot), bits[slot]);
      }
    }
  }

  private void writeBone(Bone bone) {
    double[] rows = new double[12];
    Arrays.setAll(rows, i -> bone.bind().getRowColumn(i / 4, i % 4));
    int rowBits = bitsFor(largest(rows));
    putAll(rows, rowBits);
    tables.putShort((short) rowBits).putShort((short) (bone.skins() ? 1 : 0));
    StoredBoxes.write(bone.box(), tables);
  }

  /** Each value is stored as a base for the track plus 16 bits for the key, shifted left. */
  private void writeTrack(Track track, int valueBits) {
    List<Keyframe> keys = track.keys();
    int width = keys.get(0).value().length;
    int[] bases = new int[width];
    int shift = 0;
    for (int i = 0; i < width; i++) {
      int part = i;
      var range =
          keys.stream().mapToInt(key -> fixed(key.value()[part], valueBits)).summaryStatistics();
      bases[i] = range.getMin();
      while (shift < 15 && ((long) range.getMax() - range.getMin()) >> shift >= 0xFFFF) {
        shift++;
      }
    }
    int timeSize = keys.get(keys.size() - 1).tick() > 0xFFFF ? 4 : 2;
    ByteBuffer data = buffer(4 * width + keys.size() * (timeSize + 2 * width));
    Arrays.stream(bases).forEach(data::putInt);
    for (Keyframe key : keys) {
      if (timeSize == 4) {
        data.putInt(key.tick());
      } else {
        data.putShort((short) key.tick());
      }
    }
    for (Keyframe key : keys) {
      for (int i = 0; i < width; i++) {
        double above = (double) fixed(key.value()[i], valueBits) - bases[i];
        data.putShort((short) Math.min(0xFFFF, Math.round(Math.scalb(above, -shift))));
      }
    }
    tables.putInt(append(data)).putInt(keys.size());
    tables.put(
        new byte[] {(byte) width, (byte) shift, (byte) timeSize, (byte) (track.stepped() ? 1 : 0)});
  }

  private int bitsOfSlot(int slot) {
    if (slot >= skeleton.joints().size() * RigFormat.SLOTS_PER_NODE) {
      return WEIGHT_BITS;
    }
    if (slot % RigFormat.SLOTS_PER_NODE == RigFormat.SLOT_ROTATION) {
      return RigFormat.ROTATION_BITS;
    }
    return bitsFor(
        clips.stream()
            .filter(clip -> clip.tracks().containsKey(slot))
            .flatMap(clip -> clip.tracks().get(slot).keys().stream())
            .mapToDouble(key -> largest(key.value()))
            .reduce(largest(restOf(slot)), Math::max));
  }

  private double[] restOf(int slot) {
    return slots.get(slot).convert(slots.get(slot).rest());
  }

  private int name(String name) {
    byte[] text = name.getBytes(UTF_8);
    return text.length == 0 ? -1 : append(buffer(text.length + 1).put(text));
  }

  private int append(ByteBuffer data) {
    int offset = tables.capacity() + heap.size();
    heap.writeBytes(data.array());
    return offset;
  }

  private void putAll(double[] values, int valueBits) {
    Arrays.stream(values).forEach(value -> tables.putInt(fixed(value, valueBits)));
  }

  /** The maximum number of fraction bits with which a magnitude stays within 2^30. */
  private static int bitsFor(double magnitude) {
    return Math.max(1, Math.min(RigFormat.MAX_BITS, 29 - Math.getExponent(magnitude)));
  }

  private static double largest(double[] values) {
    return Arrays.stream(values).map(Math::abs).max().orElse(0);
  }

  private static int fixed(double value, int valueBits) {
    return (int) Math.max(-(1 << 30), Math.min(1 << 30, Math.round(Math.scalb(value, valueBits))));
  }
}
