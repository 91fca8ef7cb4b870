package org.facet3d.importer.export;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns users' text into parts of a C, C++ or Java source file, where it must stay text. */
public final class SourceText {
  private static final Pattern FOREIGN =
      Pattern.compile("[\\p{L}\\p{M}\\p{N}\\p{S}&&[^\\p{ASCII}]]");

  private SourceText() {}

  /**
   * The stem of an identifier: lower-case ASCII words joined by underscores, starting with a
   * letter. Add a suffix, such as {@code _asset}, so that it can be no keyword or macro.
   */
  public static String identifier(String name) {
    String words = snakeCase(inAscii(name), Normalizer.Form.NFKD);
    if (words.isEmpty()) {
      return "model";
    }
    return Character.isDigit(words.charAt(0)) ? "model_" + words : words;
  }

  /**
   * The stem of a header's include guard. Names that share an identifier, such as a-b and a_b, have
   * different guards, so that a compiler reports the clash and does not skip one of the headers.
   */
  public static String guard(String name) {
    String id = identifier(name);
    return (id.equals(name) ? id : id + "_" + Integer.toHexString(name.hashCode()))
        .toUpperCase(Locale.ROOT);
  }

  /**
   * A name whose Latin letters have lost their accents. Any other letter or symbol has become a
   * word of its code, such as u8eca, so that different names stay different.
   */
  public static String inAscii(String name) {
    String plain =
        Normalizer.normalize(name, Normalizer.Form.NFKD).replaceAll("(?<=\\p{ASCII})\\p{M}+", "");
    return FOREIGN
        .matcher(Normalizer.normalize(plain, Normalizer.Form.NFC))
        .replaceAll(letter -> " u" + Integer.toHexString(letter.group().codePointAt(0)) + " ");
  }

  /** A name's ASCII letters and digits, without accents, as words joined by underscores. */
  static String snakeCase(String name, Normalizer.Form decomposition) {
    return Normalizer.normalize(name, decomposition)
        .replaceAll("\\p{M}", "")
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^a-z0-9]+", " ")
        .strip()
        .replace(' ', '_');
  }

  /**
   * A block comment, with a line end after it. Nothing in the text can close it, splice lines by a
   * backslash or a trigraph, form a Java Unicode escape, or reorder what an editor shows.
   */
  public static String comment(String text) {
    return text.strip()
        .lines()
        .map(line -> line.replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]", " "))
        .map(line -> line.replace('\\', '/'))
        .map(line -> line.replaceAll("\\*(?=/)|/(?=\\*)|\\?(?=\\?)", "$0 "))
        .map(line -> (" * " + line).stripTrailing() + "\n")
        .collect(Collectors.joining("", "/*\n", " */\n"));
  }

  /** A C string literal of UTF-8, in which nothing can end it or form a trigraph. */
  public static String literal(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (byte symbol : text.getBytes(StandardCharsets.UTF_8)) {
      boolean plain = symbol >= ' ' && symbol <= '~' && "\"\\?".indexOf(symbol) < 0;
      literal.append(plain ? Character.toString(symbol) : String.format("\\%03o", symbol & 0xFF));
    }
    return literal.append('"').toString();
  }
}
