package org.facet3d.examples.explorer;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.facet3d.examples.model.Solid;
import org.joml.Vector3d;

/** The things that the level is made of. Each stands on the origin, and lengths are metres. */
final class Scenery {
  static final int BLOSSOM = 0xFFA0C0;
  static final int MAPLE = 0xFFA848;
  static final int STONE = 0xFFF0E8;

  private static final int[] GRASS = {0x98DC68, 0x8CD464, 0xA4E070};
  private static final int GRASS_IN_SHADE = 0x62B070;
  private static final int TURF = 0x68C060;
  private static final int[] EARTH = {0xE8A070, 0xD88C68};
  private static final int[] ROCK = {0xC090A8, 0xA880A8};
  private static final int SAND = 0xFCE8B0;
  private static final int PINE = 0x38B088;
  private static final int WOOD = 0xB87850;
  private static final int[] PLANKS = {0xF0B878, 0xD89C68};
  private static final int PLASTER = 0xFFF8F0;
  private static final int RED = 0xF85858;
  private static final int SLATE = 0x5078C8;
  private static final int WINDOW = 0xFFE860;

  /** How far a mark on the ground lies above it. */
  private static final double MARK = 0.02;

  private Scenery() {}

  /** An island whose flat top is at the origin. */
  static void island(Solid solid, double radius, int seed) {
    Random random = new Random(seed);
    int sides = radius > 3.5 ? 11 : radius > 1.5 ? 8 : 6;
    List<Vector3d> rim = Solid.ring(sides, radius, 0);
    rim.forEach(corner -> corner.mul(0.94 + 0.14 * random.nextDouble()));
    List<Vector3d> turf = below(rim, 1, 0.22, 0.12, random);
    List<Vector3d> earth = below(rim, 0.8, 0.3 + 0.3 * radius, 0.15 * radius, random);
    List<Vector3d> tip = below(rim, 0, 0.5 + 1.35 * radius, 0, random);
    solid.band(side -> GRASS[side % GRASS.length], rim, below(rim, 0, 0, 0, random));
    solid.band(side -> TURF, turf, rim);
    if (radius > 1.5) {
      solid.band(side -> EARTH[side % 2], earth, turf);
      solid.band(side -> ROCK[side % 2], tip, earth);
    } else {
      solid.band(side -> EARTH[side % 2], tip, turf);
    }
  }

  private static List<Vector3d> below(
      List<Vector3d> rim, double scale, double depth, double unevenness, Random random) {
    return rim.stream()
        .map(it -> new Vector3d(it).mul(scale).sub(0, depth + unevenness * random.nextDouble(), 0))
        .toList();
  }

  /** A patch of shade that falls away from the sun. */
  private static void shade(Solid solid, double radius, double length) {
    double yaw = Math.toDegrees(StrictMath.atan2(Evening.TO_SUN.x, Evening.TO_SUN.z));
    solid
        .turned(yaw, 0, 0)
        .at(0, MARK, radius - length)
        .scaled(radius, 1, length)
        .face(GRASS_IN_SHADE, Solid.ring(7, 1, 0));
  }

  static void pine(Solid solid, double height) {
    Solid tree = solid.scaled(height, height, height);
    shade(tree, 0.24, 0.3);
    tree.lathe(WOOD, 4, 0.06, 0, 0.05, 0.22);
    tree.lathe(PINE, 6, 0, 0.2, 0.32, 0.2, 0, 0.72);
    tree.turned(30, 0, 0).lathe(PINE, 6, 0.23, 0.52, 0, 1);
  }

  static void tree(Solid solid, double height, int leaves) {
    Solid tree = solid.scaled(height, height, height);
    shade(tree, 0.26, 0.32);
    tree.lathe(WOOD, 4, 0.07, 0, 0.04, 0.45);
    tree.at(0, 0.68, 0).scaled(1, 0.85, 1).turned(50 * height, 15, 0).ball(leaves, 0.38);
  }

  static void boulder(Solid solid, double radius) {
    solid.scaled(radius, radius, 0.8 * radius).lathe(STONE, 5, 1, 0, 0.7, 0.7, 0, 0.9);
  }

  static void toadstool(Solid solid) {
    solid.lathe(PLASTER, 3, 0.07, 0, 0.05, 0.18);
    solid.lathe(RED, 6, 0.2, 0.16, 0, 0.33);
  }

  /** Flagstones, by the x and z of each. */
  static void path(Solid solid, double... places) {
    for (int i = 0; i < places.length; i += 2) {
      solid
          .at(places[i], MARK, places[i + 1])
          .turned(47 * i, 0, 0)
          .face(SAND, Solid.ring(6, 0.4, 0));
    }
  }

