package org.facet3d.importer.motion;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.facet3d.importer.model.Channel.Property;
import org.facet3d.importer.model.Clip;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.motion.Skeleton.Joint;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A spread of the poses that a skeleton takes, from which number formats and tolerances follow. */
final class Survey {
  private static final int POSES_PER_CLIP = 16;

  private final List<Clip> clips;
  private final Skeleton skeleton;
  private final Matrix4dc toRadii;
  private final double[] units;
  private double farthestMove;

  private record Local(Vector3d translation, Quaterniond rotation, Vector3d scale) {}

  /** {@code toRadii} takes world space to the asset's, with the radius as its unit of length. */
  Survey(Model model, Skeleton skeleton, Matrix4dc toRadii) {
    this.clips = model.clips();
    this.skeleton = skeleton;
    this.toRadii = toRadii;
    units = new double[skeleton.joints().size()];
    Matrix4dc[] atRest = compose(rest());
    forEachPose(
        pose -> {
          for (int i = 0; i < units.length; i++) {
            units[i] = Math.max(units[i], stretch(pose[i]));
            Vector3d place = pose[i].getTranslation(new Vector3d());
            farthestMove =
                Math.max(farthestMove, place.distance(atRest[i].getTranslation(new Vector3d())));
          }
        });
    for (int i = 0; i < units.length; i++) {
      if (units[i] == 0) {
        units[i] = unit(skeleton.joints().get(i).parent());
      }
    }
  }

  /**
   * The maximum number of radii that a unit of length in a joint's space comes to; -1 is world
   * space.
   */
  double unit(int joint) {
    return joint < 0 ? stretch(toRadii) : units[joint];
  }

  /** The maximum number of radii by which a pose takes a joint from its place at rest. */
  double farthestMove() {
    return farthestMove;
  }

  Matrix4dc toRadii() {
    return toRadii;
  }

  /** Gives each pose as the matrix of every joint, from its space to radii. */
  void forEachPose(Consumer<Matrix4dc[]> action) {
    action.accept(compose(rest()));
    action.accept(compose(largest()));
    for (Clip clip : clips) {
      List<Curve> curves = nodeCurves(clip).toList();
      double duration = ClipKeys.seconds(clip);
      for (int i = 0; i <= POSES_PER_CLIP; i++) {
        Local[] locals = rest();
        for (Curve curve : curves) {
          double[] value = curve.at(duration * i / POSES_PER_CLIP);
          Local local = locals[skeleton.anchor(curve.channel().node())];
          switch (curve.channel().property()) {
            case TRANSLATION -> local.translation().set(value);
            case SCALE -> local.scale().set(value);
            default -> local.rotation().set(Curve.quaternion(value));
          }
        }
        action.accept(compose(locals));
      }
    }
  }

  /** The maximum that a matrix lengthens one of its axes. */
  static double stretch(Matrix4dc matrix) {
    Vector3d lengths = matrix.getScale(new Vector3d());
    return Math.max(lengths.x, Math.max(lengths.y, lengths.z));
  }

  /** Every joint at its largest and farthest at once, lest a brief peak fall between the poses. */
  private Local[] largest() {
    Local[] locals = rest();
    for (Curve curve : clips.stream().flatMap(Survey::nodeCurves).toList()) {
      Local local = locals[skeleton.anchor(curve.channel().node())];
      for (int key = 0; key < curve.channel().times().length && !curve.isRotation(); key++) {
        Vector3d value = new Vector3d(curve.key(key));
        if (curve.channel().property() == Property.SCALE) {
          local.scale().absolute().max(value.absolute());
        } else if (value.length() > local.translation().length()) {
          local.translation().set(value);
        }
      }
    }
    return locals;
  }

  private static Stream<Curve> nodeCurves(Clip clip) {
    return clip.channels().stream()
        .filter(channel -> channel.property() != Property.WEIGHTS)
        .flatMap(channel -> Curve.of(channel).stream());
  }

  private Local[] rest() {
    return skeleton.joints().stream()
        .map(Joint::node)
        .map(
            node ->
                new Local(
                    new Vector3d(node.translation()),
                    new Quaterniond(node.rotation()),
                    new Vector3d(node.scale())))
        .toArray(Local[]::new);
  }

  private Matrix4dc[] compose(Local[] locals) {
    Matrix4dc[] pose = new Matrix4dc[locals.length];
    for (int i = 0; i < pose.length; i++) {
      int parent = skeleton.joints().get(i).parent();
      pose[i] =
          new Matrix4d()
              .translationRotateScale(
                  locals[i].translation(), locals[i].rotation(), locals[i].scale())
              .mulLocal(parent < 0 ? toRadii : pose[parent]);
    }
    return pose;
  }
}
