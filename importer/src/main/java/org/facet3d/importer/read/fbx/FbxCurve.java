package org.facet3d.importer.read.fbx;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/** One number of an FBX scene as time passes. */
final class FbxCurve {
  private static final int STEPPED = 0x2;
  private static final int CUBIC = 0x8;

  /** With {@link #STEPPED}, the step comes at the start of the span rather than at its end. */
  private static final int STEPS_AT_ONCE = 0x100;

  private static final int WEIGHTED_START = 0x1000000;
  private static final int WEIGHTED_END = 0x2000000;
  private static final double PLAIN_WEIGHT = 1.0 / 3;
  private static final double WEIGHT_UNIT = 9999;
  private static final int BISECTIONS = 30;
  private static final int FIRST_WITH_FLOATS_AS_BITS = 7200;

  /** A key, and the way from it to the next. Slopes are per second; weights are fractions of it. */
  private record Key(
      double time, double value, int flags, double startSlope, double endSlope, int weights) {}

  private final List<Key> keys = new ArrayList<>();
  private final FbxRecord record;

  /** Takes an AnimationCurve or, from a file of version 6, a Channel. */
  FbxCurve(FbxRecord record, FbxDocument document) {
    this.record = record;
    if (record.child("Key").exists()) {
      readList(record.child("Key"), document.ticksPerSecond());
    } else {
      readArrays(document);
    }
    keys.removeIf(key -> !Double.isFinite(key.time()));
    keys.sort(Comparator.comparingDouble(Key::time));
  }

  private void readArrays(FbxDocument document) {
    double[] times = record.child("KeyTime").numbers();
    double[] values = record.child("KeyValueFloat").numbers();
    double[] flags = record.child("KeyAttrFlags").numbers();
    double[] counts = record.child("KeyAttrRefCount").numbers();
    double[] data = Arrays.copyOf(record.child("KeyAttrDataFloat").numbers(), 4 * flags.length + 4);
    if (document.isText && document.version() >= FIRST_WITH_FLOATS_AS_BITS) {
      Arrays.setAll(data, i -> Float.intBitsToFloat((int) (long) data[i]));
    }
    double ticksPerSecond = document.ticksPerSecond();
    // Runs of keys share one set of flags and slopes.
    int run = 0;
    int inRun = 0;
    for (int i = 0; i < Math.min(times.length, values.length); i++, inRun++) {
      if (run < Math.min(counts.length, flags.length) && inRun >= counts[run]) {
        run++;
        inRun = 0;
      }
      keys.add(
          new Key(
              times[i] / ticksPerSecond,
              values[i],
              run < flags.length ? (int) (long) flags[run] : 0,
              data[4 * run],
              data[4 * run + 1],
              Float.floatToRawIntBits((float) data[4 * run + 2])));
    }
  }

  /** Each key is a time, a value, and letters for its modes, some of which bring numbers. */
  private void readList(FbxRecord list, double ticksPerSecond) {
    for (int at = 0; at + 2 < list.values().size(); ) {
      char mode = (char) list.number(at + 2, 0);
      char detail = list.value(at + 3) instanceof Character letter ? letter : ' ';
      boolean sloped = mode == 'U' && (detail == 's' || detail == 'b');
      int flags = mode == 'C' ? STEPPED | (detail == 'n' ? STEPS_AT_ONCE : 0) : sloped ? CUBIC : 0;
      keys.add(
          new Key(
              list.number(at, 0) / ticksPerSecond,
              list.number(at + 1, 0),
              flags,
              list.number(at + 4, 0),
              list.number(at + 5, 0),
              0));
      at += 3;
      for (boolean first = true; list.value(at) instanceof Character letter; first = false) {
        at += 1 + (mode == 'U' ? numbersAfter(letter, first) : 0);
      }
    }
  }

  private static int numbersAfter(char letter, boolean isSlopeMode) {
    if (isSlopeMode) {
      return "sbpq".indexOf(letter) >= 0 ? 2 : letter == 't' ? 3 : letter == 'd' ? 1 : 0;
    }
    return letter == 'a' ? 2 : letter == 'l' || letter == 'r' ? 1 : 0;
  }

