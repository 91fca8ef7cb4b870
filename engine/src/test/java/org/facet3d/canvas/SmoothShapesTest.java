package org.facet3d.canvas;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Random smooth shapes against Java 2D's geometry, sampled 64 times in each pixel. */
class SmoothShapesTest {
  private static final int SIDE = 36;
  private static final int SHAPES = 40;

  private final Random random = new Random(5);

  private double between(double min, double max) {
    return min + (max - min) * random.nextDouble();
  }

  private static int q(double pixels) {
    return (int) Math.round(65536 * pixels);
  }

  private static Shape stroke(Shape path, double width, boolean round) {
    return new BasicStroke(
            (float) width,
            round ? BasicStroke.CAP_ROUND : BasicStroke.CAP_BUTT,
            BasicStroke.JOIN_ROUND)
        .createStrokedShape(path);
  }

  /** The same bytes come out in any strips, in either byte order and through a draw list. */
  private static Sheet drawn(Painter painter) {
    Sheet sheet = Sheet.of(SIDE, SIDE, painter);
    DrawList list = new DrawList(20);
    Canvas recorder = new Canvas(SIDE, SIDE);
    recorder.record(list);
    painter.paint(recorder);
    Sheet swapped = new Sheet(SIDE, SIDE, 1, true, canvas -> list.replay(canvas, 0, list.count()));
    for (int i = 0; i < sheet.bytes.length; i++) {
      assertEquals(sheet.bytes[i], swapped.bytes[i ^ 1]);
    }
    return sheet;
  }

