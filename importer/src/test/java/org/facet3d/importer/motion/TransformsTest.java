package org.facet3d.importer.motion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import org.facet3d.engine.Asset;
import org.facet3d.engine.Attachment;
import org.facet3d.engine.Billboards;
import org.facet3d.engine.Camera;
import org.facet3d.engine.Instance;
import org.facet3d.math.Fixed;
import org.facet3d.math.Quaternion;
import org.facet3d.math.Vector;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Holds quaternions and parents against JOML's doubles. */
class TransformsTest {
  private final Random random = new Random(1);
  private final Quaternion result = new Quaternion();
  private final Vector vector = new Vector();

  @Test
  void quaternionsMultiplyBlendInvertAndTurn() {
    for (int i = 0; i < 3000; i++) {
      Quaterniond a = anyTurn();
      Quaterniond b = i % 3 == 0 ? new Quaterniond(a).rotateX(random.nextDouble(0.3)) : anyTurn();
      result.multiply(fixed(a), fixed(b));
      assertTurn(new Quaterniond(a).mul(b), result, 1e-4);
      double fraction = random.nextDouble();
      result.blend(fixed(a), fixed(b), q(fraction));
      assertTurn(new Quaterniond(a).slerp(b, fraction), result, 4e-4);
      Quaternion inverse = fixed(a);
      inverse.invert();
      Vector3d point = anyPoint();
      vector.set(q(point.x), q(point.y), q(point.z));
      inverse.rotate(vector);
      assertVector(a.transformInverse(point), 2e-3);
    }
  }

  @Test
  void quaternionsComeFromAxesAndMatrices() {
    for (int i = 0; i < 3000; i++) {
      Vector3d axis = anyPoint();
      int angle = random.nextInt(-100_000, 100_000);
      Quaterniond exact = new Quaterniond().fromAxisAngleRad(axis, angle * Math.PI / 32768);
      result.setAxisAngle(q(axis.x), q(axis.y), q(axis.z), angle);
      assertTurn(exact, result, 2e-4);
      Matrix3d matrix = new Matrix3d().set(exact);
      int[] rows = new int[9];
      Arrays.setAll(rows, at -> q(matrix.getRowColumn(at / 3, at % 3)));
      result.setMatrix(rows);
      assertTurn(exact, result, 1e-4);
    }
    result.set(0, 0, 0, 0);
    assertTurn(new Quaterniond(), result, 0);
    result.set(0, Integer.MIN_VALUE, 0, 0);
    assertTurn(new Quaterniond(1, 0, 0, 0), result, 0);
  }

  @Test
  void instancesAndCamerasTakeAQuaternionOfAnyLengthAndGiveItBack() {
    Instance instance = new Instance(new Asset());
    Camera camera = new Camera();
    for (int i = 0; i < 3000; i++) {
      Quaterniond exact = anyTurn();
      Quaternion raw = new Quaternion();
      double length = Math.pow(2, random.nextDouble(0, 14.9));
      raw.w = q(exact.w * length);
      raw.x = q(exact.x * length);
      raw.y = q(exact.y * length);
      raw.z = q(exact.z * length);
      instance.setOrientation(raw);
      camera.setOrientation(raw);
      instance.findAxis(i % 3, vector);
      assertVector(exact.transform(new Vector3d().setComponent(i % 3, 1)), 1e-4);
      camera.findOrientation(result);
      assertTurn(exact, result, 1e-4);
    }
  }

  @Test
  void aForestOfParentsFollowsEveryChange() {
    int count = 8;
    Instance[] instances = new Instance[count];
    Attachment[] attachments = new Attachment[count];
    Matrix4d[] local = new Matrix4d[count];
    int[] parents = new int[count];
    for (int i = 0; i < count; i++) {
      instances[i] = new Instance(new Asset());
      attachments[i] = new Attachment(instances[i]);
      local[i] = new Matrix4d();
      parents[i] = -1;
    }
    for (int step = 0; step < 2000; step++) {
      int one = random.nextInt(count);
      int other = random.nextInt(-2, count);
      if (step % 4 == 0 && !hangsFrom(parents, other, one)) {
        local[one] = other < 0 ? world(local, parents, one) : local[one];
        parents[one] = other;
      }
      if (step % 4 == 0) {
        attachments[one].setParent(other < 0 ? null : instances[other]);
      } else if (step % 4 == 1) {
        Vector3d point = anyPoint();
        local[one].setTranslation(point);
        instances[one].setPosition(q(point.x), q(point.y), q(point.z));
      } else {
        Quaterniond turn = anyTurn();
        local[one].set3x3(new Matrix3d().set(turn));
        instances[one].setOrientation(fixed(turn));
        instances[one].setScale(q(random.nextDouble(9)));
      }
      for (int i = 0; i < count; i++) {
        Matrix4d exact = world(local, parents, i);
        instances[i].locate(vector);
        assertVector(exact.getTranslation(new Vector3d()), 0.01);
        instances[i].findAxis(1, vector);
        assertVector(exact.getColumn(1, new Vector3d()), 5e-4);
      }
    }
  }

  @Test
  void aChildHidesWithItsParentAndCanStillFaceTheCamera() {
    Instance parent = new Instance(new Asset());
    Instance child = new Instance(new Asset());
    Attachment attachment = new Attachment(child);
    attachment.setParent(parent);
    parent.setVisible(false);
    assertFalse(child.data().visible);
    parent.setVisible(true);
    assertTrue(child.data().visible);

    Camera camera = new Camera();
    Quaterniond view = anyTurn();
    camera.setOrientation(fixed(view));
    parent.setOrientation(fixed(anyTurn()));
    Billboards.face(child, camera);
    child.findOrientation(result);
    assertTurn(view, result, 3e-4);

    parent.setVisible(false);
    attachment.setParent(null);
    assertNull(attachment.parent());
    assertTrue(child.data().visible);
  }

  private static boolean hangsFrom(int[] parents, int one, int ancestor) {
    return one == ancestor || (one >= 0 && hangsFrom(parents, parents[one], ancestor));
  }

  private static Matrix4d world(Matrix4d[] local, int[] parents, int one) {
    return one < 0 ? new Matrix4d() : world(local, parents, parents[one]).mul(local[one]);
  }

  private Vector3d anyPoint() {
    return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).mul(4);
  }

  private Quaterniond anyTurn() {
    Vector3d axis = anyPoint();
    return new Quaterniond(axis.x, axis.y, axis.z, 4 * random.nextGaussian()).normalize();
  }

  private static int q(double value) {
    return (int) Math.round(value * Fixed.ONE);
  }

  private static Quaternion fixed(Quaterniond exact) {
    Quaternion made = new Quaternion();
    made.set(q(exact.w), q(exact.x), q(exact.y), q(exact.z));
    return made;
  }

  private void assertVector(Vector3d exact, double error) {
    Vector3d found = new Vector3d(vector.x, vector.y, vector.z).div(Fixed.ONE);
    assertEquals(0, exact.distance(found), error);
  }

  private static void assertTurn(Quaterniond exact, Quaternion found, double error) {
    Quaterniond other = new Quaterniond(found.x, found.y, found.z, found.w).mul(1.0 / Fixed.ONE);
    other.mul(other.dot(exact) < 0 ? 1 : -1).add(exact);
    assertEquals(0, Math.sqrt(other.lengthSquared()), error);
  }
}
