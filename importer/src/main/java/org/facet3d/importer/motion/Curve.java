package org.facet3d.importer.motion;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.facet3d.importer.model.Channel;
import org.facet3d.importer.model.Channel.Interpolation;
import org.facet3d.importer.model.Channel.Property;
import org.joml.Quaterniond;

/**
 * A translation, rotation, scale or single morph weight as a function of time, as glTF defines it.
 *
 * @param first the place of this curve's first value among those of one key
 * @param width how many values it has
 */
record Curve(Channel channel, int first, int width) {
  /** The curves of a channel: one for each morph weight, and otherwise one. */
  static List<Curve> of(Channel channel) {
    if (channel.times().length == 0) {
      return List.of();
    }
    int stride = stride(channel);
    return channel.property() == Property.WEIGHTS
        ? IntStream.range(0, stride).mapToObj(i -> new Curve(channel, i, 1)).toList()
        : List.of(new Curve(channel, 0, stride));
  }

  boolean isRotation() {
    return channel.property() == Property.ROTATION;
  }

  boolean isStepped() {
    return channel.interpolation() == Interpolation.STEP;
  }

  /** The value at a time in seconds, which is held before the first key and after the last. */
  double[] at(double seconds) {
    float[] times = channel.times();
    int found = Arrays.binarySearch(times, (float) seconds);
    int before = found >= 0 ? found : -found - 2;
    if (found >= 0 || before < 0 || before == times.length - 1 || isStepped()) {
      return key(Math.max(before, 0));
    }
    double span = (double) times[before + 1] - times[before];
    double t = (seconds - times[before]) / span;
    if (channel.interpolation() == Interpolation.CUBIC) {
      return unit(hermite(before, span, t));
    }
    if (isRotation()) {
      Quaterniond turn = quaternion(key(before)).slerp(quaternion(key(before + 1)), t);
      return unit(new double[] {turn.x, turn.y, turn.z, turn.w});
    }
    return mix(key(before), key(before + 1), t);
  }

  /** The value at a key. */
  double[] key(int key) {
    return unit(element(channel.interpolation() == Interpolation.CUBIC ? 3 * key + 1 : key));
  }

  /** A rotation's values brought to length 1, in place; any other's as they are. */
  double[] unit(double[] values) {
    if (isRotation()) {
      double length = Math.sqrt(dot(values, values));
      Arrays.setAll(values, i -> length > 0 ? values[i] / length : i == 3 ? 1 : 0);
    }
    return values;
  }

  /** How far apart two values are; for rotations about the angle between them. */
  double distance(double[] a, double[] b) {
    double[] near = sameSide(b, a);
    double squares = 0;
    for (int i = 0; i < a.length; i++) {
      squares += (a[i] - near[i]) * (a[i] - near[i]);
    }
    return Math.sqrt(squares) * (isRotation() ? 2 : 1);
  }

  /** Of the two quaternions of a rotation, the one nearer to another. */
  double[] sameSide(double[] value, double[] other) {
    return isRotation() && Curve.dot(value, other) < 0
        ? Arrays.stream(value).map(part -> -part).toArray()
        : value;
  }

  /** Whether the curve may get further than a distance from a value. */
  boolean strays(double[] value, double distance) {
    return IntStream.range(0, channel.times().length)
        .anyMatch(key -> distance(key(key), value) > distance || hasSlope(key));
  }

  static double[] mix(double[] from, double[] to, double fraction) {
    double[] mixed = new double[from.length];
    Arrays.setAll(mixed, i -> from[i] + (to[i] - from[i]) * fraction);
    return mixed;
  }

  static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  static Quaterniond quaternion(double[] values) {
    return new Quaterniond(values[0], values[1], values[2], values[3]);
  }

  private boolean hasSlope(int key) {
    return channel.interpolation() == Interpolation.CUBIC
        && IntStream.of(3 * key, 3 * key + 2)
            .anyMatch(tangent -> dot(element(tangent), element(tangent)) > 0);
  }

  private double[] hermite(int before, double span, double t) {
    double[] value = mix(element(3 * before + 1), element(3 * before + 4), t * t * (3 - 2 * t));
    double[] leaving = element(3 * before + 2);
    double[] arriving = element(3 * before + 3);
    for (int i = 0; i < width; i++) {
      value[i] += span * t * (1 - t) * ((1 - t) * leaving[i] - t * arriving[i]);
    }
    return value;
  }

  private double[] element(int index) {
    int start = index * stride(channel) + first;
    double[] values = new double[width];
    Arrays.setAll(values, i -> channel.values()[start + i]);
    return values;
  }

  private static int stride(Channel channel) {
    int elements = channel.interpolation() == Interpolation.CUBIC ? 3 : 1;
    return channel.values().length / (elements * channel.times().length);
  }
}
