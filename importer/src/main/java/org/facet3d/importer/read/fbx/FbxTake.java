package org.facet3d.importer.read.fbx;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** One animation of an FBX scene: what its layers of curves make of each property at a time. */
final class FbxTake {
  static final String TRANSLATION = "Lcl Translation";
  static final String ROTATION = "Lcl Rotation";
  static final String SCALING = "Lcl Scaling";

  /** The take in which nothing moves. */
  static final FbxTake REST = new FbxTake("");

  /**
   * Seconds between samples. Curves are cubic and angles are Euler's, so keys alone will not do.
   */
  private static final double SAMPLE_STEP = 1.0 / 30;

  private static final int MAX_SAMPLES_BETWEEN_KEYS = 256;

  /** How long a step takes, in seconds. */
  private static final double MOMENT = 0.001;

  private static final int ADDITIVE = 0;
  private static final int OVERRIDE = 1;

  /** A property of an object. */
  record Target(FbxObject object, String property) {}

  /**
   * How a layer joins those below it.
   *
   * @param composesTurns whether rotations are joined as wholes, rather than angle by angle
   */
  private record Layer(int mode, double weight, boolean composesTurns, boolean multipliesScales) {
    static final Layer BASE = new Layer(OVERRIDE, 1, false, false);
  }

  /** A layer's curves for the numbers of one property; null where a number is constant. */
  private record LayerCurves(Layer layer, FbxCurve[] curves, Vector3d constants) {
    Vector3d at(double time) {
      Vector3d value = new Vector3d(constants);
      for (int axis = 0; axis < 3; axis++) {
        if (curves[axis] != null) {
          value.setComponent(axis, curves[axis].at(time));
        }
      }
      return value;
    }
  }

  final String name;
  private final Map<Target, List<LayerCurves>> tracks = new HashMap<>();
  private boolean repeats;
  private double start = Double.POSITIVE_INFINITY;
  private double stop = Double.NEGATIVE_INFINITY;

  private FbxTake(String name) {
    this.name = name;
  }

  /** The takes that have keys, in the file's order. */
  static List<FbxTake> listOf(FbxDocument document) {
    Map<FbxObject, List<Target>> driven = new HashMap<>();
    for (String kind : List.of("Model", "Deformer")) {
      for (FbxObject object : document.all(kind)) {
        for (FbxObject.Link link : object.links) {
          driven
              .computeIfAbsent(link.source(), unused -> new ArrayList<>())
              .add(new Target(object, link.property()));
        }
      }
    }
    return Stream.concat(
            document.all("AnimationStack").stream().map(stack -> ofStack(stack, driven, document)),
            document.root.child("Takes").all("Take").stream()
                .map(take -> ofChannels(take, document)))
        .filter(take -> take.start <= take.stop)
        .toList();
  }

  private static FbxTake ofStack(
      FbxObject stack, Map<FbxObject, List<Target>> driven, FbxDocument document) {
    FbxTake take = new FbxTake(stack.name);
    List<FbxObject> layers = stack.sources("AnimationLayer");
    for (FbxObject source : layers) {
      Layer layer =
          source == layers.get(0)
              ? Layer.BASE
              : new Layer(
                  (int) source.number("BlendMode", ADDITIVE),
                  source.number("Mute", 0) != 0 ? 0 : source.number("Weight", 100) / 100,
                  source.number("RotationAccumulationMode", 0) == 0,
                  source.number("ScaleAccumulationMode", 0) == 0);
      for (FbxObject node : source.sources("AnimationCurveNode")) {
        for (Target target : driven.getOrDefault(node, List.of())) {
          LayerCurves track = take.addTrack(target, layer);
          for (int axis = 0; axis < 3; axis++) {
            track
                .constants()
                .setComponent(
                    axis, node.number("d|" + "XYZ".charAt(axis), track.constants().get(axis)));
          }
          for (FbxObject.Link link : node.links) {
            take.addCurve(track, link.property().replace("d|", ""), link.source().record, document);
          }
        }
      }
    }
    take.limit(stack.number("LocalStart", 0), stack.number("LocalStop", 0), document);
    return take;
  }

  /** Before version 7, a take holds a tree of channels for each node. */
  private static FbxTake ofChannels(FbxRecord record, FbxDocument document) {
    FbxTake take = new FbxTake(record.text(0));
    Map<String, String> parts = Map.of("T", TRANSLATION, "R", ROTATION, "S", SCALING);
    for (FbxRecord model : record.all("Model")) {
      for (FbxObject object : document.named(model.text(0)).stream().toList()) {
        for (FbxRecord channel : model.all("Channel")) {
          if (channel.child("Key").exists()) {
            take.addCurve(
                take.addTrack(new Target(object, channel.text(0)), Layer.BASE),
                "X",
                channel,
                document);
          }
          for (FbxRecord part : channel.all("Channel")) {
            LayerCurves track =
                take.addTrack(new Target(object, parts.getOrDefault(part.text(0), "")), Layer.BASE);
            part.all("Channel")
                .forEach(curve -> take.addCurve(track, curve.text(0), curve, document));
          }
        }
      }
    }
    FbxRecord range = record.child("LocalTime");
    take.limit(range.number(0, 0), range.number(1, 0), document);
    return take;
  }

