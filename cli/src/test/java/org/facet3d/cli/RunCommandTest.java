package org.facet3d.cli;

import static org.facet3d.cli.Outcome.facet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.facet3d.testing.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class RunCommandTest {
  @TempDir private Path folder;

  @Test
  void appInPackageUsesItsNeighbourAndIgnoresOtherFiles() throws IOException {
    write("Broken.java", "this is not Java");
    write("Dot.java", "package my.game; final class Dot { int x; }");
    Path app =
        write(
            "Game.java",
            """
            \uFEFF/* Not Broken. */ package my.game;
            import org.facet3d.app.*;
            @Setup(width = 8, height = 4)
            final class Game implements App {
              private final Dot dot = new Dot();
              public void update(Device device) {
                dot.x += device.input().axis(Button.LEFT, Button.RIGHT);
                device.canvas().pixel(dot.x, 1);
                if (device.time() == 200) device.exit();
              }
            }
            """);
    Path script = write("in.txt", "2 press right\n5 release right");
    Path out = folder.resolve("out.png");
    Outcome run = facet("run", app, "--input", script, "--rotate", 90, "-o", out, "--json");
    assertEquals(Map.of("frames", 10), run.assertDone().json());
    BufferedImage picture = ImageIO.read(out.toFile());
    assertEquals(8, picture.getHeight());
    assertEquals(-1, picture.getRGB(2, 3));
  }

  @Test
  void filesAreImportedAndMatchOnCore() throws IOException {
    Needs.program("qemu-system-riscv32");
    BufferedImage green = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
    green.setRGB(1, 1, 0x00FF00);
    ImageIO.write(green, "png", folder.resolve("it's 100%??.png").toFile());
    write("red.obj", "v -1 -1 0 1 0 0\nv 1 -1 0 1 0 0\nv 0 1 0 1 0 0.1\nf 1 2 3\n");
    Path app =
        app(
            "sprite = device.sprite(\"it's 100%??.png\"); device.show(\"red.obj\");",
            "device.canvas().sprite(sprite, 0, 0);");
    Path out = folder.resolve("out.png");
    Map<String, Object> figures =
        facet("run", app, "--frames", 2, "--target", "rv32imac", "--json", "-o", out)
            .assertDone()
            .json();
    assertEquals(true, figures.get("identical_to_jvm"));
    BufferedImage picture = ImageIO.read(out.toFile());
    assertEquals(0xFF00FF00, picture.getRGB(1, 1));
    int middle = picture.getRGB(120, 160);
    assertTrue(
        (middle >> 16 & 0xFF) > 100 && (middle & 0xFF00) == 0, "vertex colours need effects");
  }

  @Test
  void mistakesNameTheUsersLineAndLeaveNoPicture() throws IOException {
    assertFails(app("", "int x = ;"), "Mine.java:8: illegal start");
    assertFails(app("", "double x = 1;"), "Mine.java:8: boards are too slow for double");
    assertFails(
        app("", "device.canvas().pixel(9 / (60 - device.time()), 0);"),
        "Mine.java:8: this divides by zero; test the divisor");
    assertFails(app("", "\"ab\".charAt(device.time());"), "Mine.java:8: an index is out of range");
    assertFails(
        app("", "sprite.width();"),
        "Mine.java:8: sprite is null, since it was never set; make it in begin");
    assertFails(
        app("int[] a = new int[3]; a[3] = 1;", ""),
        "Mine.java:5: index 3 is outside an array of 3; keep it from 0 to 2");
    assertFails(app("device.show(\"none.glb\");", ""), "Mine.java:5: ");
    assertFails(
        app("", "for (int i = 0; i < 400; i++) device.canvas().pixel(0, 0);"),
        "@Setup(drawings = 500)");
    assertFails(write("Plain.java", "final class Plain {}"), "implements App");
    assertFails(write("Named.java", "final class Other {}"), "it has no class Named");
    assertFails(folder.resolve("None.java"), "no such file");
    assertFails(write("notes.txt", ""), "an app is a .java file");
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void endlessLoopIsNamedAndNotTheSoundOnesInsideAndRoundIt() throws IOException {
    String loops =
        """
        for (int round = 0; round < 2; round++) {
          while (!device.input().isDown(Button.A)) {
            for (int x = 0; x < 1000; x++) device.canvas().setColor(x);
          }
        }\
        """;
    assertFails(app("", loops), "Mine.java:9: this loop was stopped as endless");
  }

  @Test
  void habitsFromTheDesktopAreAnsweredWithTheDevicesOwnWay() throws IOException {
    String habits =
        """
        int x = (int) (Math.random() * 9);
        x = new java.util.Random().nextInt();
        device.canvas().text(0, 0, "Score " + Math.sin(x));\
        """;
    Outcome run = facet("run", app("", habits), "--frames", 1);
    assertEquals(1, run.status());
    assertEquals(
        List.of(
            "8: Math.random does not exist on a board; use device.random().between(min, bound)",
            "9: Random.nextInt does not exist on a board; use device.random().between(min,"
                + " bound)",
            "10: Math.sin does not exist on a board; use Floats.sin, from org.facet3d.math"),
        run.err().lines().map(line -> line.split("Mine.java:")[1]).toList());
  }

  @Test
  void aPlainNumberWhereFixedPointIsMeantIsWarnedOf() throws IOException {
    String begin = "device.openScene(1).camera().setPosition(0, 65536 / 512, 5);";
    Outcome run =
        facet("run", app(begin, "device.camera().orbit(90, 0, 1 << 17);"), "--frames", 1)
            .assertDone();
    assertEquals(
        List.of(
            "5: setPosition counts in 65536ths, so 5 is almost nothing; write Fixed.of(5)",
            "8: orbit counts 65536 to the turn, so 90 is almost nothing; write Fixed.degrees(90)"),
        run.err().lines().map(line -> line.split("Mine.java:")[1]).toList());
  }

  @Test
  void drawingInBeginIsWarnedOf() throws IOException {
    Outcome run = facet("run", app("device.canvas().pixel(0, 0);", ""), "--frames", 1);
    assertTrue(run.err().contains("what begin draws is never shown"), run.err());
  }

  @Test
  void instancesThatTheSceneHasNoRoomForAreWarnedOf() throws IOException {
    String begin =
        """
        device.openScene(1);
        for (int i = 0; i < 3; i++) {
          device.scene().add(new org.facet3d.engine.Instance(org.facet3d.shape.Shapes.box(255)));
        }
        """;
    Outcome run = facet("run", app(begin, ""), "--frames", 1);
    assertTrue(run.err().contains("the scene is full, and lacks 2 of"), run.err());
  }

  @Test
  void memoryTakenInUpdateIsSentToBegin() throws IOException {
    facet("run", app("", "int[] late = new int[4];"), "--frames", 1)
        .assertFailed(1, "do it once in begin");
  }

  @Test
  void wrongUsageIsRefusedBeforeCompiling() {
    facet("run", "None.java", "-o", "out.jpg").assertFailed(2, ".png or .gif");
    facet("run", "None.java", "--target", "z80").assertFailed(2, "cortex-m0plus");
    facet("run", "None.java", "--frames", 0).assertFailed(2, "from 1");
  }

  private void assertFails(Path app, String words) {
    Path out = folder.resolve("out.gif");
    facet("run", app, "--frames", 5, "-o", out).assertFailed(1, words);
    assertFalse(Files.exists(out));
  }

  private Path app(String begin, String update) throws IOException {
    return write(
        "Mine.java",
        """
        import org.facet3d.app.*;
        public final class Mine implements App {
          org.facet3d.canvas.Sprite sprite;
          public void begin(Device device) {
            %s
          }
          public void update(Device device) {
            %s
          }
        }
        """
            .formatted(begin, update));
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
