package org.facet3d.importer.font;

import java.awt.AWTError;
import java.awt.Color;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.TextAttribute;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.stream.Collectors;
import org.facet3d.canvas.Font;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.InputFiles;
import org.facet3d.importer.Wording;

/** Turns a TTF or OTF file into the bytes of a {@link Font}, with the JDK's font renderer. */
public final class FontCompiler {
  /** The minimum size in pixels. */
  public static final int SMALLEST = 4;

  /** The greatest size in pixels. */
  public static final int LARGEST = 512;

  private static final int MAX_COUNT = 0xFFFF;
  private static final int MAX_BYTES = 16 << 20;
  private static final int MAX_NAMED = 12;

  /** Pairs are found among the first so many characters of the alphabets below this one. */
  private static final int MAX_KERNED = 400;

  private static final int FIRST_UNKERNED = 0x530;

  /** No font maps this to a glyph, so it draws the font's box. */
  private static final int NO_CHARACTER = 0x10FFFF;

  /** A font's bytes, and what it lacks, a sentence each. */
  public record Compiled(byte[] bytes, int glyphs, List<String> warnings) {}

  private record Glyph(int character, int advance, Rectangle box, byte[] steps) {}

  private final java.awt.Font typeface;
  private final FontRenderContext context;

  private FontCompiler(java.awt.Font typeface, boolean smooth) {
    this.typeface = typeface;
    context = new FontRenderContext(null, smooth, false);
  }

  /** Whether a file is named as a font is. */
  public static boolean isFont(Path file) {
    return file.toString().matches("(?is).*\\.(ttf|otf|ttc)");
  }

  /**
   * Compiles some characters of a font.
   *
   * @param size the height of its em in pixels, as in CSS
   * @param smooth whether it is anti-aliased
   */
  public static Compiled compile(
      Path file, int size, boolean smooth, NavigableSet<Integer> characters) {
    if (size < SMALLEST || size > LARGEST) {
      throw new BadInputException(
          "%s: a font's size is %d to %d pixels, not %d".formatted(file, SMALLEST, LARGEST, size));
    }
    File found = InputFiles.noteExisting(file).toFile();
    try {
      java.awt.Font typeface = java.awt.Font.createFonts(found)[0];
      return new FontCompiler(typeface.deriveFont((float) size), smooth).compile(file, characters);
    } catch (FontFormatException | IOException e) {
      throw new BadInputException(file + ": it cannot be read as a font; use a TTF or OTF file", e);
    } catch (AWTError | InternalError | LinkageError e) {
      throw new BadInputException(
          file
              + ": this Java cannot draw fonts ("
              + e.getMessage()
              + "); install FreeType and Fontconfig, or a JDK that is not headless",
          e);
    }
  }

  private Compiled compile(Path file, NavigableSet<Integer> wanted) {
    Map<Boolean, List<Integer>> present =
        wanted.stream()
            .filter(
                code -> code >= ' ' && Character.isDefined(code) && !Character.isISOControl(code))
            .collect(Collectors.partitioningBy(typeface::canDisplay));
    List<Integer> characters = present.get(true);
    int capitalHeight = -vector('H').getPixelBounds(context, 0, 0).y;
    List<Glyph> glyphs = new ArrayList<>(List.of(glyph(NO_CHARACTER, capitalHeight)));
    long stepBytes = 0;
    for (int character : characters) {
      glyphs.add(glyph(character, capitalHeight));
      stepBytes += glyphs.get(glyphs.size() - 1).steps.length;
      if (glyphs.size() > MAX_COUNT || stepBytes > MAX_BYTES) {
        throw new BadInputException(
            file
                + ": the font would pass 16 MB or 65,535 characters; ask for fewer, or for a"
                + " smaller size");
      }
    }
    List<List<short[]>> pairs = kerning(characters);
    int pairCount = pairs.stream().mapToInt(List::size).sum();
    if (pairCount > MAX_COUNT) {
      throw new BadInputException(
          file + ": the font would have over 65,535 kerning pairs; ask for fewer characters");
    }
    int offset =
        Font.HEADER_BYTES + (glyphs.size() + 1) * Font.RECORD_BYTES + pairCount * Font.PAIR_BYTES;
    ByteBuffer out =
        ByteBuffer.allocate(offset + glyphs.stream().mapToInt(glyph -> glyph.steps.length).sum())
            .order(ByteOrder.LITTLE_ENDIAN);
    out.putInt(Font.MAGIC);
    putShorts(
        out,
        glyphs.size(),
        pairCount,
        Math.round(typeface.getLineMetrics("H", context).getHeight()),
        capitalHeight);
    int firstPair = 0;
    for (int i = 0; i < glyphs.size(); i++) {
      Glyph glyph = glyphs.get(i);
      out.putInt(i == 0 ? 0 : glyph.character).putInt(offset);
      putShorts(
          out,
          firstPair,
          glyph.advance,
          glyph.box.width,
          glyph.box.height,
          glyph.box.x,
          glyph.box.y);
      offset += glyph.steps.length;
      firstPair += i > 0 && i <= pairs.size() ? pairs.get(i - 1).size() : 0;
    }
    putShorts(out.putInt(0).putInt(offset), pairCount, 0, 0, 0, 0, 0);
    pairs.forEach(own -> own.forEach(pair -> putShorts(out, pair[0], pair[1])));
    glyphs.forEach(glyph -> out.put(glyph.steps));
    return new Compiled(out.array(), characters.size(), lacks(file, present.get(false)));
  }

