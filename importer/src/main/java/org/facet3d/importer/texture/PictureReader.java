package org.facet3d.importer.texture;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.facet3d.importer.BadInputException;

/** Decodes a picture in whatever format its bytes show. */
public final class PictureReader {
  /** Sees the size in the header, before any memory is taken for pixels. */
  public interface SizeCheck {
    /** Throws a {@link BadInputException} to refuse the picture. */
    void check(int width, int height);
  }

  private final int longestSide;
  private final SizeCheck size;
  private boolean cutShort;

  /** Makes a reader that thins pictures to {@code longestSide} while it decodes them. */
  public PictureReader(int longestSide, SizeCheck size) {
    this.longestSide = longestSide;
    this.size = size;
  }

  /**
   * The picture, or nothing if its format is unknown.
   *
   * @throws IOException if it is damaged
   */
  public Optional<BufferedImage> read(InputStream bytes) throws IOException {
    try (ImageInputStream input = new MemoryCacheImageInputStream(bytes)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
      return readers.hasNext() ? Optional.of(read(readers.next(), input)) : Optional.empty();
    } catch (BadInputException refusal) {
      throw refusal;
    } catch (RuntimeException e) {
      // Decoders meet damaged data with all kinds of exception.
      throw new IOException(e);
    }
  }

  private BufferedImage read(ImageReader reader, ImageInputStream input) throws IOException {
    try {
      reader.addIIOReadWarningListener(
          (source, warning) -> cutShort |= warning.matches("(?is).*(truncated|premature).*"));
      reader.setInput(input, true, true);
      int width = reader.getWidth(0);
      int height = reader.getHeight(0);
      size.check(width, height);
      ImageReadParam thinning = reader.getDefaultReadParam();
      thinning.setSourceSubsampling(stepFor(width), stepFor(height), 0, 0);
      return reader.read(0, thinning);
    } finally {
      reader.dispose();
    }
  }

  /**
   * Whether a file ended early. The decoder of JPEG only warns of that, and makes the rest grey.
   */
  public boolean wasCutShort() {
    return cutShort;
  }

  private int stepFor(int side) {
    return 1 + (side - 1) / longestSide;
  }
}
