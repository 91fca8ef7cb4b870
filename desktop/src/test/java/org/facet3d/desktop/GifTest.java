package org.facet3d.desktop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.facet3d.testing.Images.pixels;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

class GifTest {
  private final Random random = new Random(3);

  @Test
  void eachFrameKeepsItsOwnColorsAndTimeDoesNotDrift() throws IOException {
    List<BufferedImage> frames = List.of(noise(1), noise(256), noise(2), noise(17));
    Gif gif = new Gif();
    frames.forEach(frame -> gif.add(frame, 1.0 / 30));
    byte[] bytes = gif.finish();
    assertTrue(new String(bytes, ISO_8859_1).contains("NETSCAPE2.0"), "loops");

    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)));
    assertEquals(frames.size(), reader.getNumImages(true));
    int[] delays = new int[frames.size()];
    for (int i = 0; i < frames.size(); i++) {
      assertArrayEquals(pixels(frames.get(i)), pixels(reader.read(i)), "frame " + i);
      Element root = (Element) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
      Element control = (Element) root.getElementsByTagName("GraphicControlExtension").item(0);
      delays[i] = Integer.parseInt(control.getAttribute("delayTime"));
    }
    assertArrayEquals(new int[] {3, 4, 3, 3}, delays);
  }

  private BufferedImage noise(int colors) {
    int[] palette = random.ints(colors).toArray();
    BufferedImage image = new BufferedImage(33, 21, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < 33 * 21; i++) {
      image.setRGB(i % 33, i / 33, palette[random.nextInt(colors)]);
    }
    return image;
  }
}
