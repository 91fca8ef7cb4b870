package org.facet3d.importer.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the author and comment in an FBX header's MetaData, which assimp passes over. */
final class FbxCredits {
  private static final int HEADER_BYTES = 16 * 1024;

  private FbxCredits() {}

  static String read(Path file) throws IOException {
    String header;
    try (InputStream input = Files.newInputStream(file)) {
      header = new String(input.readNBytes(HEADER_BYTES), ISO_8859_1);
    }
    Credits credits = new Credits();
    credits.add("author", field(header, "Author"));
    credits.addComment(field(header, "Comment"));
    return credits.toString();
  }

  /** A field is {@code Name: "text"} or, in binary, its name, S, a 32-bit length and the text. */
  private static String field(String header, String name) {
    Matcher found =
        Pattern.compile("(?s)MetaData.*?" + name + "(?::\\s*\"([^\"]*)\"|S(.)(.)\0\0)")
            .matcher(header);
    if (!found.find()) {
      return "";
    }
    String text = found.group(1);
    if (text == null) {
      int length = found.group(2).charAt(0) | found.group(3).charAt(0) << 8;
      text = header.substring(found.end(), Math.min(found.end() + length, header.length()));
    }
    return new String(text.getBytes(ISO_8859_1), UTF_8).replace("&quot;", "\"");
  }
}
