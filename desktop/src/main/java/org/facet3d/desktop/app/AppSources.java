package org.facet3d.desktop.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.facet3d.desktop.WholeFiles;
import org.facet3d.translator.source.Source;

/** Finds an app's sources: its own file, and those beside it whose classes it comes to use. */
final class AppSources {
  private static final int MAX_BYTES = 4 << 20;

  private AppSources() {}

  /** The app's file comes first. Other apps in the folder are left out, even broken ones. */
  static List<Source> of(Path app) {
    List<Path> files = new ArrayList<>(List.of(app));
    List<Source> sources = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      String text = read(files.get(i));
      sources.add(new Source(files.get(i).toString(), text));
      for (String word : new LinkedHashSet<>(tokens(text))) {
        Path beside = app.resolveSibling(word + ".java");
        if (!files.contains(beside) && isNamedExactly(beside)) {
          files.add(beside);
        }
      }
    }
    return sources;
  }

  /** The binary name of the class that a source is named after. */
  static String className(Source source) {
    String simple = Path.of(source.name()).getFileName().toString().replaceFirst("\\.java$", "");
    List<String> tokens = tokens(source.text());
    if (tokens.isEmpty() || !tokens.get(0).equals("package") || !tokens.contains(";")) {
      return simple;
    }
    return String.join(".", tokens.subList(1, tokens.indexOf(";"))) + "." + simple;
  }

  /** Reads a text file of the user's, with any byte order mark removed. */
  static String read(Path file) {
    byte[] bytes = WholeFiles.read(file, MAX_BYTES, "it is over 4 MB; is it the right file?");
    return new String(bytes, UTF_8).replaceFirst("^\uFEFF", "");
  }

  /** Where the file system ignores case, a variable named track must not bring in Track.java. */
  private static boolean isNamedExactly(Path file) {
    try {
      return Files.isRegularFile(file)
          && file.toRealPath(LinkOption.NOFOLLOW_LINKS)
              .getFileName()
              .toString()
              .equals(file.getFileName().toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The names and semicolons outside comments and literals. */
  private static List<String> tokens(String text) {
    StreamTokenizer scanner = new StreamTokenizer(new StringReader(text));
    scanner.resetSyntax();
    for (String range : List.of("az", "AZ", "09", "__", "$$", "\u00A0\u00FF")) {
      scanner.wordChars(range.charAt(0), range.charAt(1));
    }
    scanner.quoteChar('"');
    scanner.quoteChar('\'');
    scanner.slashSlashComments(true);
    scanner.slashStarComments(true);
    List<String> tokens = new ArrayList<>();
    try {
      while (scanner.nextToken() != StreamTokenizer.TT_EOF) {
        if (scanner.ttype == StreamTokenizer.TT_WORD || scanner.ttype == ';') {
          tokens.add(scanner.ttype == ';' ? ";" : scanner.sval);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return tokens;
  }
}
