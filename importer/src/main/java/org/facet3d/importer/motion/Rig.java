package org.facet3d.importer.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.RestPose;
import org.facet3d.importer.model.Surface;
import org.facet3d.motion.RigFormat;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** All that moves in a model, compiled for an asset whose vertices are the baked rest pose. */
public final class Rig {
  /**
   * The maximum number of radii by which dropping keys displaces a vertex, unless more is allowed.
   */
  public static final double DEFAULT_CLIP_ERROR = ClipKeys.ERROR_BOUND;

  /** How far from its place at rest the engine can follow a node. */
  private static final int MAX_RADII = 2000;

  private final Model model;
  private final RestPose rest;
  private final Skeleton skeleton;
  private final Bones bones;
  private final Morphs morphs;
  private final Survey survey;

  /** Takes the centre and radius of the rest pose, in world space. */
  public Rig(Model model, Vector3dc centre, double radius) {
    this.model = model;
    rest = new RestPose(model);
    morphs = new Morphs(model);
    skeleton = new Skeleton(model, morphs);
    RigWriter.requireAtMost(skeleton.joints().size(), RigFormat.MAX_NODES, "nodes that move");
    RigWriter.requireAtMost(model.clips().size(), RigFormat.MAX_CLIPS, "clips");
    Matrix4d toRadii = new Matrix4d().scaling(1 / radius).translate(centre.negate(new Vector3d()));
    survey = new Survey(model, skeleton, toRadii);
    bones = new Bones(model, rest, skeleton, survey, morphs);
  }

  /** The section with nodes, bones, morphs and clips; empty if there are none. */
  public byte[] section() {
    return section(DEFAULT_CLIP_ERROR);
  }

  /** The same, with as few keys as keep every vertex within so many radii of its path. */
  public byte[] section(double clipError) {
    if (skeleton.joints().isEmpty() && model.clips().isEmpty()) {
      return new byte[0];
    }
    Slots slots = new Slots(skeleton, survey, bones, morphs);
    List<ClipKeys> clips =
        model.clips().stream()
            .map(clip -> ClipKeys.reduce(clip, skeleton, slots, clipError))
            .toList();
    return new RigWriter(skeleton, bones.all(), morphs.all(), slots, clips).write();
  }

  /** How a surface of a node's mesh deforms, unless one bone can move its baked vertices. */
  public Optional<Deformation> deformation(int node, Surface surface) {
    Binding binding = bones.binding(node, surface);
    boolean skinned = rest.isSkinned(node, surface);
    if (binding == null || (binding.isBaked() && !skinned && surface.morphTargets().isEmpty())) {
      return Optional.empty();
    }
    return Optional.of(
        new Deformation(
            surface,
            rest.place(node, surface, vertex -> binding.toSource()),
            binding,
            skinned ? joint -> bones.numberOf(binding.influence(joint)) : null,
            morphs.first(node)));
  }

  /** The one bone that carries a surface, or -1 if it is skinned or nothing can move it. */
  public int bone(int node, Surface surface) {
    Binding binding = bones.binding(node, surface);
    return binding == null || rest.isSkinned(node, surface)
        ? -1
        : bones.numberOf(binding.influence(0));
  }

  /** What had to be left out, a sentence each. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (skeleton.namesLeftOut() > 0) {
      warnings.add(
          "Code can find and turn only the first %d named nodes that no clip moves; %d more are fixed."
              .formatted(Skeleton.MAX_NAMED, skeleton.namesLeftOut()));
    }
    if (survey.farthestMove() > MAX_RADII) {
      warnings.add(
          "A clip moves a node over %d times the model's radius, where it may be drawn wrongly; shorten its path."
              .formatted(MAX_RADII));
    }
    return warnings;
  }
}
