package org.facet3d.importer.read.io;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.Scratch;
import org.facet3d.importer.texture.Picture;
import org.facet3d.importer.texture.PictureReader;

/** Decodes a model's textures, each once. One that is missing or unreadable is a warning. */
public final class Pictures {
  /** Larger pictures are thinned while they are decoded; an asset keeps at most 1024. */
  private static final int LONGEST_SIDE = 4096;

  private static final byte[] KTX2_MAGIC = "«KTX 20»".getBytes(StandardCharsets.ISO_8859_1);
  private static final int KTX2_SIZE_AT = 20;
  private static final long KTX2_BYTES_PER_SECOND = 1 << 18;

  /** Formats of games and of the web that cannot be decoded. */
  private static final List<String> FOREIGN =
      List.of("dds", "psd", "exr", "hdr", "avif", "ktx", "basis");

  private final ModelFile file;
  private final Map<Path, Optional<BufferedImage>> loaded = new HashMap<>();
  private final Map<List<BufferedImage>, BufferedImage> masked = new HashMap<>();
  private long pixels;

  Pictures(ModelFile file) {
    this.file = file;
  }

  /** The picture that the model names. */
  public Optional<BufferedImage> load(String written) throws IOException {
    return load(written, file.companions.find(written, Companions.Sought.PICTURE));
  }

  /** The picture that the model names, given the outcome of the search for it. */
  public Optional<BufferedImage> load(String written, Optional<Path> found) throws IOException {
    String extension = ModelFile.extensionOf(written);
    if (found.isEmpty() && FOREIGN.contains(extension)) {
      file.warn(
          "Texture "
              + Damage.quote(written)
              + " is "
              + extension.toUpperCase(Locale.ROOT)
              + ", which Facet does not read; save it beside the model as PNG.");
      return Optional.empty();
    }
    if (found.isEmpty()) {
      file.warn(
          "Texture "
              + Damage.quote(written)
              + " was not found "
              + file.companions.whereSought()
              + "; put it beside the model as PNG, JPEG, WebP, BMP or TGA.");
      return Optional.empty();
    }
    if (!loaded.containsKey(found.get())) {
      loaded.put(found.get(), decode(ModelFile.bytesOf(found.get()), written));
    }
    return loaded.get(found.get());
  }

  /** Decodes a picture in whatever format its bytes show. */
  public Optional<BufferedImage> decode(byte[] bytes, String name) {
    if (Arrays.mismatch(bytes, KTX2_MAGIC) == KTX2_MAGIC.length
        && bytes.length >= KTX2_SIZE_AT + 8) {
      return decodeKtx2(bytes, name);
    }
    try {
      Optional<BufferedImage> picture =
          new PictureReader(LONGEST_SIDE, (width, height) -> reserve((long) width * height))
              .read(new ByteArrayInputStream(bytes));
      if (picture.isPresent()) {
        return picture;
      }
    } catch (IOException damaged) {
      file.warn("Texture " + Damage.quote(name) + " is damaged and was left out; save it again.");
      return Optional.empty();
    }
    file.warn(
        "Texture "
            + Damage.quote(name)
            + " is not PNG, JPEG, WebP, BMP, TGA or KTX2 and was left out; save it as one of"
            + " those.");
    return Optional.empty();
  }

  private Optional<BufferedImage> decodeKtx2(byte[] bytes, String name) {
    ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int width = header.getInt(KTX2_SIZE_AT);
    int height = header.getInt(KTX2_SIZE_AT + 4);
    reserve(Math.abs((long) width * height));
    try (Scratch scratch = Scratch.create()) {
      Path copy = Files.write(scratch.folder().resolve("picture"), bytes);
      int[] argb =
          ChildJvm.run(
              KtxMain.class, int[].class, copy, TimeLimit.of(bytes.length, KTX2_BYTES_PER_SECOND));
      return Optional.of(new Picture(width, height, argb).toImage());
    } catch (BadInputException | IllegalArgumentException | IOException e) {
      String fault =
          e.getCause() instanceof TimeoutException
              ? "took too long to decode"
              : "is damaged or of a kind that Facet does not read";
      file.warn(
          "Texture "
              + Damage.quote(name)
              + " is KTX2 that "
              + fault
              + ", and was left out; save it as PNG.");
      return Optional.empty();
    }
  }

  /** Counts the pixels of a picture that is about to be made against the limits. */
  public void reserve(long count) {
    Limits.IMAGE_PIXELS.check(count);
    pixels += count;
    Limits.ALL_IMAGE_PIXELS.check(pixels);
  }

  /** A picture with the holes of a separate mask, if there is one. */
  public Optional<BufferedImage> masked(
      Optional<BufferedImage> picture, Optional<BufferedImage> mask) {
    if (picture.isEmpty() || mask.isEmpty() || picture.equals(mask)) {
      return picture;
    }
    return Optional.of(
        masked.computeIfAbsent(
            List.of(picture.get(), mask.get()), pair -> withAlphaOf(pair.get(0), pair.get(1))));
  }

  /** Looks at a grid of texels. An alpha channel that is clear all over was merely left unused. */
  public static boolean hasHoles(BufferedImage image) {
    if (!image.getColorModel().hasAlpha()) {
      return false;
    }
    boolean clear = false;
    boolean solid = false;
    for (int y = 0; y < image.getHeight(); y += 1 + image.getHeight() / 256) {
      for (int x = 0; x < image.getWidth(); x += 1 + image.getWidth() / 256) {
        boolean opaque = image.getRGB(x, y) >>> 24 >= 128;
        solid |= opaque;
        clear |= !opaque;
      }
    }
    return clear && solid;
  }

  /** The picture with the alpha of a mask, or with the mask's brightness if it has no holes. */
  private static BufferedImage withAlphaOf(BufferedImage picture, BufferedImage mask) {
    int width = Math.max(picture.getWidth(), mask.getWidth());
    int height = Math.max(picture.getHeight(), mask.getHeight());
    int shift = hasHoles(mask) ? 24 : 8;
    BufferedImage result = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    Picture colors = Picture.of(picture);
    Picture covers = Picture.of(mask);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int color =
            colors
                .argb()[y * colors.height() / height * colors.width() + x * colors.width() / width];
        int cover =
            covers
                .argb()[y * covers.height() / height * covers.width() + x * covers.width() / width];
        result.setRGB(x, y, cover >>> shift << 24 | color & 0xFFFFFF);
      }
    }
    return result;
  }
}
