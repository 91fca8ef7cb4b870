package org.facet3d.importer.motion;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.facet3d.importer.model.Box;
import org.facet3d.importer.model.RestPose;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.motion.Morphs.Morph;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * How the vertices of one skin, or of one rigid mesh, hang on the skeleton.
 *
 * <p>Bones act on <em>source</em> vertices. These are normally the baked rest pose itself. That
 * fails if a skin rests in another pose than it was bound in, or if a mesh grows far beyond its
 * size at rest; then the source is the mesh's own shape, which is stored besides.
 */
final class Binding {
  /** Radii by which joints may disagree about the rest pose: four units of a stored position. */
  private static final double AGREEMENT = 1.0 / 4096;

  /** Growth magnifies the rounding of baked positions. */
  private static final double MAX_GROWTH = 8;

  /**
   * The pull of one joint.
   *
   * @param toJoint from the mesh's space to the joint's
   * @param atRest from the mesh's space to radii, by way of the joint at rest
   * @param box the vertices that it moves, with all that morphs may add, in the mesh's space
   */
  record Influence(int joint, Matrix4dc toJoint, Matrix4dc atRest, Box box) {}

  private final Map<Integer, Influence> influences = new TreeMap<>();
  private final IntFunction<Influence> newInfluence;
  private boolean baked = true;
  private Matrix4dc toSource;
  private Matrix4dc fromSource;

  /** Takes what makes the influence of the skin's joint with a number; a rigid mesh has joint 0. */
  Binding(IntFunction<Influence> newInfluence) {
    this.newInfluence = newInfluence;
  }

  /** Takes in a surface, whose positions in the mesh's space are morphed as at rest. */
  void add(Surface surface, double[] positions, List<Morph> morphs, boolean skinned) {
    for (int vertex = 0; vertex < positions.length / 3; vertex++) {
      Vector3d min = RestPose.load(positions, vertex);
      Vector3d max = new Vector3d(min);
      for (Morph morph : morphs) {
        float[] deltas = surface.morphTargets().get(morph.target()).positions();
        if (deltas.length > 0) {
          Vector3d down = RestPose.load(deltas, vertex).mul(morph.range().getMin() - morph.rest());
          Vector3d up = RestPose.load(deltas, vertex).mul(morph.range().getMax() - morph.rest());
          min.add(down.min(up, new Vector3d()));
          max.add(down.max(up));
        }
      }
      for (int i = 4 * vertex; i < 4 * vertex + (skinned ? 4 : 1); i++) {
        if (!skinned || surface.weights()[i] > 0) {
          int joint = skinned ? surface.joints()[i] : 0;
          Box box = influences.computeIfAbsent(joint, newInfluence::apply).box();
          box.add(min);
          box.add(max);
        }
      }
    }
  }

  /**
   * Assumes the baked source, unless the joints disagree at rest or morphs outgrow it. Follows the
   * last surface.
   */
  void chooseSource() {
    toSource = influences().iterator().next().atRest();
    fromSource = toSource.invertAffine(new Matrix4d());
    if (!influences().stream()
        .allMatch(pull -> agreesWithSource(pull) && StoredBoxes.fits(sourceBox(pull)))) {
      useOwnShape();
    }
  }

  /** Gives up the baked source if this pose magnifies it too much. */
  void checkGrowth(Matrix4dc[] pose) {
    for (Influence influence : influences()) {
      if (baked
          && !(Survey.stretch(bind(influence).mulLocal(pose[influence.joint()])) <= MAX_GROWTH)) {
        useOwnShape();
      }
    }
  }

  Collection<Influence> influences() {
    return influences.values();
  }

  Influence influence(int jointOfSkin) {
    return influences.get(jointOfSkin);
  }

  /** Whether the source vertices are the baked ones. */
  boolean isBaked() {
    return baked;
  }

  /** From the mesh's space to the source's, in which vertices lie within about 1 of the origin. */
  Matrix4dc toSource() {
    return toSource;
  }

  /** From the source's space to a joint's. */
  Matrix4d bind(Influence influence) {
    return influence.toJoint().mul(fromSource, new Matrix4d());
  }

  /** The box of the source vertices that a joint moves, however they are morphed. */
  Box sourceBox(Influence influence) {
    return influence.box().transformed(toSource);
  }

  private boolean agreesWithSource(Influence influence) {
    return influence.box().corners().stream()
        .allMatch(
            corner ->
                influence
                        .atRest()
                        .transformPosition(corner, new Vector3d())
                        .distance(toSource.transformPosition(corner))
                    <= AGREEMENT);
  }

  private void useOwnShape() {
    Box all = new Box();
    influences().forEach(influence -> all.addAll(influence.box()));
    double scale = all.diagonal() > 0 ? 2 / all.diagonal() : 1;
    // The baked triangles of a mirrored mesh are reversed, so its source must be mirrored too.
    double handedness = toSource.determinant3x3() < 0 ? -1 : 1;
    toSource = new Matrix4d().scaling(handedness * scale).translate(all.center().negate());
    fromSource = toSource.invertAffine(new Matrix4d());
    baked = false;
  }
}
