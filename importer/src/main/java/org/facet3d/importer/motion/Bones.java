package org.facet3d.importer.motion;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.importer.model.Box;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.RestPose;
import org.facet3d.importer.model.Skin;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.motion.Binding.Influence;
import org.facet3d.importer.motion.Morphs.Morph;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** The bones of a model, by rising joint, and which of them each mesh uses. */
final class Bones {
  /**
   * A joint's frame times {@code bind} is the matrix that moves source vertices.
   *
   * @param skins whether those are skinned vertices
   * @param box where they lie
   */
  record Bone(int joint, Matrix4dc bind, boolean skins, Box box) {}

  /** Names a binding: a skin's number, or the number of a node whose mesh is rigid. */
  private record Owner(boolean skin, int number) {}

  private record Attachment(Influence influence, Bone bone) {}

  private static final Matrix4dc IDENTITY = new Matrix4d();

  private final Model model;
  private final RestPose rest;
  private final Skeleton skeleton;
  private final Survey survey;
  private final Morphs morphs;
  private final Map<Owner, Binding> bindings = new LinkedHashMap<>();
  private final Map<Influence, Integer> numbers = new IdentityHashMap<>();
  private final List<Bone> bones = new ArrayList<>();

  Bones(Model model, RestPose rest, Skeleton skeleton, Survey survey, Morphs morphs) {
    this.morphs = morphs;
    this.model = model;
    this.rest = rest;
    this.skeleton = skeleton;
    this.survey = survey;
    for (int i = 0; i < model.nodes().size(); i++) {
      for (Surface surface : model.surfacesOf(i)) {
        bind(i, surface);
      }
    }
    bindings().forEach(Binding::chooseSource);
    survey.forEachPose(pose -> bindings().forEach(binding -> binding.checkGrowth(pose)));
    number();
  }

  List<Bone> all() {
    return bones;
  }

  Collection<Binding> bindings() {
    return bindings.values();
  }

  /** How a surface of a node's mesh is bound, or null if nothing can move it. */
  Binding binding(int node, Surface surface) {
    return bindings.get(owner(node, surface));
  }

  /** The maximum number of radii that a weight of 1 moves a vertex. */
  double reach(Morph morph) {
    double reach = 0;
    for (Surface surface : model.surfacesOf(morph.node())) {
      float[] deltas = surface.morphTargets().get(morph.target()).positions();
      double longest = 0;
      for (int vertex = 0; vertex < deltas.length / 3; vertex++) {
        longest = Math.max(longest, RestPose.load(deltas, vertex).length());
      }
      if (longest > 0) {
        for (Influence pull : binding(morph.node(), surface).influences()) {
          double unit = survey.unit(pull.joint()) * Survey.stretch(pull.toJoint());
          reach = Math.max(reach, longest * unit);
        }
      }
    }
    return reach;
  }

  int numberOf(Influence influence) {
    return numbers.get(influence);
  }

  private Owner owner(int node, Surface surface) {
    return rest.isSkinned(node, surface)
        ? new Owner(true, model.nodes().get(node).skin())
        : new Owner(false, node);
  }

  private void bind(int node, Surface surface) {
    Owner owner = owner(node, surface);
    if (surface.positions().length > 0 && (owner.skin() || skeleton.anchor(node) >= 0)) {
      bindings
          .computeIfAbsent(owner, absent -> new Binding(joint -> influence(owner, joint)))
          .add(
              surface,
              rest.place(node, surface, vertex -> IDENTITY).positions(),
              morphs.of(node),
              owner.skin());
    }
  }

  private Influence influence(Owner owner, int jointOfSkin) {
    int node = owner.number();
    Matrix4dc toNode = IDENTITY;
    if (owner.skin()) {
      Skin skin = model.skins().get(owner.number());
      node = skin.joints()[jointOfSkin];
      toNode = skin.inverseBinds().get(jointOfSkin);
    }
    return new Influence(
        skeleton.anchor(node),
        new Matrix4d(skeleton.toAnchor(node)).mul(toNode),
        new Matrix4d(survey.toRadii()).mul(rest.world(node)).mul(toNode),
        new Box());
  }

  private void number() {
    List<Attachment> uses = new ArrayList<>();
    for (var entry : bindings.entrySet()) {
      Binding binding = entry.getValue();
      for (Influence influence : binding.influences()) {
        Matrix4dc bind = binding.bind(influence).scaleLocal(survey.unit(influence.joint()));
        Box box = binding.sourceBox(influence);
        uses.add(
            new Attachment(
                influence, new Bone(influence.joint(), bind, entry.getKey().skin(), box)));
      }
    }
    uses.sort(Comparator.comparingInt(use -> use.bone().joint()));
    for (Attachment use : uses) {
      // All the baked meshes that ride on one joint share a bone.
      Bone last = bones.isEmpty() ? null : bones.get(bones.size() - 1);
      if (last == null
          || last.joint() != use.bone().joint()
          || last.skins() != use.bone().skins()
          || !last.bind().equals(use.bone().bind(), 1e-6)) {
        bones.add(use.bone());
      } else {
        last.box().addAll(use.bone().box());
      }
      numbers.put(use.influence(), bones.size() - 1);
    }
  }
}
