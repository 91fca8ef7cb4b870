package org.facet3d.translator.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.facet3d.translator.source.Identifiers;
import org.facet3d.translator.source.Javadoc;
import org.facet3d.translator.source.Symbols;

/** Carries Javadoc and the comments in bodies over to C. */
public final class Comments {
  private static final Pattern COMMENT_OR_GAP =
      Pattern.compile("//([^\\r\\n]*)|/\\*(?s:(.*?))\\*/|\\n[ \\t\\r]*(?=\\n)");
  private static final int TEXT_WIDTH = Code.WIDTH - 6;

  private final Analysis analysis;

  /** Carries those of a checked program. */
  public Comments(Analysis analysis) {
    this.analysis = analysis;
  }

  /** Copies the comments and blank lines from a stretch of source that holds no code. */
  public static void between(String source, int from, int to, Code code) {
    Matcher found = COMMENT_OR_GAP.matcher(source).region(from, to);
    while (found.find()) {
      String text = found.group(1) != null ? found.group(1) : found.group(2);
      if (text == null) {
        code.blank();
      } else if (found.group(1) != null && !source.substring(from, found.start()).contains("\n")) {
        code.trail(" //" + inert(text));
      } else {
        text.lines()
            .map(line -> "//" + inert(line.replaceFirst("^\\s*\\*", "")))
            .forEach(code::line);
      }
    }
  }

  /** Text that cannot end its comment, start another, or join the next line to it. */
  private static String inert(String text) {
    return text.replace("*/", "* /")
        .replace("/*", "/ *")
        .replace("??/", "? ?/")
        .replaceAll("[\\\\\\s]+$", "");
  }

  /** A block comment that keeps the lines of a text. */
  public static List<String> block(List<String> lines) {
    if (lines.isEmpty()) {
      return lines;
    }
    if (lines.size() == 1 && lines.get(0).length() <= TEXT_WIDTH - 3) {
      return List.of("/** " + inert(lines.get(0)) + " */");
    }
    List<String> comment = new ArrayList<>(List.of("/**"));
    lines.forEach(line -> comment.add(inert(" * " + inert(line)).stripTrailing()));
    comment.add(" */");
    return comment;
  }

  /** An element's Javadoc as a C comment, with C's names, and then some paragraphs more. */
  public List<String> of(Element element, String... more) {
    List<String> lines = new ArrayList<>();
    Javadoc.BlockKind last = Javadoc.BlockKind.PARAGRAPH;
    for (Javadoc.Block block : analysis.program().javadoc(element).blocks()) {
      Javadoc.BlockKind kind = block.kind();
      if (!(kind.isTag() && last.isTag()) && !(kind == Javadoc.BlockKind.ITEM && last == kind)) {
        separate(lines);
      }
      String text = block.text(span -> spell(span, element));
      switch (kind) {
        case PARAGRAPH -> wrap(text, lines);
        case ITEM -> wrap("- " + text, lines);
        case EXAMPLE -> text.lines().forEach(line -> lines.add("    " + line));
        case PARAMETER -> wrap("@param " + local(block.name()) + " " + text, lines);
        case RETURN -> wrap("@return " + text, lines);
        case OTHER_TAG -> wrap("@" + block.name() + " " + text, lines);
      }
      last = kind;
    }
    for (String paragraph : more) {
      if (!paragraph.isBlank()) {
        separate(lines);
        wrap(paragraph, lines);
      }
    }
    return block(lines);
  }

  private static void separate(List<String> lines) {
    if (!lines.isEmpty()) {
      lines.add("");
    }
  }

  private static String local(String javaName) {
    return Identifiers.unreserved(Identifiers.snake(javaName));
  }

  private static void wrap(String text, List<String> lines) {
    String line = "";
    for (String word : text.strip().split("\\s+")) {
      if (!line.isEmpty() && line.length() + word.length() >= TEXT_WIDTH) {
        lines.add(line);
        line = text.strip().matches("(?s)[@-].*") ? "  " + word : word;
      } else {
        line = line.isEmpty() ? word : line + " " + word;
      }
    }
    if (!line.isEmpty()) {
      lines.add(line);
    }
  }

  private String spell(Javadoc.Span span, Element from) {
    String text = span.text();
    if (span.style() != Javadoc.Style.CODE) {
      return span.style() == Javadoc.Style.LINK ? link(text, from) : text;
    }
    boolean isParameter =
        from instanceof ExecutableElement method
            && method.getParameters().stream().anyMatch(p -> p.getSimpleName().contentEquals(text));
    return isParameter ? local(text) : text.equals("null") ? "NULL" : text;
  }

  /** The C name for a reference such as {@code Scene#add}, or its Java name if C has none. */
  private String link(String reference, Element from) {
    String[] parts = reference.split("#", 2);
    String typeName = parts[0].substring(parts[0].lastIndexOf('.') + 1);
    TypeElement own = from instanceof TypeElement type ? type : Symbols.owner(from);
    List<TypeElement> candidates =
        typeName.isEmpty()
            ? List.of(own, Symbols.topLevel(own))
            : analysis.reach().types().stream()
                .filter(t -> t.getSimpleName().contentEquals(typeName))
                .toList();
    for (TypeElement type : candidates) {
      for (Element element : parts.length == 1 ? List.of(type) : type.getEnclosedElements()) {
        boolean matches = parts.length == 1 || element.getSimpleName().contentEquals(parts[1]);
        if (matches && analysis.names().of(element) != null) {
          return analysis.names().of(element);
        }
      }
    }
    return reference.replaceFirst("^#", "").replace('#', '.');
  }
}
