package org.facet3d.importer.motion;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.model.Channel;
import org.facet3d.importer.model.Clip;
import org.facet3d.importer.motion.KeyReducer.Keyframe;
import org.facet3d.importer.motion.Slots.Slot;
import org.facet3d.motion.RigFormat;

/**
 * A clip with its keys reduced, in the engine's units.
 *
 * @param tickShift a millisecond is 2 to this power ticks
 * @param tracks by slot; a slot that stays at rest has none
 */
record ClipKeys(String name, int milliseconds, int tickShift, SortedMap<Integer, Track> tracks) {
  /**
   * The maximum number of radii by which reduced keys may displace a vertex: 0.3 pixel when it
   * fills a panel.
   */
  static final double ERROR_BOUND = 1.0 / 512;

  /** Tracks that move no vertex by more than this many radii are rounding noise in the file. */
  private static final double NOISE = 1.0 / 65536;

  record Track(boolean stepped, List<Keyframe> keys) {}

  static ClipKeys reduce(Clip clip, Skeleton skeleton, Slots slots, double errorBound) {
    double milliseconds = Math.ceil(1000.0 * Math.nextDown(seconds(clip)));
    if (!(milliseconds <= RigFormat.MAX_MILLISECONDS)) {
      throw new BadInputException(
          "%s lasts longer than %d hours; shorten it"
              .formatted(
                  clip.name().isEmpty() ? "a clip" : "clip \"" + clip.name() + '"',
                  RigFormat.MAX_MILLISECONDS / 3_600_000));
    }
    int tickShift = tickShift((int) milliseconds);
    double ticksPerSecond = 1000 << tickShift;
    Map<Integer, Curve> moving = movingCurves(clip, slots);
    int[] sharers = sharers(skeleton, slots, moving);
    SortedMap<Integer, Track> tracks = new TreeMap<>();
    moving.forEach(
        (number, curve) -> {
          Slot slot = slots.get(number);
          double tolerance = errorBound / sharers[slot.joint()] / slot.leverage();
          List<Keyframe> keys =
              new KeyReducer(curve, ticksPerSecond, tolerance)
                  .reduce(slot.rest()).stream()
                      .map(key -> new Keyframe(key.tick(), slot.convert(key.value())))
                      .toList();
          if (!keys.isEmpty()) {
            tracks.put(number, new Track(curve.isStepped(), keys));
          }
        });
    return new ClipKeys(clip.name(), (int) milliseconds, tickShift, tracks);
  }

  /** The time of a clip's last key. */
  static float seconds(Clip clip) {
    return clip.channels().stream()
        .map(Channel::times)
        .filter(times -> times.length > 0)
        .map(times -> times[times.length - 1])
        .reduce(0f, Math::max);
  }

  /** The finest ticks that 16 bits can count; where none can, times take 32 bits anyway. */
  private static int tickShift(int milliseconds) {
    int spare = Integer.numberOfLeadingZeros(milliseconds + 1) - 16;
    return spare < 0 ? RigFormat.MAX_TICK_SHIFT : Math.min(spare, RigFormat.MAX_TICK_SHIFT);
  }

  private static Map<Integer, Curve> movingCurves(Clip clip, Slots slots) {
    Map<Integer, Curve> moving = new TreeMap<>();
    for (Channel channel : clip.channels()) {
      for (Curve curve : Curve.of(channel)) {
        int number = slots.numberOf(curve);
        if (number >= 0
            && curve.strays(slots.get(number).rest(), NOISE / slots.get(number).leverage())) {
          moving.put(number, curve);
        }
      }
    }
    return moving;
  }

  /**
   * For each joint, the maximum number of tracks on any chain from a root to a tip through it.
   * Their errors add up at the tip, so they share the bound.
   */
  private static int[] sharers(Skeleton skeleton, Slots slots, Map<Integer, Curve> moving) {
    int[] counts = new int[skeleton.joints().size()];
    moving.keySet().forEach(number -> counts[slots.get(number).joint()]++);
    for (int i = 0; i < counts.length; i++) {
      int parent = skeleton.joints().get(i).parent();
      counts[i] += parent < 0 ? 0 : counts[parent];
    }
    for (int i = counts.length - 1; i >= 0; i--) {
      int parent = skeleton.joints().get(i).parent();
      if (parent >= 0) {
        counts[parent] = Math.max(counts[parent], counts[i]);
      }
    }
    return counts;
  }
}
