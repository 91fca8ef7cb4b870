package org.facet3d.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.facet3d.engine.Instance;
import org.facet3d.engine.Scene;
import org.facet3d.math.Vector;
import org.facet3d.shape.LiveMesh;
import org.facet3d.shape.Shapes;

/** A scene, and the same triangles in doubles with slow and plain answers about them. */
final class World {
  record Point(double x, double y, double z) {
    static Point of(Vector v) {
      return new Point(v.x, v.y, v.z).times(1 / 65536.0);
    }

    static Point random(Random random, double reach) {
      return new Point(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1))
          .times(reach);
    }

    Point plus(Point o) {
      return new Point(x + o.x, y + o.y, z + o.z);
    }

    Point minus(Point o) {
      return plus(o.times(-1));
    }

    Point times(double k) {
      return new Point(x * k, y * k, z * k);
    }

    double dot(Point o) {
      return x * o.x + y * o.y + z * o.z;
    }

    Point cross(Point o) {
      return new Point(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
    }

    double length() {
      return Math.sqrt(dot(this));
    }

    Point unit() {
      return times(1 / length());
    }

    Point turned(Point axis, int angle) {
      double radians = angle * Math.PI / 32768;
      return times(Math.cos(radians))
          .plus(axis.cross(this).times(Math.sin(radians)))
          .plus(axis.times(axis.dot(this) * (1 - Math.cos(radians))));
    }

    Vector vector() {
      Vector vector = new Vector();
      vector.set(q(x), q(y), q(z));
      return vector;
    }
  }

  record Face(Point a, Point b, Point c, Instance instance) {
    Point normal() {
      return b.minus(a).cross(c.minus(a)).unit();
    }

    /** How far inside the triangle a point's shadow on its plane is. */
    double inset(Point p) {
      return Math.min(inset(p, a, b), Math.min(inset(p, b, c), inset(p, c, a)));
    }

    private double inset(Point p, Point from, Point to) {
      return normal().cross(to.minus(from).unit()).dot(p.minus(from));
    }

    double distance(Point p) {
      return inset(p) >= 0
          ? Math.abs(normal().dot(p.minus(a)))
          : Math.min(distance(p, a, b), Math.min(distance(p, b, c), distance(p, c, a)));
    }

    private static double distance(Point p, Point from, Point to) {
      Point edge = to.minus(from);
      double fraction = Math.max(0, Math.min(1, p.minus(from).dot(edge) / edge.dot(edge)));
      return p.minus(from.plus(edge.times(fraction))).length();
    }

    /** The distance is convex along a line, so thirds can be cut off. */
    double distanceFromLine(Point from, Point way) {
      double low = 0;
      double high = 1;
      for (int i = 0; i < 30; i++) {
        double first = (2 * low + high) / 3;
        double second = (low + 2 * high) / 3;
        if (distance(from.plus(way.times(first))) < distance(from.plus(way.times(second)))) {
          high = second;
        } else {
          low = first;
        }
      }
      return distance(from.plus(way.times(low)));
    }
  }

  final Scene scene = new Scene(64);
  final List<Face> faces = new ArrayList<>();

  static int q(double units) {
    return (int) Math.round(units * 65536);
  }

  /** Random triangles in instances that are moved, turned, stretched and mirrored. */
  static World ofShards(Random random, double size) {
    World world = new World();
    for (int i = 0; i < 5; i++) {
      world.addShards(random, 24, size);
    }
    return world;
  }

  /** Adds a box from its minimum and maximum corners. It has no faces in doubles. */
  Instance addBox(double x0, double y0, double z0, double x1, double y1, double z1) {
    Instance box = new Instance(Shapes.box(0));
    box.setPosition(q((x0 + x1) / 2), q((y0 + y1) / 2), q((z0 + z1) / 2));
    box.stretch(q((x1 - x0) / 2), q((y1 - y0) / 2), q((z1 - z0) / 2));
    scene.add(box);
    return box;
  }

  /** Adds a square with no thickness, which rises towards +x by some degrees. */
  Instance addSheet(double x, double y, double z, double halfSide, int degrees) {
    Instance sheet = new Instance(Shapes.plane(0));
    sheet.setPosition(q(x), q(y), q(z));
    sheet.setScale(q(halfSide));
    sheet.setRotation(0, 0, degrees * 65536 / 360);
    scene.add(sheet);
    return sheet;
  }

  /** The distance from the nearest triangle to a line, or a limit if that is less. */
  double distance(Point from, Point way, double limit) {
    double min = limit;
    for (Face face : faces) {
      if (face.distance(from) < min + way.length()) {
        min = Math.min(min, face.distanceFromLine(from, way));
      }
    }
    return min;
  }

  private void addShards(Random random, int count, double size) {
    short[] corners = new short[3 * count];
    for (int i = 0; i < corners.length; i++) {
      corners[i] = (short) i;
    }
    LiveMesh mesh = LiveMesh.ofTriangles(corners, corners.length, 1, false);
    Instance instance = new Instance(mesh.asset());
    Point place = Point.random(random, size);
    Point stretch = Point.random(random, size);
    int yaw = random.nextInt(65536);
    int pitch = random.nextInt(65536);
    instance.setPosition(q(place.x), q(place.y), q(place.z));
    instance.stretch(q(stretch.x), q(stretch.y), q(stretch.z));
    instance.setRotation(yaw, pitch, 0);
    scene.add(instance);
    for (int i = 0; i < count; i++) {
      Point middle = Point.random(random, 0.5);
      Point[] placed = new Point[3];
      for (int corner = 0; corner < 3; corner++) {
        Point p = middle.plus(Point.random(random, 0.5));
        mesh.setVertex(3 * i + corner, q(p.x), q(p.y), q(p.z));
        placed[corner] =
            new Point(p.x * stretch.x, p.y * stretch.y, p.z * stretch.z)
                .turned(new Point(1, 0, 0), pitch)
                .turned(new Point(0, 1, 0), yaw)
                .plus(place);
      }
      faces.add(new Face(placed[0], placed[1], placed[2], instance));
    }
    mesh.update();
  }
}