  /** Whether the curve goes on changing after its last key. */
  boolean repeats() {
    return "RAM".indexOf((char) record.child("Post-Extrapolation").child("Type").number(0, 0)) >= 0;
  }

  boolean isEmpty() {
    return keys.isEmpty();
  }

  /** The times of the keys and, so that a step stays one, the moments beside each step. */
  DoubleStream times(double moment) {
    DoubleStream.Builder times = DoubleStream.builder();
    for (int i = 0; i < keys.size(); i++) {
      Key key = keys.get(i);
      times.add(key.time());
      Key next = keys.get(Math.min(i + 1, keys.size() - 1));
      if ((key.flags() & STEPPED) != 0
          && next.value() != key.value()
          && next.time() > key.time() + moment) {
        times.add((key.flags() & STEPS_AT_ONCE) != 0 ? key.time() + moment : next.time() - moment);
      }
    }
    return times.build();
  }

  double at(double time) {
    Key first = keys.get(0);
    Key last = keys.get(keys.size() - 1);
    if (time >= first.time() && time <= last.time()) {
      return within(time);
    }
    boolean early = time < first.time();
    FbxRecord beyond = record.child(early ? "Pre-Extrapolation" : "Post-Extrapolation");
    double period = last.time() - first.time();
    double turns = Math.floor((time - first.time()) / period);
    double repeats = beyond.child("Repetition").number(0, -1);
    double held = early ? first.value() : last.value();
    if (period == 0 || (repeats >= 0 && Math.abs(turns) > repeats)) {
      return held;
    }
    double into = time - first.time() - turns * period;
    return switch ((char) beyond.child("Type").number(0, 0)) {
      case 'R' -> within(first.time() + into);
      case 'A' -> within(first.time() + into) + turns * (last.value() - first.value());
      case 'M' -> within(turns % 2 == 0 ? first.time() + into : last.time() - into);
      default -> held;
    };
  }

  private double within(double time) {
    int low = 0;
    for (int high = keys.size(); high - low > 1; ) {
      int middle = (low + high) >>> 1;
      if (keys.get(middle).time() <= time) {
        low = middle;
      } else {
        high = middle;
      }
    }
    Key from = keys.get(low);
    if (low == keys.size() - 1 || time <= from.time()) {
      return from.value();
    }
    Key to = keys.get(low + 1);
    double span = to.time() - from.time();
    double fraction = (time - from.time()) / span;
    if ((from.flags() & STEPPED) != 0) {
      return (from.flags() & STEPS_AT_ONCE) != 0 ? to.value() : from.value();
    }
    if ((from.flags() & CUBIC) == 0) {
      return from.value() + fraction * (to.value() - from.value());
    }
    double start =
        (from.flags() & WEIGHTED_START) != 0
            ? (from.weights() & 0xFFFF) / WEIGHT_UNIT
            : PLAIN_WEIGHT;
    double end =
        (from.flags() & WEIGHTED_END) != 0 ? (from.weights() >>> 16) / WEIGHT_UNIT : PLAIN_WEIGHT;
    return bezier(
        from.value(),
        from.value() + from.startSlope() * start * span,
        to.value() - from.endSlope() * end * span,
        to.value(),
        (from.flags() & (WEIGHTED_START | WEIGHTED_END)) == 0
            ? fraction
            : parameter(start, 1 - end, fraction));
  }

  /** Where a Bézier curve from 0 to 1, with these inner points, reaches a value. */
  private static double parameter(double second, double third, double value) {
    double t = 0.5;
    for (int step = 2; step < BISECTIONS; step++) {
      t += Math.scalb(bezier(0, second, third, 1, t) < value ? 1.0 : -1.0, -step);
    }
    return t;
  }

  private static double bezier(double a, double b, double c, double d, double t) {
    double u = 1 - t;
    return u * u * (u * a + 3 * t * b) + t * t * (3 * u * c + t * d);
  }
}
