package org.facet3d.importer.motion;

import java.util.ArrayList;
import java.util.List;

/**
 * Turns a curve into few keys between which the engine may go in a straight line, or step, without
 * straying further than a tolerance. Cubic curves and slerps get the keys that this takes.
 */
final class KeyReducer {
  /** The fraction of the tolerance spent on following the curve; the rest goes to dropping keys. */
  private static final double FOLLOWING = 0.25;

  /** Keys further apart than this cosine make a blended quaternion too short to be precise. */
  private static final double MIN_AGREEMENT = 0.5;

  /** A value at a whole number of ticks from the start of the clip. */
  record Keyframe(int tick, double[] value) {}

  private final Curve curve;
  private final double ticksPerSecond;
  private final double tolerance;
  private final List<Keyframe> samples = new ArrayList<>();

  /** The tolerance is a distance between values, or radians for a rotation. */
  KeyReducer(Curve curve, double ticksPerSecond, double tolerance) {
    this.curve = curve;
    this.ticksPerSecond = ticksPerSecond;
    this.tolerance = tolerance;
  }

  /** The keys, by rising tick; none if the curve never leaves the value at rest. */
  List<Keyframe> reduce(double[] rest) {
    if (curve.isStepped()) {
      sampleSteps();
    } else {
      sampleSmoothly();
    }
    if (staysNear(rest)) {
      return List.of();
    }
    if (staysNear(samples.get(0).value())) {
      return List.of(samples.get(0));
    }
    List<Keyframe> kept = new ArrayList<>();
    for (int from = 0; from < samples.size(); from = nextKept(from)) {
      kept.add(samples.get(from));
    }
    return kept;
  }

  private void sampleSteps() {
    float[] times = curve.channel().times();
    for (int i = 0; i < times.length; i++) {
      // A time such as 0.1 s is a little late as a float, and must not slip to the next tick.
      int tick = (int) Math.ceil(Math.max(0, Math.nextDown(times[i])) * ticksPerSecond);
      if (!samples.isEmpty() && last().tick() >= tick) {
        tick = samples.remove(samples.size() - 1).tick();
      }
      samples.add(new Keyframe(tick, curve.key(i)));
    }
  }

  private void sampleSmoothly() {
    for (float time : curve.channel().times()) {
      double tick = Math.max(0, time) * ticksPerSecond;
      sampleUpTo((int) Math.floor(tick));
      sampleUpTo((int) Math.ceil(tick));
    }
  }

  /** Adds a sample, after as many earlier ones as the curve needs on the way there. */
  private void sampleUpTo(int tick) {
    if (samples.isEmpty()) {
      samples.add(new Keyframe(tick, exact(tick)));
    }
    while (last().tick() < tick) {
      Keyframe from = last();
      Keyframe to = new Keyframe(tick, curve.sameSide(exact(tick), from.value()));
      if (tick - from.tick() == 1 || follows(from, to)) {
        samples.add(to);
      } else {
        sampleUpTo(from.tick() + (tick - from.tick()) / 2);
      }
    }
  }

  /** A slerp and an S-shaped cubic both cross the straight line halfway, so look at the eighths. */
  private boolean follows(Keyframe from, Keyframe to) {
    for (int eighth = 1; eighth < 8; eighth++) {
      int tick = from.tick() + (int) ((long) (to.tick() - from.tick()) * eighth / 8);
      if (curve.distance(between(from, to, tick), exact(tick)) > FOLLOWING * tolerance) {
        return false;
      }
    }
    return agree(from, to);
  }

  /** The sample to keep after one. Doubling and then halving keeps long clips from taking n². */
  private int nextKept(int from) {
    int good = from + 1;
    if (curve.isStepped()) {
      while (good < samples.size()
          && isNear(samples.get(good).value(), samples.get(from).value())) {
        good++;
      }
      return good;
    }
    int bad = from + 2;
    while (bad < samples.size() && canSkip(from, bad)) {
      good = bad;
      bad += bad - from;
    }
    bad = Math.min(bad, samples.size());
    while (bad - good > 1) {
      int middle = (good + bad) >>> 1;
      if (canSkip(from, middle)) {
        good = middle;
      } else {
        bad = middle;
      }
    }
    return good;
  }

  private boolean canSkip(int from, int to) {
    Keyframe first = samples.get(from);
    Keyframe second = samples.get(to);
    return agree(first, second)
        && samples.subList(from + 1, to).stream()
            .allMatch(key -> isNear(between(first, second, key.tick()), key.value()));
  }

  private boolean staysNear(double[] value) {
    return samples.stream().allMatch(key -> isNear(key.value(), value));
  }

  private boolean agree(Keyframe from, Keyframe to) {
    return !curve.isRotation() || Curve.dot(from.value(), to.value()) >= MIN_AGREEMENT;
  }

  private boolean isNear(double[] a, double[] b) {
    return curve.distance(a, b) <= (1 - FOLLOWING) * tolerance;
  }

  private double[] between(Keyframe from, Keyframe to, int tick) {
    double fraction = (double) (tick - from.tick()) / (to.tick() - from.tick());
    return curve.unit(Curve.mix(from.value(), to.value(), fraction));
  }

  private double[] exact(int tick) {
    return curve.at(tick / ticksPerSecond);
  }

  private Keyframe last() {
    return samples.get(samples.size() - 1);
  }
}