  private static void assertCovers(Shape shape, double worst, Painter painter) {
    Sheet sheet = drawn(painter);
    double error = 0;
    int edges = 1;
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        double cover = shape.contains(x, y, 1, 1) ? 1 : 0;
        for (int i = 0; cover < 1 && i < 64 && (i > 0 || shape.intersects(x, y, 1, 1)); i++) {
          cover += shape.contains(x + (i + 0.5) / 64, y + (i * 27 % 64 + 0.5) / 64) ? 1.0 / 64 : 0;
        }
        double seen = (sheet.pixel(x, y) >> 5 & 63) / 63.0;
        assertEquals(cover, seen, worst, "at " + x + ", " + y + " of " + shape.getBounds2D());
        error += Math.abs(cover - seen);
        edges += cover > 0 && cover < 1 ? 1 : 0;
      }
    }
    assertTrue(error / edges < 0.06, "mean error " + error / edges);
  }

  @Test
  void thickLines() {
    for (int i = 0; i < SHAPES; i++) {
      double x0 = between(-9, 45);
      double y0 = between(-9, 45);
      double x1 = i % 7 == 0 ? x0 : i % 7 == 2 ? 900 : between(-9, 45);
      double y1 = i % 7 == 1 ? y0 : between(-9, 45);
      double width = between(1, 12);
      boolean round = i % 2 == 0;
      assertCovers(
          stroke(new Line2D.Double(x0, y0, x1, y1), width, round),
          0.2,
          canvas -> {
            canvas.setLineWidth(q(width));
            canvas.setRoundEnds(round);
            canvas.thickLine(q(x0), q(y0), q(x1), q(y1));
          });
    }
  }

  @Test
  void aHairlineHasTheInkOfItsArea() {
    Sheet sheet =
        drawn(
            canvas -> {
              canvas.setLineWidth(q(0.25));
              canvas.thickLine(q(2), q(3), q(26), q(21));
            });
    double ink =
        IntStream.range(0, SIDE * SIDE).map(i -> sheet.pixel(i % SIDE, i / SIDE) >> 5 & 63).sum()
            / 63.0;
    assertEquals(30 * 0.25, ink, 1);
  }

  @Test
  void discsRingsAndArcs() {
    for (int i = 0; i < SHAPES; i++) {
      double radius = i % 8 == 7 ? between(100, 130) : between(6, 25);
      double x = between(0, SIDE) - (radius > 99 ? radius : 0);
      double y = between(0, SIDE);
      double width = between(1, 9);
      double start = between(-400, 400);
      double sweep = i % 5 == 0 ? 360 : between(-360, 360);
      boolean round = i % 2 == 0;
      assertCovers(
          new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius),
          0.2,
          canvas -> canvas.disc(q(x), q(y), q(radius)));
      assertCovers(
          stroke(
              new Arc2D.Double(
                  x - radius, y - radius, 2 * radius, 2 * radius, 90 - start, -sweep, Arc2D.OPEN),
              width,
              round),
          0.3,
          canvas -> {
            canvas.setLineWidth(q(width));
            canvas.setRoundEnds(round);
            canvas.arc(q(x), q(y), q(radius), q(start / 360), q(sweep / 360));
          });
    }
  }

  @Test
  void roundedRectangles() {
    for (int i = 0; i < SHAPES; i++) {
      double x = between(-9, 20);
      double y = between(-9, 20);
      double width = between(0.3, 40);
      double height = between(0.3, 40);
      double radius = Math.min(between(0, 12), Math.min(width, height) / 2);
      double frame = between(0.5, 5);
      double inner = 2 * Math.max(0, radius - frame);
      Area area =
          new Area(new RoundRectangle2D.Double(x, y, width, height, 2 * radius, 2 * radius));
      assertCovers(
          area,
          0.2,
          canvas -> canvas.fillRoundedRectangle(q(x), q(y), q(width), q(height), q(radius)));
      area.subtract(
          new Area(
              new RoundRectangle2D.Double(
                  x + frame, y + frame, width - 2 * frame, height - 2 * frame, inner, inner)));
      assertCovers(
          area,
          0.2,
          canvas -> {
            canvas.setLineWidth(q(frame));
            canvas.roundedRectangle(q(x), q(y), q(width), q(height), q(radius));
          });
    }
  }

  @Test
  void concavePolygons() {
    for (int i = 0; i < SHAPES; i++) {
      int corners = 4 + random.nextInt(9);
      int[] points = new int[2 * corners];
      Path2D path = new Path2D.Double();
      for (int corner = 0; corner < corners; corner++) {
        double angle = (i % 2 == 0 ? 2 : -2) * Math.PI * (corner + between(0, 0.9)) / corners;
        double reach = between(2, i % 5 == 0 ? 3000 : 30);
        points[2 * corner] = q(18 + reach * Math.cos(angle));
        points[2 * corner + 1] = q(18 + reach * Math.sin(angle));
        if (corner == 0) {
          path.moveTo(points[0] / 65536.0, points[1] / 65536.0);
        }
        path.lineTo(points[2 * corner] / 65536.0, points[2 * corner + 1] / 65536.0);
      }
      assertCovers(path, 0.1, canvas -> canvas.fillPolygon(points, corners));
    }
  }

  @Test
  void aSpriteTurnsClockwiseAndScalesAboutItsMiddle() {
    // The second frame is an L.
    Sprite sheet = Sheet.sprite(4, 2, Sprite.STENCIL, 0b1110_0000, 0b1111_0000);
    Sheet turned =
        drawn(canvas -> canvas.turnedSpriteFrame(sheet, q(10), q(20), 2, 2, 3, q(3), 16384));
    Sheet boxes =
        drawn(
            canvas -> {
              canvas.fillRectangle(7, 17, 6, 3);
              canvas.fillRectangle(7, 20, 3, 3);
            });
    assertEquals(boxes.grid(), turned.grid());
    assertEquals(
        drawn(canvas -> canvas.sprite(sheet, 3, 4)).grid(),
        drawn(canvas -> canvas.turnedSprite(sheet, q(5), q(5), q(1), 0)).grid());
  }

  @Test
  void anyNumbersStayInsideTheStrip() {
    Sprite sprite = Sheet.sprite(2, 1, Sprite.OPAQUE, 1, 2, 3, 4);
    for (int i = 0; i < 2000; i++) {
      int[] n =
          IntStream.range(0, 8)
              .map(
                  k ->
                      random.nextInt(9) == 0
                          ? Integer.MAX_VALUE + random.nextInt(2)
                          : random.nextInt() >> random.nextInt(32))
              .toArray();
      drawn(
          canvas -> {
            canvas.setLineWidth(n[7]);
            canvas.setRoundEnds(n[6] > 0);
            canvas.thickLine(n[0], n[1], n[2], n[3]);
            canvas.setColor(0xFF0000);
            canvas.arc(n[0], n[1], n[2], n[3], n[4]);
            canvas.disc(n[2], n[3], n[4]);
            canvas.setColor(0x00FF00);
            canvas.roundedRectangle(n[0], n[1], n[2], n[3], n[4]);
            canvas.fillPolygon(n, 4);
            canvas.turnedSprite(sprite, n[0], n[1], n[2], n[3]);
          });
    }
  }
}
