package org.facet3d.boards.library;

import java.util.HexFormat;
import org.facet3d.importer.export.SourceText;

/**
 * An asset as C source: an aligned constant array, which stays in flash.
 *
 * @param name any text, such as the model's file name without its extension
 * @param credits author and licence, or empty
 */
public record CAsset(String name, byte[] bytes, String credits) {
  private static final int BYTES_PER_LINE = 16;
  private static final String ATTRIBUTES =
      """

      #ifdef __IMXRT1062__ /* A Teensy 4 copies all other constants to RAM. */
          __attribute__((section(".progmem.facet")))
      #endif
          __attribute__((aligned(32))) = {
      """;
  private static final HexFormat BYTE_LIST = HexFormat.of().withPrefix("0x").withSuffix(",");

  /** The array's name in C, such as {@code duck_asset}. */
  public String identifier() {
    return SourceText.identifier(name) + "_asset";
  }

  /** A header that holds the array, to include in one source file of C or C++. */
  public String header() {
    return heading("Include this in one source file; sizeof %s is its size.")
        + """
        #ifndef %1$s_ASSET_H
        #define %1$s_ASSET_H

        #include <stdint.h>

        static %2$s
        #endif
        """
            .formatted(SourceText.guard(name), definition());
  }

  /** A source file to compile by itself, which defines the array and its size for the linker. */
  public String source() {
    return heading("Compile this with your program, and copy the two declarations of %s to use it.")
        + """
        #include <stdint.h>

        extern const uint8_t %1$s[];
        extern const int32_t %1$s_size;

        const int32_t %1$s_size = %2$s;
        %3$s\
        """
            .formatted(identifier(), bytes.length, definition());
  }

  private String heading(String usage) {
    return SourceText.comment(
        name + ", from facet convert.\n" + usage.formatted(identifier()) + "\n\n" + credits);
  }

  private String definition() {
    StringBuilder text = new StringBuilder(bytes.length * 6);
    text.append("const uint8_t " + identifier() + "[" + bytes.length + "]");
    text.append(ATTRIBUTES);
    for (int start = 0; start < bytes.length; start += BYTES_PER_LINE) {
      int end = Math.min(bytes.length, start + BYTES_PER_LINE);
      BYTE_LIST.formatHex(text.append("  "), bytes, start, end).append('\n');
    }
    return text.append("};\n").toString();
  }
}
