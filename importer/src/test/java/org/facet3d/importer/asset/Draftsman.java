package org.facet3d.importer.asset;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.facet3d.math.Fixed;
import org.joml.Matrix3d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds in doubles where lines belong on a panel: an answer that owes the engine nothing. */
final class Draftsman {
  record Line(Vector3dc from, Vector3dc to) {}

  /** How far a lit pixel's centre may be from its line, along either axis. */
  private static final double REACH = 1.15;

  final RayCaster view;
  final Vector3dc eye;
  private final Matrix3d axes;

  Draftsman(RayCaster view) {
    this.view = view;
    double radians = 2 * Math.PI / Fixed.TURN;
    axes =
        new Matrix3d()
            .rotationYXZ(view.yaw() * radians, view.pitch() * radians, view.roll() * radians);
    eye = new Vector3d(view.position()[0], view.position()[1], view.position()[2]).div(Fixed.ONE);
  }

  /** Looks towards the origin from any side, one time in five without perspective. */
  static Draftsman random(Random random, int width, int height, double distance) {
    int yaw = random.nextInt(Fixed.TURN);
    int pitch = random.nextInt(Fixed.HALF_TURN) - Fixed.QUARTER_TURN;
    double radians = 2 * Math.PI / Fixed.TURN;
    Vector3d eye = new Vector3d(0, 0, distance * Fixed.ONE);
    eye.rotateX(pitch * radians).rotateY(yaw * radians);
    int[] position = {(int) eye.x, (int) eye.y, (int) eye.z};
    int flatHeight = random.nextInt(5) == 0 ? (int) (distance * Fixed.ONE * 0.8) : 0;
    int roll = random.nextInt(Fixed.TURN);
    return new Draftsman(
        new RayCaster(width, height, position, yaw, pitch, roll, Fixed.ONE / 8, flatHeight));
  }

  /** A point's column and row, and its distance ahead. */
  Vector3d project(Vector3dc point) {
    Vector3d seen = new Vector3d(point).sub(eye).mulTranspose(axes);
    double half =
        view.orthographicHeight() > 0
            ? view.orthographicHeight() / 2.0 / Fixed.ONE
            : -seen.z * Math.tan(Math.PI / 8);
    double scale = view.height() / 2.0 / half;
    return seen.set(
        view.width() / 2.0 + seen.x * scale, view.height() / 2.0 - seen.y * scale, -seen.z);
  }

  /** The unit vector from a point towards the camera. */
  Vector3d sight(Vector3dc point) {
    return view.orthographicHeight() > 0
        ? new Vector3d(0, 0, 1).mul(axes)
        : new Vector3d(eye).sub(point).normalize();
  }

  /** Fails unless every lit pixel is beside a point of the lines that may show. */
  void assertOnly(List<Line> lines, Predicate<Vector3dc> mayShow, int[] pixels) {
    boolean[] allowed = new boolean[pixels.length];
    for (Vector3d at : samples(lines, -2, 0.99, mayShow)) {
      pixelsBeside(at).forEach(pixel -> allowed[pixel] = true);
    }
    for (int i = 0; i < pixels.length; i++) {
      if (pixels[i] != 0 && !allowed[i]) {
        fail("a stray pixel at " + i % view.width() + ", " + i / view.width() + " from " + view);
      }
    }
  }

  /** Fails unless every point on the panel has a lit pixel beside it, and counts those points. */
  int assertCovers(List<Line> lines, int[] pixels) {
    IntSummaryStatistics gaps = gaps(lines, point -> true, pixels).summaryStatistics();
    assertEquals(0, gaps.getSum(), () -> "points in gaps from " + view);
    return (int) gaps.getCount();
  }

  /** For each point that must show, 1 if it has no lit pixel beside it and else 0. */
  IntStream gaps(List<Line> lines, Predicate<Vector3dc> mustShow, int[] pixels) {
    return samples(lines, 1.5, 1.01, mustShow).stream()
        .mapToInt(at -> pixelsBeside(at).anyMatch(pixel -> pixels[pixel] != 0) ? 0 : 1);
  }

  /** Where chosen points of lines fall, inside a margin and beyond a multiple of the near plane. */
  private List<Vector3d> samples(
      List<Line> lines, double margin, double nears, Predicate<Vector3dc> chosen) {
    List<Vector3d> samples = new ArrayList<>();
    for (Line line : lines) {
      double fraction = 0;
      while (fraction <= 1) {
        Vector3d point = new Vector3d(line.from()).lerp(line.to(), fraction);
        Vector3d at = project(point);
        if (at.z * Fixed.ONE >= view.near() * nears
            && isOnPanel(at, margin)
            && chosen.test(point)) {
          samples.add(at);
        }
        fraction += step(line, fraction, at);
      }
    }
    return samples;
  }

  /** A step along a line that covers about a quarter of a pixel where it is on the panel. */
  private double step(Line line, double fraction, Vector3d at) {
    Vector3d next = project(new Vector3d(line.from()).lerp(line.to(), fraction + 1e-6));
    double pixels = Vector2d.distance(at.x, at.y, next.x, next.y);
    return Math.max(1e-5, Math.min(2.5e-7 / pixels, isOnPanel(at, -2) ? 0.1 : 0.01));
  }

  private boolean isOnPanel(Vector3d at, double margin) {
    return Math.min(at.x, view.width() - at.x) > margin
        && Math.min(at.y, view.height() - at.y) > margin;
  }

  private IntStream pixelsBeside(Vector3d at) {
    IntStream.Builder beside = IntStream.builder();
    for (int y = (int) Math.ceil(at.y - 0.5 - REACH); y <= at.y - 0.5 + REACH; y++) {
      for (int x = (int) Math.ceil(at.x - 0.5 - REACH); x <= at.x - 0.5 + REACH; x++) {
        if (x >= 0 && x < view.width() && y >= 0 && y < view.height()) {
          beside.add(y * view.width() + x);
        }
      }
    }
    return beside.build();
  }
}
