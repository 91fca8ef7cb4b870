package org.facet3d.importer.motion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.facet3d.importer.model.Node;
import org.facet3d.importer.motion.Binding.Influence;
import org.facet3d.importer.motion.Morphs.Morph;
import org.facet3d.importer.motion.Skeleton.Joint;
import org.facet3d.motion.RigFormat;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** All that a clip can drive: each joint's translation, rotation and scale, then each morph. */
final class Slots {
  /** An app may hang things on a joint that moves no vertices, so it counts as this many radii. */
  private static final double MIN_REACH = 0.1;

  /**
   * One thing to drive. The engine has {@code value * factor + offset} for a value in the file.
   *
   * @param rest the value at rest, in the file's units
   * @param leverage the maximum number of radii that a vertex moves per unit, or radian, of change
   *     in the value
   * @param joint the joint whose vertices move
   */
  record Slot(double[] rest, double factor, double[] offset, double leverage, int joint) {
    double[] convert(double[] value) {
      double[] converted = new double[value.length];
      Arrays.setAll(converted, i -> value[i] * factor + offset[i]);
      return converted;
    }
  }

  private static final double[] NO_OFFSET = new double[4];

  private final Skeleton skeleton;
  private final List<Slot> slots = new ArrayList<>();
  private final Morphs morphs;

  Slots(Skeleton skeleton, Survey survey, Bones bones, Morphs morphs) {
    this.morphs = morphs;
    this.skeleton = skeleton;
    double[] reaches = new double[skeleton.joints().size()];
    Arrays.fill(reaches, MIN_REACH);
    survey.forEachPose(pose -> extendReaches(reaches, pose, bones));
    for (int i = 0; i < reaches.length; i++) {
      Joint joint = skeleton.joints().get(i);
      Node node = joint.node();
      double parentUnit = survey.unit(joint.parent());
      double[] origin =
          joint.parent() < 0 ? values(survey.toRadii().getTranslation(new Vector3d())) : NO_OFFSET;
      Quaterniond turn = new Quaterniond(node.rotation()).normalize();
      double scaling = parentUnit / survey.unit(i);
      slots.add(new Slot(values(node.translation()), parentUnit, origin, parentUnit, i));
      slots.add(
          new Slot(new double[] {turn.x, turn.y, turn.z, turn.w}, 1, NO_OFFSET, reaches[i], i));
      slots.add(new Slot(values(node.scale()), scaling, NO_OFFSET, scaling * reaches[i], i));
    }
    for (Morph morph : morphs.all()) {
      double[] rest = {morph.rest()};
      double leverage = Math.max(bones.reach(morph), MIN_REACH);
      slots.add(new Slot(rest, 1, NO_OFFSET, leverage, skeleton.anchor(morph.node())));
    }
  }

  int count() {
    return slots.size();
  }

  Slot get(int number) {
    return slots.get(number);
  }

  /** The slot that a curve drives, or -1 if it is a weight for a target that is not there. */
  int numberOf(Curve curve) {
    int node = curve.channel().node();
    int first = skeleton.anchor(node) * RigFormat.SLOTS_PER_NODE;
    return switch (curve.channel().property()) {
      case TRANSLATION -> first + RigFormat.SLOT_TRANSLATION;
      case ROTATION -> first + RigFormat.SLOT_ROTATION;
      case SCALE -> first + RigFormat.SLOT_SCALE;
      case WEIGHTS ->
          morphs.numberOf(curve) < 0
              ? -1
              : slots.size() - morphs.all().size() + morphs.numberOf(curve);
    };
  }

  /** A joint's reach is how far from it the vertices are that it or its descendants move. */
  private void extendReaches(double[] reaches, Matrix4dc[] pose, Bones bones) {
    for (Binding binding : bones.bindings()) {
      for (Influence influence : binding.influences()) {
        int joint = influence.joint();
        for (Vector3d corner : influence.box().corners()) {
          pose[joint].transformDirection(influence.toJoint().transformPosition(corner));
          reaches[joint] = Math.max(reaches[joint], corner.length());
        }
      }
    }
    for (int i = reaches.length - 1; i >= 0; i--) {
      int parent = skeleton.joints().get(i).parent();
      if (parent >= 0) {
        Vector3d origin = pose[i].getTranslation(new Vector3d());
        double limb = origin.distance(pose[parent].getTranslation(new Vector3d()));
        reaches[parent] = Math.max(reaches[parent], limb + reaches[i]);
      }
    }
  }

  private static double[] values(Vector3dc vector) {
    return new double[] {vector.x(), vector.y(), vector.z()};
  }
}