  /** Planks that sag from the origin to a place. */
  static void bridge(Solid solid, double x, double y, double z) {
    double length = StrictMath.hypot(x, z);
    Solid along = solid.turned(Math.toDegrees(StrictMath.atan2(-x, -z)), 0, 0);
    int planks = 8;
    List<Vector3d> middles = new ArrayList<>();
    for (int i = 0; i <= planks; i++) {
      double fraction = (double) i / planks;
      middles.add(
          new Vector3d(
              0, 0.06 + fraction * y - 0.5 * fraction * (1 - fraction), -fraction * length));
    }
    for (int i = 0; i < planks; i++) {
      Vector3d near = middles.get(i);
      Vector3d far = middles.get(i + 1);
      double half = 0.8;
      along.face(
          PLANKS[i % 2],
          -half,
          near.y,
          near.z,
          half,
          near.y,
          near.z,
          half,
          far.y,
          far.z,
          -half,
          far.y,
          far.z);
    }
    for (double side : new double[] {-0.85, 0.85}) {
      along.at(side, 0, 0).box(WOOD, 0.16, 0.6, 0.16);
      along.at(side, y, -length).box(WOOD, 0.16, 0.6, 0.16);
    }
  }

  /** A mill, whose sails go 2.9 up and 0.95 to the front. */
  static void mill(Solid solid) {
    shade(solid, 1.1, 1.25);
    solid.lathe(PLASTER, 6, 1, 0, 0.7, 2.7);
    solid.lathe(SLATE, 6, 0, 2.7, 0.95, 2.7, 0, 3.8);
    solid.at(0, 0, 0.8).box(WOOD, 0.5, 0.9, 0.2);
  }

  static void lighthouse(Solid solid) {
    shade(solid, 1.5, 1.7);
    for (int stripe = 0; stripe < 4; stripe++) {
      double radius = 1.3 - 0.12 * stripe;
      solid.lathe(
          stripe % 2 == 0 ? PLASTER : RED,
          8,
          radius,
          1.3 * stripe,
          radius - 0.12,
          1.3 * stripe + 1.3);
    }
    solid.lathe(SLATE, 8, 0.82, 5.2, 1.2, 5.55, 0, 5.55);
    solid.lathe(WINDOW, 6, 0.6, 5.55, 0.6, 6.5);
    solid.lathe(RED, 6, 0, 6.5, 0.95, 6.5, 0, 7.4);
    solid.at(0, 0, 1.12).box(SLATE, 0.6, 1.05, 0.25);
  }

  static void cloud(Solid solid, double size) {
    Solid puffs = solid.scaled(size, 0.6 * size, 0.7 * size);
    puffs.lathe(PLASTER, 6, 0, -0.2, 1, 0, 0.7, 0.7, 0, 1);
    puffs.at(1.1, 0, 0.2).lathe(PLASTER, 5, 0, -0.15, 0.8, 0, 0, 0.6);
    puffs.at(-1, 0, 0.3).lathe(PLASTER, 5, 0, -0.15, 0.7, 0, 0, 0.5);
  }

  /** A gem about the origin. It glows, so its colours are final. */
  static void gem(Solid solid) {
    List<Vector3d> girdle = Solid.ring(6, 0.24, 0.07);
    solid.band(side -> side % 2 == 0 ? 0xFF9820 : 0xFFC030, Solid.ring(6, 0, -0.34), girdle);
    solid.band(side -> side % 2 == 0 ? 0xFFE060 : 0xFFFCD0, girdle, Solid.ring(6, 0, 0.3));
  }

  /** A mill's sails, about their axle along z. */
  static void sails(Solid solid) {
    for (int blade = 0; blade < 4; blade++) {
      Solid arm = solid.turned(0, 0, 90 * blade);
      int rgb = blade % 2 == 0 ? RED : PLASTER;
      arm.face(rgb, 0, 0, 0, 0.55, 1.5, 0, 0, 1.65, 0);
      arm.face(rgb, 0, 0, 0, 0, 1.65, 0, 0.55, 1.5, 0);
    }
  }

  /** A gate that is wide and high enough for the camera too. */
  static void gate(Solid solid) {
    solid.at(-1.25, 0, 0).lathe(RED, 5, 0.2, 0, 0.16, 3.2);
    solid.at(1.25, 0, 0).lathe(RED, 5, 0.2, 0, 0.16, 3.2);
    solid.at(0, 3.2, 0).scaled(3.6, 0.32, 0.5).lathe(SLATE, 4, 0, 0, 0.62, 0, 0.76, 1, 0, 1);
  }
}