  private LayerCurves addTrack(Target target, Layer layer) {
    LayerCurves track = new LayerCurves(layer, new FbxCurve[3], atRest(target));
    tracks.computeIfAbsent(target, unused -> new ArrayList<>()).add(track);
    return track;
  }

  private void addCurve(
      LayerCurves track, String axisName, FbxRecord record, FbxDocument document) {
    FbxCurve curve = new FbxCurve(record, document);
    int axis = Math.max(0, List.of("X", "Y", "Z").indexOf(axisName));
    if (curve.isEmpty()) {
      track
          .constants()
          .setComponent(axis, record.child("Default").number(0, track.constants().get(axis)));
      return;
    }
    track.curves()[axis] = curve;
    repeats |= curve.repeats();
    start = Math.min(start, curve.times(MOMENT).min().orElseThrow());
    stop = Math.max(stop, curve.times(MOMENT).max().orElseThrow());
  }

  /**
   * A take may be a part of longer curves. Its range often outlasts them too, as a mere default.
   */
  private void limit(double fromTicks, double toTicks, FbxDocument document) {
    double from = Math.max(start, fromTicks / document.ticksPerSecond());
    double to = Math.min(repeats ? Double.MAX_VALUE : stop, toTicks / document.ticksPerSecond());
    if (from < to) {
      start = from;
      stop = to;
    }
  }

  /** Seconds on the author's timeline, which may be late or before zero. */
  double start() {
    return start;
  }

  boolean drives(Target target) {
    return tracks.containsKey(target);
  }

  /** The times at which to sample some properties, from the take's start to its end. */
  double[] sampleTimes(List<Target> targets) {
    double[] keys =
        DoubleStream.concat(
                DoubleStream.of(start, stop),
                targets.stream()
                    .flatMap(target -> tracks.getOrDefault(target, List.of()).stream())
                    .flatMap(track -> Arrays.stream(track.curves()))
                    .filter(Objects::nonNull)
                    .flatMapToDouble(curve -> curve.times(MOMENT))
                    .filter(time -> time > start && time < stop))
            .sorted()
            .toArray();
    DoubleStream.Builder times = DoubleStream.builder().add(start);
    for (int i = 1; i < keys.length; i++) {
      double span = keys[i] - keys[i - 1];
      long steps = Math.max(1, Math.min(MAX_SAMPLES_BETWEEN_KEYS, Math.round(span / SAMPLE_STEP)));
      for (long left = steps - 1; span > 0 && left >= 0; left--) {
        times.add(keys[i] - span * left / steps);
      }
    }
    return times.build().toArray();
  }

  /** Up to three numbers of a property. */
  Vector3d value(Target target, double time) {
    Vector3d value = atRest(target);
    for (LayerCurves track : tracks.getOrDefault(target, List.of())) {
      join(value, track.at(time), track.layer(), target.property().equals(SCALING));
    }
    return value;
  }

  /** A node's own rotation, given what its three angles mean. */
  Quaterniond rotation(FbxObject node, double time, Function<Vector3d, Quaterniond> ofAngles) {
    Target target = new Target(node, ROTATION);
    Vector3d angles = atRest(target);
    Quaterniond rotation = ofAngles.apply(angles);
    for (LayerCurves track : tracks.getOrDefault(target, List.of())) {
      Layer layer = track.layer();
      if (!layer.composesTurns() || layer.mode() == OVERRIDE) {
        rotation = ofAngles.apply(join(angles, track.at(time), layer, false));
      } else if (layer.mode() == ADDITIVE) {
        rotation.mul(new Quaterniond().slerp(ofAngles.apply(track.at(time)), layer.weight()));
      } else {
        rotation.slerp(ofAngles.apply(track.at(time)), layer.weight());
      }
    }
    return rotation;
  }

  private static Vector3d join(Vector3d below, Vector3d own, Layer layer, boolean isScale) {
    double weight = layer.mode() == OVERRIDE && layer.weight() > 0 ? 1 : layer.weight();
    double kept = layer.mode() == ADDITIVE ? 1 : 1 - weight;
    for (int axis = 0; axis < 3; axis++) {
      below.setComponent(
          axis,
          isScale && layer.multipliesScales()
              ? power(below.get(axis), kept) * power(own.get(axis), weight)
              : kept * below.get(axis) + weight * own.get(axis));
    }
    return below;
  }

  private static double power(double scale, double exponent) {
    return exponent == 0 ? 1 : Math.copySign(Math.pow(Math.abs(scale), exponent), scale);
  }

  private static Vector3d atRest(Target target) {
    boolean one = target.property().equals(SCALING) || target.property().equals("Visibility");
    return target.object().vector(target.property(), one ? 1 : 0);
  }
}
