package org.facet3d.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.facet3d.cli.Outcome.CAR;
import static org.facet3d.cli.Outcome.facet;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.facet3d.importer.texture.Picture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenderCommandTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"240x320", "320x240", "128x32", "33x201"})
  void defaultViewShowsTheWholeModelOnAnyPanel(String size) throws IOException {
    BufferedImage picture = render(CAR, "--size", size, "--background", "0000FF");
    int width = picture.getWidth();
    int height = picture.getHeight();
    assertEquals(size, width + "x" + height);
    assertTrue(picture.getRGB(width / 2, height / 2) != 0xFF0000FF);
    for (int i = 0; i < width * height; i++) {
      int x = i % width;
      int y = i / width;
      if (x == 0 || y == 0 || x == width - 1 || y == height - 1) {
        assertEquals(0xFF0000FF, picture.getRGB(x, y));
      }
    }
  }

  @Test
  void monoPanelShowsWhiteOnBlack() throws IOException {
    BufferedImage picture = render(CAR, "--panel", "mono", "--size", "125x61");
    assertEquals(0xFF000000, picture.getRGB(0, 0));
    assertArrayEquals(
        new int[] {0xFF000000, 0xFFFFFFFF},
        Arrays.stream(pixels(picture)).distinct().sorted().toArray());
  }

  @Test
  void rotationTurnsThePictureClockwiseOnThePanel() throws IOException {
    BufferedImage upright = render(CAR, "--size", "90x60");
    BufferedImage turned = render(CAR, "--size", "60x90", "--rotate", 90);
    for (int i = 0; i < 90 * 60; i++) {
      assertEquals(upright.getRGB(i % 90, i / 90), turned.getRGB(59 - i / 90, i % 90));
    }
  }

  @Test
  void theLeastRamThatTheErrorNamesDrawsTheSamePixels() throws IOException {
    Outcome refusal = facet("render", CAR, "--ram", 1000, "-o", folder.resolve("no.png"));
    refusal.assertFailed(1, "1000 bytes of RAM are too few");
    int min = Integer.parseInt(refusal.err().replaceAll("(?s).*at least (\\d+).*", "$1"));
    assertArrayEquals(pixels(render(CAR)), pixels(render(CAR, "--ram", min)));
    facet("render", CAR, "--ram", min - 1, "-o", folder.resolve("no.png"))
        .assertFailed(1, "at least " + min);
  }

  @Test
  void clipIsChosenByNameOrNumber() throws IOException {
    int[] named = pixels(render(CAR, "--clip", "Drive", "--time", 0.1));
    assertArrayEquals(named, pixels(render(CAR, "--clip", 0, "--time", 1.1)));
    assertFalse(Arrays.equals(named, pixels(render(CAR, "--clip", "Drive"))));
    facet("render", CAR, "--clip", "Fly", "-o", folder.resolve("no.png"))
        .assertFailed(1, "there is no clip 'Fly'; choose from 0 (Drive)");
  }

  @Test
  void clipWithAnAccentIsFoundHoweverItWasStored() throws IOException {
    // The name keeps its five bytes: an e, a combining acute accent and two letters.
    String glb = Files.readString(CAR, ISO_8859_1);
    String name = new String("e\u0301te".getBytes(UTF_8), ISO_8859_1);
    Path car = Files.writeString(folder.resolve("a.glb"), glb.replace("Drive", name), ISO_8859_1);
    assertArrayEquals(
        pixels(render(CAR, "--time", 0.1)), pixels(render(car, "--clip", "éte", "--time", 0.1)));
  }

  @Test
  void gifHoldsTheFramesOfTheClipOrOfOneTurn() throws IOException {
    // A mono frame has two colours, so the GIF must keep it exactly.
    Object[] mono = {"--size", "128x64", "--panel", "mono", "--shading", "flat"};
    List<BufferedImage> clip = movie(join(mono, "--clip", "Drive"));
    assertEquals(25, clip.size());
    assertArrayEquals(pixels(render(CAR, join(mono, "--time", 0.12))), pixels(clip.get(3)));
    List<BufferedImage> turn = movie(mono);
    assertEquals(100, turn.size());
    assertArrayEquals(pixels(render(CAR, join(mono, "--yaw", 30 - 90))), pixels(turn.get(25)));
  }

  @Test
  void emptyPictureComesWithItsReason() {
    Outcome outcome = facet("render", CAR, "--distance", 3000, "-o", folder.resolve("far.png"));
    assertEquals(
        "warning: The picture is empty: the model is smaller than a pixel.",
        outcome.assertDone().err().strip());
  }

  @ParameterizedTest
  @CsvSource({
    "--size,240,such as 240x320",
    "--size,0x10,from 1 to 2000",
    "--size,2001x10,from 1 to 2000",
    "--panel,grey,'one of rgb565, mono'",
    "--shading,shiny,one of unlit",
    "--yaw,NaN,such as 2.5",
    "--distance,0,above 0",
    "--background,red,six hexadecimal digits",
    "--texture-size,2048,from 1 to 1024",
    "--rotate,45,'0, 90, 180 or 270'",
    "--ram,-1,a whole number",
    "--pich,3,did you mean --pitch?",
    "-o,car.jpg,must end in .png or .gif"
  })
  void wrongUsageSaysWhatWasExpected(String option, String value, String words) {
    facet("render", CAR, "-o", folder.resolve("no.png"), option, value).assertFailed(2, words);
    assertEquals(0, folder.toFile().list().length);
  }

  @Test
  void badModelsGetOneLineAndLeaveTheOldPicture() throws IOException {
    Path asset = folder.resolve("car.facet");
    facet("convert", CAR, "-o", asset).assertDone();
    byte[] newer = Files.readAllBytes(asset);
    newer[4]++;
    assertRefused(folder.resolve("missing.facet"), "no such file");
    assertRefused(write("empty.glb", new byte[0]), "empty");
    assertRefused(write("cut.glb", Arrays.copyOf(Files.readAllBytes(CAR), 9000)), "cut");
    assertRefused(write("cut.facet", Arrays.copyOf(Files.readAllBytes(asset), 9000)), "cut short");
    assertRefused(write("foreign.facet", Files.readAllBytes(CAR)), "not a Facet model");
    assertRefused(write("newer.facet", newer), "update Facet");
  }

  private void assertRefused(Path model, String cause) throws IOException {
    Path old = Files.writeString(folder.resolve("old.png"), "old");
    Outcome outcome = facet("render", model, "-o", old);
    outcome.assertFailed(1, model + ": ");
    assertTrue(outcome.err().replace(model.toString(), "").contains(cause), outcome.err());
    assertEquals("old", Files.readString(old));
  }

  private Path write(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes);
  }

  private BufferedImage render(Path model, Object... options) throws IOException {
    Path file = folder.resolve("picture.png");
    facet(join(new Object[] {"render", model, "-o", file}, options)).assertDone();
    return ImageIO.read(file.toFile());
  }

  private List<BufferedImage> movie(Object... options) throws IOException {
    Path file = folder.resolve("movie.gif");
    facet(join(new Object[] {"render", CAR, "-o", file}, options)).assertDone();
    List<BufferedImage> frames = new ArrayList<>();
    try (ImageInputStream input = ImageIO.createImageInputStream(file.toFile())) {
      ImageReader reader = ImageIO.getImageReaders(input).next();
      reader.setInput(input);
      while (frames.size() < reader.getNumImages(true)) {
        frames.add(reader.read(frames.size()));
      }
    }
    return frames;
  }

  private static Object[] join(Object[] first, Object... more) {
    Object[] all = Arrays.copyOf(first, first.length + more.length);
    System.arraycopy(more, 0, all, first.length, more.length);
    return all;
  }

  private static int[] pixels(BufferedImage image) {
    return Picture.of(image).argb();
  }
}
