package org.facet3d.importer.read.fbx;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.facet3d.importer.model.MorphTarget;

/** The blend shapes of an FBX mesh, each of which becomes a morph target. */
final class FbxMorphs {
  /**
   * A shape that is whole where its channel reaches one percentage, and gives way to its
   * neighbours.
   *
   * @param stops the percentages of all the channel's shapes, and 0, rising
   * @param percents the percentage of each of its steps that counts, or empty for all
   */
  private record BlendShape(
      String name,
      FbxRecord record,
      FbxTake.Target channel,
      double[] stops,
      double peak,
      double[] percents) {
    double weight(double percent) {
      int above = 1;
      while (above < stops.length - 1 && stops[above] < percent) {
        above++;
      }
      double fraction = (percent - stops[above - 1]) / (stops[above] - stops[above - 1]);
      return stops[above] == peak ? fraction : stops[above - 1] == peak ? 1 - fraction : 0;
    }
  }

  private static final double[] WHOLE = {};

  private final List<BlendShape> shapes = new ArrayList<>();

  FbxMorphs(FbxObject geometry) {
    for (FbxRecord old : geometry.record.all("Shape")) {
      shapes.add(
          new BlendShape(
              old.text(0),
              old,
              new FbxTake.Target(geometry, old.text(0)),
              new double[] {0, 100},
              100,
              WHOLE));
    }
    for (FbxObject deformer : geometry.sources("Deformer")) {
      if (deformer.subtype.equals("BlendShape")) {
        deformer.sources("Deformer").forEach(this::addChannel);
      }
    }
  }

  private void addChannel(FbxObject channel) {
    List<FbxObject> steps = channel.sources("Geometry");
    double[] given = channel.record.child("FullWeights").numbers();
    // Blender keeps the weight of each vertex in this array instead.
    boolean perShape =
        given.length == steps.size()
            && Arrays.stream(given).allMatch(percent -> Math.abs(percent) > 0);
    double[] peaks =
        perShape
            ? given
            : IntStream.rangeClosed(1, steps.size())
                .mapToDouble(i -> 100.0 * i / steps.size())
                .toArray();
    double[] stops =
        DoubleStream.concat(DoubleStream.of(0), Arrays.stream(peaks)).sorted().distinct().toArray();
    for (int i = 0; i < steps.size(); i++) {
      shapes.add(
          new BlendShape(
              i == steps.size() - 1 ? channel.name : steps.get(i).name,
              steps.get(i).record,
              new FbxTake.Target(channel, "DeformPercent"),
              stops,
              peaks[i],
              perShape ? WHOLE : given));
    }
  }

  int count() {
    return shapes.size();
  }

  /** The properties on which the weights depend. */
  List<FbxTake.Target> inputs() {
    return shapes.stream().map(BlendShape::channel).toList();
  }

  float[] weights(FbxTake take, double time) {
    float[] weights = new float[shapes.size()];
    for (int i = 0; i < weights.length; i++) {
      BlendShape shape = shapes.get(i);
      weights[i] = (float) shape.weight(take.value(shape.channel(), time).x);
    }
    return weights;
  }

  /** The targets, with a vertex for each of the mesh's points. */
  List<MorphTarget> targets(int points) {
    List<MorphTarget> targets = new ArrayList<>();
    for (BlendShape shape : shapes) {
      targets.add(
          new MorphTarget(
              shape.name(), spread(shape, "Vertices", points), spread(shape, "Normals", points)));
    }
    return targets;
  }

  private static float[] spread(BlendShape shape, String array, int points) {
    double[] steps = shape.record().child(array).numbers();
    double[] moved = shape.record().child("Indexes").numbers();
    float[] all = new float[Arrays.stream(steps).allMatch(step -> step == 0) ? 0 : 3 * points];
    for (int i = 0; all.length > 0 && i < Math.min(steps.length, 3 * moved.length); i++) {
      if (moved[i / 3] >= 0 && moved[i / 3] < points) {
        double fraction =
            shape.percents().length == moved.length ? shape.percents()[i / 3] / 100 : 1;
        all[3 * (int) moved[i / 3] + i % 3] = (float) (fraction * steps[i]);
      }
    }
    return all;
  }
}
