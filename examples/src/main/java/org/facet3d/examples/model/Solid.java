package org.facet3d.examples.model;

import static org.facet3d.examples.model.Glb.object;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** A mesh of flat faces, each of one colour. Colours are 0xRRGGBB. */
public final class Solid {
  /** Gives a face its final colour, which may have light baked in. */
  public interface Finish {
    /** Takes the face's own colour and its unit normal. */
    int color(int rgb, Vector3d normal);
  }

  /** Bakes nothing in. */
  public static final Finish AS_IT_IS = (rgb, normal) -> rgb;

  private record Vertex(Vector3d position, int rgb, Vector3d normal) {}

  private final List<Vertex> corners;
  private final Matrix4d place;

  /** Makes an empty mesh. */
  public Solid() {
    this(new ArrayList<>(), new Matrix4d());
  }

  private Solid(List<Vertex> corners, Matrix4d place) {
    this.corners = corners;
    this.place = place;
  }

  /** The same mesh, to add faces to about another origin. */
  public Solid at(double x, double y, double z) {
    return new Solid(corners, new Matrix4d(place).translate(x, y, z));
  }

  /** The same mesh, with its axes turned by a yaw, a pitch and a roll in degrees. */
  public Solid turned(double yaw, double pitch, double roll) {
    return new Solid(
        corners,
        new Matrix4d(place)
            .rotateYXZ(Math.toRadians(yaw), Math.toRadians(pitch), Math.toRadians(roll)));
  }

  /** The same mesh, with its axes stretched by positive factors. */
  public Solid scaled(double x, double y, double z) {
    return new Solid(corners, new Matrix4d(place).scale(x, y, z));
  }

  /** The corners of a level, regular polygon about the y axis, counter-clockwise from above. */
  public static List<Vector3d> ring(int sides, double radius, double y) {
    return IntStream.range(0, sides)
        .mapToDouble(i -> 2 * Math.PI * (i + 0.5) / sides)
        .mapToObj(a -> new Vector3d(radius * StrictMath.sin(a), y, radius * StrictMath.cos(a)))
        .toList();
  }

  /** Adds a convex polygon, counter-clockwise from outside. */
  public void face(int rgb, List<Vector3d> outline) {
    List<Vector3d> points =
        outline.stream().map(point -> place.transformPosition(point, new Vector3d())).toList();
    Vector3d normal = new Vector3d();
    for (int i = 0; i < points.size(); i++) {
      normal.add(points.get(i).cross(points.get((i + 1) % points.size()), new Vector3d()));
    }
    for (int i = 2; i < points.size(); i++) {
      List<Vector3d> triangle = List.of(points.get(0), points.get(i - 1), points.get(i));
      if (IntStream.range(0, 3)
          .allMatch(n -> triangle.get(n).distance(triangle.get((n + 1) % 3)) > 1e-9)) {
        triangle.forEach(point -> corners.add(new Vertex(point, rgb, normal.normalize())));
      }
    }
  }

  /** The same, by the x, y and z of each corner. */
  public void face(int rgb, double... xyz) {
    face(
        rgb,
        IntStream.range(0, xyz.length / 3)
            .mapToObj(i -> new Vector3d(Arrays.copyOfRange(xyz, 3 * i, 3 * i + 3)))
            .toList());
  }

  /** Joins a ring to one above or inside it, with a colour for each side by its number. */
  public void band(IntUnaryOperator rgb, List<Vector3d> lower, List<Vector3d> upper) {
    for (int i = 0; i < lower.size(); i++) {
      int next = (i + 1) % lower.size();
      face(
          rgb.applyAsInt(i), List.of(lower.get(i), lower.get(next), upper.get(next), upper.get(i)));
    }
  }

  /** Turns an outline about the y axis. It is radius and height in turn, from the bottom up. */
  public void lathe(int rgb, int sides, double... outline) {
    for (int i = 2; i < outline.length; i += 2) {
      List<Vector3d> lower = ring(sides, outline[i - 2], outline[i - 1]);
      List<Vector3d> upper = ring(sides, outline[i], outline[i + 1]);
      boolean isLevel = outline[i - 1] == outline[i + 1];
      if (isLevel && outline[i] == 0) {
        face(rgb, lower);
      } else if (isLevel && outline[i - 2] == 0) {
        List<Vector3d> underside = new ArrayList<>(upper);
        Collections.reverse(underside);
        face(rgb, underside);
      } else {
        band(side -> rgb, lower, upper);
      }
    }
  }

  /** Adds a box that stands on the origin, and has no underside. */
  public void box(int rgb, double width, double height, double depth) {
    scaled(width, height, depth).lathe(rgb, 4, Math.sqrt(0.5), 0, Math.sqrt(0.5), 1, 0, 1);
  }

  /** Adds an icosahedron about the origin. */
  public void ball(int rgb, double radius) {
    List<Vector3d> both = ring(10, radius * Math.sqrt(0.8), radius * Math.sqrt(0.2));
    IntStream.range(0, 5).forEach(i -> both.get(2 * i).mul(1, -1, 1));
    for (int i = 0; i < 10; i += 2) {
      Vector3d low = both.get(i);
      Vector3d high = both.get(i + 1);
      Vector3d nextLow = both.get((i + 2) % 10);
      Vector3d nextHigh = both.get((i + 3) % 10);
      face(rgb, List.of(new Vector3d(0, -radius, 0), nextLow, low));
      face(rgb, List.of(low, nextLow, high));
      face(rgb, List.of(nextLow, nextHigh, high));
      face(rgb, List.of(high, nextHigh, new Vector3d(0, radius, 0)));
    }
  }

  /** Stores the mesh with the file's first material, and returns its number. */
  public int addTo(Glb glb, Finish finish) {
    List<Vertex> vertices = corners.stream().distinct().toList();
    Function<Function<Vertex, double[]>, Integer> store =
        value -> glb.vectors(vertices.stream().map(value).toList());
    Map<String, Object> attributes =
        object(
            "POSITION",
                store.apply(it -> new double[] {it.position.x, it.position.y, it.position.z}),
            "COLOR_0", store.apply(it -> linear(finish.color(it.rgb, it.normal))));
    int indices = glb.indices(corners.stream().map(vertices::indexOf).toList());
    return glb.add(
        "meshes",
        "primitives",
        List.of(object("attributes", attributes, "indices", indices, "material", 0)));
  }

  /** A colour as glTF's vertices have it, without sRGB's curve. */
  private static double[] linear(int rgb) {
    return IntStream.of(16, 8, 0)
        .mapToDouble(shift -> (rgb >> shift & 0xFF) / 255.0)
        .map(c -> c <= 0.04045 ? c / 12.92 : StrictMath.pow((c + 0.055) / 1.055, 2.4))
        .toArray();
  }
}
