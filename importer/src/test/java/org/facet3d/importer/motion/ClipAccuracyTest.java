package org.facet3d.importer.motion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.model.Channel;
import org.facet3d.importer.model.Channel.Interpolation;
import org.facet3d.importer.model.Channel.Property;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.read.ModelReader;
import org.facet3d.motion.RigFormat;
import org.facet3d.testing.Shared;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds every posed vertex against the glTF specification's formulas in doubles. */
class ClipAccuracyTest {
  private static final Vector3d UNIT = new Vector3d(1);
  private static final List<Property> MOVES =
      List.of(Property.TRANSLATION, Property.ROTATION, Property.SCALE);

  @ParameterizedTest
  @EnumSource
  void rigidNodesFollowEachKindOfKey(Interpolation interpolation) {
    for (int seed = 0; seed < 8; seed++) {
      Rigs rigs = new Rigs(seed);
      List<Channel> channels = new ArrayList<>();
      for (int i = 0; i < 7; i++) {
        Vector3d scale = rigs.vector(0.3).add(1, 1, 1).mul(i == 2 ? -1 : 1, 1, 1);
        int node = rigs.node("", i == 0 ? -1 : (i - 1) / 2, rigs.vector(2), rigs.turn(3), scale);
        rigs.mesh(node, UNIT);
        for (Property property : i == 4 ? List.<Property>of() : MOVES) {
          channels.add(
              rigs.wander(
                  node, property, interpolation, property == Property.ROTATION ? 1.5 : 0.3));
        }
      }
      assertClipIsRight(rigs.clip("", channels.toArray(Channel[]::new)));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void twoSkeletonsBendMorphedSkins(boolean boundAtRest) {
    for (int seed = 0; seed < 6; seed++) {
      Rigs rigs = new Rigs(seed);
      Interpolation interpolation = Interpolation.values()[seed % 3];
      List<Channel> channels = new ArrayList<>();
      for (int skeleton = 0; skeleton < 2; skeleton++) {
        int[] joints = new int[5];
        for (int i = 0; i < joints.length; i++) {
          joints[i] =
              rigs.node("", i == 0 ? -1 : joints[i / 2], rigs.vector(0.5), rigs.turn(3), UNIT);
          channels.add(rigs.wander(joints[i], Property.ROTATION, interpolation, 0.15));
        }
        int body = rigs.node("", -1, 50, 0, 0);
        rigs.skin(body, joints, boundAtRest, new float[] {0.5f, 0, 0});
        channels.add(rigs.wander(body, Property.WEIGHTS, interpolation, 1.2));
      }
      Puppet.Errors errors = assertClipIsRight(rigs.clip("", channels.toArray(Channel[]::new)));
      assertTrue(errors.normal() < 3, errors.toString());
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-9, 1e-3, 1e4, 1e12})
  void scalesThatCancelCostNoPrecision(double scale) {
    Rigs rigs = new Rigs(1);
    int root = rigs.node("", -1, new Vector3d(1e5, 0, 0), rigs.turn(3), new Vector3d(scale));
    int arm = rigs.node("", root, rigs.vector(1 / scale), rigs.turn(3), new Vector3d(1 / scale));
    rigs.mesh(root, new Vector3d(1 / scale)).mesh(arm, UNIT);
    assertClipIsRight(
        rigs.clip(
            "",
            rigs.wander(root, Property.ROTATION, Interpolation.LINEAR, 3),
            rigs.wander(arm, Property.TRANSLATION, Interpolation.CUBIC, 1 / scale),
            rigs.wander(arm, Property.SCALE, Interpolation.LINEAR, 0.5)));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.001, 0})
  void aFlattenedMeshTurns(double thickness) {
    Rigs rigs = new Rigs(2);
    int hand = rigs.node("", -1, new Vector3d(), rigs.turn(3), new Vector3d(1, thickness, 0.1));
    rigs.mesh(hand, UNIT).clip("", rigs.wander(hand, Property.ROTATION, Interpolation.LINEAR, 3));
    assertClipIsRight(rigs);
  }

  @ParameterizedTest
  @ValueSource(floats = {0, 0.001f, -0.01f})
  void aMeshGrowsFromNothing(float scale) {
    Rigs rigs = new Rigs(3);
    rigs.mesh(rigs.node("", -1, 0, 0, 0), UNIT);
    int bubble = rigs.node("", -1, new Vector3d(0.5), rigs.turn(3), new Vector3d(scale));
    rigs.mesh(bubble, UNIT).clip("", Rigs.keys(bubble, Property.SCALE, 1, 3, 0, 0, 0, 2, 2, 2));
    assertClipIsRight(rigs);
  }

  @Test
  void aMorphGrowsFarBeyondTheRestPose() {
    Rigs rigs = new Rigs(4);
    int bar = rigs.node("", -1, 0, 0, 0);
    rigs.morphSize = 5;
    rigs.mesh(bar, UNIT, 0).clip("", Rigs.keys(bar, Property.WEIGHTS, 1, 1, 0, 1));
    assertClipIsRight(rigs);
  }

  @Test
  void aSkinWalksFarAndGrows() {
    Rigs rigs = new Rigs(5);
    int hip = rigs.node("", -1, 0, 0, 0);
    int knee = rigs.node("", hip, 0, 1, 0);
    rigs.skin(rigs.node("", -1, 0, 0, 0), new int[] {hip, knee}, true)
        .clip(
            "",
            Rigs.keys(hip, Property.TRANSLATION, 2, 3, 0, 0, 0, 400, 0, -90),
            Rigs.keys(hip, Property.SCALE, 2, 3, 1, 1, 1, 5, 5, 5),
            rigs.wander(knee, Property.ROTATION, Interpolation.LINEAR, 0.5));
    Puppet.Errors errors = new Puppet(rigs.build()).errorsOver(0);
    // The radius is over 1, and a track is rounded to 1/32768 of its travel.
    assertTrue(errors.position() < ClipKeys.ERROR_BOUND + 400.0 / 32768, errors.toString());
    assertTrue(errors.normal() < 3, errors.toString());
  }

  @Test
  void aLongRecordingKeepsItsDetail() {
    Rigs rigs = new Rigs(6);
    int node = rigs.node("", -1, 0, 0, 0);
    float[] path = Rigs.floats(3 * 18_001, i -> Math.sin(i * 0.07 + i % 3));
    assertClipIsRight(
        rigs.mesh(node, UNIT).clip("", Rigs.keys(node, Property.TRANSLATION, 600, 3, path)));
  }

  @Test
  void aStepHappensAtItsMillisecond() {
    Rigs rigs = new Rigs(7);
    int node = rigs.node("tip", -1, 0, 0, 0);
    float[] times = {0, 0.1f, 0.7f, 30};
    float[] places = {0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0};
    rigs.mesh(node, UNIT)
        .clip("", new Channel(node, Property.TRANSLATION, Interpolation.STEP, times, places));
    Puppet puppet = new Puppet(rigs.build());
    puppet.animator.play(0);
    List<Long> seen = new ArrayList<>();
    for (int time : new int[] {99, 100, 699, 700}) {
      puppet.animator.seek(time);
      seen.add(Math.round(puppet.locate("tip").x));
    }
    assertEquals(List.of(0L, 1L, 1L, 2L), seen);
  }

  @Test
  void keysOnAStraightLineAreDropped() {
    assertEquals(sectionBytesOfASlide(2), sectionBytesOfASlide(1000));
  }

  @ParameterizedTest
  @ValueSource(strings = {"fox/Fox.gltf", "CesiumMan.glb", "morphcube/AnimatedMorphCube.gltf"})
  void realClipsStayWithinTheBound(String file) {
    Puppet puppet = new Puppet(ModelReader.read(Shared.path("reference/models/" + file)));
    for (int clip = 0; clip < puppet.model.clips().size(); clip++) {
      double error = puppet.errorsOver(clip).position();
      assertTrue(error < ClipKeys.ERROR_BOUND, "clip " + clip + " is off by " + error);
    }
  }

  @Test
  void nodesAreTakenUpToTheLimitAndRefusedBeyondIt() {
    assertTrue(new Rig(chain(RigFormat.MAX_NODES), new Vector3d(), 1).section().length > 0);
    Model tooMany = chain(RigFormat.MAX_NODES + 1);
    assertEquals(
        "the model has 4097 nodes that move, and the limit is 4096; remove some, or split the"
            + " model",
        assertThrows(BadInputException.class, () -> new Rig(tooMany, new Vector3d(), 1))
            .getMessage());
  }

  @Test
  void namesBeyondTheLimitAreReported() {
    Rigs rigs = new Rigs(8);
    IntStream.range(0, 300).forEach(i -> rigs.node("house" + i, -1, i, 0, 0));
    assertEquals(
        List.of(
            "Code can find and turn only the first 256 named nodes that no clip moves; 44 more are"
                + " fixed."),
        new Rig(rigs.build(), new Vector3d(), 1).warnings());
  }

  private static Model chain(int length) {
    Rigs rigs = new Rigs(9);
    IntStream.range(0, length)
        .forEach(i -> rigs.node("", i - 1, new Vector3d(), new Quaterniond(), UNIT));
    return rigs.clip("", Rigs.keys(length - 1, Property.TRANSLATION, 1, 3, 0, 0, 0, 1, 0, 0))
        .build();
  }

  private static int sectionBytesOfASlide(int keys) {
    Rigs rigs = new Rigs(10);
    int node = rigs.node("", -1, 0, 0, 0);
    float[] path = Rigs.floats(3 * keys, i -> Math.floorDiv(i, 3) / (keys - 1.0));
    rigs.mesh(node, UNIT).clip("", Rigs.keys(node, Property.TRANSLATION, 3, 3, path));
    return new Rig(rigs.build(), new Vector3d(), 1).section().length;
  }

  private static Puppet.Errors assertClipIsRight(Rigs rigs) {
    Puppet puppet = new Puppet(rigs.build());
    double atRest = puppet.errorsAgainst(new SpecPose(puppet.model, -1, 0)).position();
    assertTrue(atRest < ClipKeys.ERROR_BOUND / 4, "at rest, off by " + atRest);
    Puppet.Errors errors = puppet.errorsOver(0);
    assertTrue(errors.position() < ClipKeys.ERROR_BOUND, errors.toString());
    return errors;
  }
}
