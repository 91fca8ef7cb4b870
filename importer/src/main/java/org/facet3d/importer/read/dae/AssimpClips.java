package org.facet3d.importer.read.dae;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.facet3d.importer.model.Channel;
import org.facet3d.importer.model.Channel.Property;
import org.facet3d.importer.model.Clip;
import org.facet3d.importer.model.Node;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIMeshMorphAnim;
import org.lwjgl.assimp.AIMeshMorphKey;
import org.lwjgl.assimp.AINodeAnim;
import org.lwjgl.assimp.AIQuatKey;
import org.lwjgl.assimp.AIQuaternion;
import org.lwjgl.assimp.AIVectorKey;

/** Turns assimp's animations into clips. All their keys are linear. */
final class AssimpClips {
  private static final double USUAL_TICKS_PER_SECOND = 25;

  /** A value at a time in ticks. */
  private record TimedValue(double ticks, float[] value) {}

  private final List<Node> nodes;
  private final Map<String, Integer> nodesByName;

  AssimpClips(List<Node> nodes, Map<String, Integer> nodesByName) {
    this.nodes = nodes;
    this.nodesByName = nodesByName;
  }

  static List<String> movedNodes(AIAnimation animation) {
    return AssimpScene.list(
        animation.mChannels(), address -> AINodeAnim.create(address).mNodeName().dataString());
  }

  Clip convert(AIAnimation animation) {
    double rate =
        animation.mTicksPerSecond() > 0 ? animation.mTicksPerSecond() : USUAL_TICKS_PER_SECOND;
    List<Channel> channels = new ArrayList<>();
    for (AINodeAnim track : AssimpScene.list(animation.mChannels(), AINodeAnim::create)) {
      Integer node = nodesByName.get(track.mNodeName().dataString());
      if (node != null) {
        add(channels, node, Property.TRANSLATION, vectors(track.mPositionKeys()), rate);
        add(channels, node, Property.ROTATION, rotations(track.mRotationKeys()), rate);
        add(channels, node, Property.SCALE, vectors(track.mScalingKeys()), rate);
      }
    }
    for (AIMeshMorphAnim track :
        AssimpScene.list(animation.mMorphMeshChannels(), AIMeshMorphAnim::create)) {
      Integer node = nodesByName.get(track.mName().dataString().replaceFirst("\\*\\d*$", ""));
      if (node != null && nodes.get(node).morphWeights().length > 0 && track.mNumKeys() > 0) {
        add(channels, node, Property.WEIGHTS, weights(track, nodes.get(node).morphWeights()), rate);
      }
    }
    startAtZero(channels);
    return new Clip(animation.mName().dataString(), channels);
  }

  /** A take keeps its place on the author's timeline, which may be late or before zero. */
  private static void startAtZero(List<Channel> channels) {
    double start = channels.stream().mapToDouble(channel -> channel.times()[0]).min().orElse(0);
    for (Channel channel : channels) {
      for (int key = 0; key < channel.times().length; key++) {
        channel.times()[key] -= (float) start;
      }
    }
  }

  private static void add(
      List<Channel> channels, int node, Property property, List<TimedValue> keys, double rate) {
    if (keys.isEmpty()) {
      return;
    }
    keys.sort(Comparator.comparingDouble(TimedValue::ticks));

    float[] times = new float[keys.size()];

    for (int i = 0; i < times.length; i++) {
      times[i] = (float) (keys.get(i).ticks() / rate);
    }
    channels.add(
        Channel.linear(node, property, times, keys.stream().map(TimedValue::value).toList()));
  }

  private static List<TimedValue> vectors(AIVectorKey.Buffer source) {
    List<TimedValue> keys = new ArrayList<>();
    for (int i = 0; source != null && i < source.remaining(); i++) {
      AIVectorKey key = source.get(i);
      keys.add(
          new TimedValue(
              key.mTime(), new float[] {key.mValue().x(), key.mValue().y(), key.mValue().z()}));
    }
    return keys;
  }

  private static List<TimedValue> rotations(AIQuatKey.Buffer source) {
    List<TimedValue> keys = new ArrayList<>();
    for (int i = 0; source != null && i < source.remaining(); i++) {
      AIQuaternion turn = source.get(i).mValue();
      keys.add(
          new TimedValue(
              source.get(i).mTime(), new float[] {turn.x(), turn.y(), turn.z(), turn.w()}));
    }
    return keys;
  }

  /** A key names only the targets that have a key at its time; the others lie between theirs. */
  private static List<TimedValue> weights(AIMeshMorphAnim track, float[] rest) {
    List<TimedValue> keys = new ArrayList<>();
    int[] lastKeyOf = new int[rest.length];
    Arrays.fill(lastKeyOf, -1);
    for (AIMeshMorphKey source : track.mKeys()) {
      TimedValue key =
          new TimedValue(
              source.mTime(),
              keys.isEmpty() ? rest.clone() : keys.get(keys.size() - 1).value().clone());
      keys.add(key);
      for (int i = 0; i < source.mNumValuesAndWeights(); i++) {
        int target = source.mValues().get(i);
        if (target >= 0 && target < rest.length) {
          key.value()[target] = (float) source.mWeights().get(i);
          fillGap(keys, lastKeyOf[target], target);
          lastKeyOf[target] = keys.size() - 1;
        }
      }
    }
    return keys;
  }

  /** Gives a target values in the keys between an earlier one, or -1 for none, and the last. */
  private static void fillGap(List<TimedValue> keys, int earlier, int target) {
    TimedValue to = keys.get(keys.size() - 1);
    TimedValue from = earlier < 0 ? to : keys.get(earlier);
    double span = to.ticks() - from.ticks();
    for (int between = earlier + 1; between < keys.size() - 1; between++) {
      double fraction = span > 0 ? (keys.get(between).ticks() - from.ticks()) / span : 0;
      keys.get(between).value()[target] =
          (float) (from.value()[target] + fraction * (to.value()[target] - from.value()[target]));
    }
  }
}
