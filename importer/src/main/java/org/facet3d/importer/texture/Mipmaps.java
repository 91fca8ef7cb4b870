package org.facet3d.importer.texture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.facet3d.importer.model.Texture;

/** Makes the smaller levels of a texture, which share its palette. */
public final class Mipmaps {
  /** Beyond this level even a texture that fills a panel would be a few pixels. */
  private static final int MAX_LEVELS = 6;

  /** A mixed colour gets an entry of its own if the palette has none within so many levels. */
  private static final int MAX_ERROR = 8;

  /** Each entry is lit again in every frame, so the mixed colours get few. */
  private static final int MAX_ADDED_COLORS = 48;

  private Mipmaps() {}

  /**
   * Returns a picture followed by its mipmaps, down to two texels on the shorter side. Its own
   * texels keep their colours, and the palette gains what mixing them calls for.
   *
   * @param minAlpha as for {@link Resizer#resize}
   */
  public static List<IndexedPicture> of(IndexedPicture base, int maxColors, int minAlpha) {
    int[] argb = new int[base.indices().length];
    Arrays.setAll(argb, i -> base.palette()[base.indices()[i] & 0xFF]);
    Texture texture =
        new Texture(
            new Picture(base.width(), base.height(), argb).toImage(),
            Texture.Wrap.REPEAT,
            Texture.Wrap.REPEAT);
    int longest = Math.max(base.width(), base.height());
    List<Picture> smaller =
        IntStream.rangeClosed(1, MAX_LEVELS)
            .filter(level -> Math.min(base.width(), base.height()) >> level >= 2)
            .mapToObj(level -> Resizer.resize(texture, minAlpha, longest >> level, new float[0]))
            .toList();
    int[] palette = widened(base.palette(), smaller, maxColors);
    Map<Integer, Integer> nearest = new HashMap<>();
    List<IndexedPicture> levels = new ArrayList<>();
    levels.add(new IndexedPicture(base.width(), base.height(), palette, base.indices()));
    for (Picture picture : smaller) {
      byte[] indices = new byte[picture.argb().length];
      for (int i = 0; i < indices.length; i++) {
        indices[i] =
            nearest
                .computeIfAbsent(picture.argb()[i], color -> nearest(palette, color))
                .byteValue();
      }
      levels.add(new IndexedPicture(picture.width(), picture.height(), palette, indices));
    }
    return levels;
  }

  private static int[] widened(int[] palette, List<Picture> pictures, int maxColors) {
    int room = Math.min(maxColors - palette.length, MAX_ADDED_COLORS);
    int[] lacking =
        pictures.stream()
            .flatMapToInt(picture -> Arrays.stream(picture.argb()))
            .distinct()
            .filter(
                color ->
                    room > 0
                        && FlatTriangles.difference(palette[nearest(palette, color)], color)
                            > MAX_ERROR)
            .toArray();
    if (lacking.length == 0) {
      return palette;
    }
    int[] added =
        Quantizer.quantize(new Picture(lacking.length, 1, lacking), room, MAX_ERROR / 2).palette();
    return IntStream.concat(Arrays.stream(palette), Arrays.stream(added)).toArray();
  }

  private static int nearest(int[] palette, int color) {
    int best = 0;
    int min = Integer.MAX_VALUE;
    for (int index = 0; index < palette.length; index++) {
      int squares = 0;
      for (int shift = 0; shift < 32; shift += 8) {
        int difference = (palette[index] >> shift & 0xFF) - (color >> shift & 0xFF);
        // Alpha counts most, so that a solid texel never becomes a hole.
        squares += difference * difference * (shift == 24 ? 4 : 1);
      }
      if (squares < min) {
        min = squares;
        best = index;
      }
    }
    return best;
  }
}
