package org.facet3d.importer.motion;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.facet3d.importer.model.Box;
import org.facet3d.importer.motion.Deformation.Pull;
import org.facet3d.motion.DeformFormat;
import org.joml.Vector3dc;

/**
 * The boxes from which the engine bounds a skinned cluster: for each bone, the vertices that it
 * pulls. A faint pull is listed apart with its greatest weight, since it moves its vertices only
 * that fraction of the way. Loose bounds would keep clusters in the renderer's cache for too long.
 */
final class Extents {
  /** Every vertex has a pull of at least this weight. */
  private static final int STRONG = DeformFormat.FULL_WEIGHT / DeformFormat.MAX_INFLUENCES;

  private final Map<Integer, Box> strong = new TreeMap<>();
  private final Map<Integer, Box> faint = new TreeMap<>();
  private final Map<Integer, Integer> faintWeights = new TreeMap<>();

  /** Takes a vertex with its pulls, by rising bone. */
  void add(List<Pull> pulls, Vector3dc position) {
    int blended = pulls.stream().mapToInt(Pull::weight).filter(weight -> weight >= STRONG).sum();
    for (Pull pull : pulls) {
      boolean isStrong = pull.weight() >= STRONG;
      (isStrong ? strong : faint).computeIfAbsent(pull.bone(), absent -> new Box()).add(position);
      if (!isStrong) {
        // The engine takes faint pulls in turn, each as its fraction of all that are blended so
        // far.
        blended += pull.weight();
        int fraction = (pull.weight() * DeformFormat.FULL_WEIGHT + blended - 1) / blended;
        faintWeights.merge(pull.bone(), fraction, Math::max);
      }
    }
  }

  int count() {
    return strong.size() + faint.size();
  }

  void write(ByteBuffer block) {
    strong.forEach(
        (bone, box) ->
            StoredBoxes.write(box, block.putShort(bone.shortValue()).putShort((short) 0)));
    faint.forEach(
        (bone, box) ->
            StoredBoxes.write(
                box,
                block.putShort(bone.shortValue()).putShort(faintWeights.get(bone).shortValue())));
  }
}