  private static void putShorts(ByteBuffer out, int... values) {
    Arrays.stream(values).forEach(value -> out.putShort((short) value));
  }

  private static List<String> lacks(Path file, List<Integer> missing) {
    String named = Wording.some(missing.stream().map(Character::toString).toList(), MAX_NAMED, " ");
    return missing.isEmpty()
        ? List.of()
        : List.of(file + " lacks " + named + ", and draws a box in their place.");
  }

  private GlyphVector vector(int character) {
    return typeface.createGlyphVector(context, Character.toString(character));
  }

  private Glyph glyph(int character, int capitalHeight) {
    GlyphVector vector = vector(character);
    Rectangle box = vector.getPixelBounds(context, 0, 0);
    ByteArrayOutputStream steps = new ByteArrayOutputStream();
    if (box.isEmpty()) {
      box = new Rectangle();
    } else {
      BufferedImage picture = new BufferedImage(box.width, box.height, BufferedImage.TYPE_INT_RGB);
      Graphics2D graphics = picture.createGraphics();
      graphics.setColor(Color.WHITE);
      graphics.drawGlyphVector(vector, -box.x, -box.y);
      graphics.dispose();
      for (int y = 0; y < box.height; y++) {
        putRow(
            Arrays.stream(picture.getRGB(0, y, box.width, 1, null, 0, box.width))
                .map(rgb -> ((rgb & 255) * Font.END_OF_ROW + 127) / 255)
                .toArray(),
            steps);
      }
      box.translate(0, capitalHeight);
    }
    return new Glyph(
        character, Math.round(vector.getGlyphMetrics(0).getAdvanceX()), box, steps.toByteArray());
  }

  /** Takes weights from 0 to 32. */
  private static void putRow(int[] weights, ByteArrayOutputStream steps) {
    int end = weights.length;
    while (end > 0 && weights[end - 1] == 0) {
      end--;
    }
    for (int x = 0; x < end; ) {
      int weight = weights[x];
      boolean isRun = weight == 0 || weight == Font.END_OF_ROW;
      int length = 1;
      while (isRun
          && length < Font.CLEAR - 1
          && x + length < end
          && weights[x + length] == weight) {
        length++;
      }
      steps.write(isRun ? (weight == 0 ? Font.CLEAR : Font.SOLID) + length : weight);
      x += length;
    }
    steps.write(Font.END_OF_ROW);
  }

  /**
   * For each of the first characters, the glyphs that it is kerned with, and by how many pixels.
   */
  private List<List<short[]>> kerning(List<Integer> characters) {
    List<Integer> kerned =
        characters.stream().filter(code -> code < FIRST_UNKERNED).limit(MAX_KERNED).toList();
    java.awt.Font kerning =
        typeface.deriveFont(Map.of(TextAttribute.KERNING, TextAttribute.KERNING_ON));
    List<List<short[]>> pairs = new ArrayList<>();
    for (int first : kerned) {
      List<short[]> own = new ArrayList<>();
      for (int i = 0; i < kerned.size(); i++) {
        char[] pair = {(char) first, (char) (int) kerned.get(i)};
        // Digits stay equally far apart, so that a clock stands still.
        boolean areDigits = Character.isDigit(pair[0]) && Character.isDigit(pair[1]);
        long pixels = areDigits ? 0 : Math.round(width(kerning, pair) - width(typeface, pair));
        if (pixels != 0) {
          own.add(new short[] {(short) (i + 1), (short) pixels});
        }
      }
      pairs.add(own);
    }
    return pairs;
  }

  private static double width(java.awt.Font font, char[] text) {
    GlyphVector laid =
        font.layoutGlyphVector(
            new FontRenderContext(null, true, true),
            text,
            0,
            text.length,
            java.awt.Font.LAYOUT_LEFT_TO_RIGHT);
    return laid.getGlyphPosition(laid.getNumGlyphs()).getX();
  }
}
