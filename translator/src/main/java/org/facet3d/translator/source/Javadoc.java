package org.facet3d.translator.source;

import static java.util.stream.Collectors.joining;

import com.sun.source.doctree.DocCommentTree;
import com.sun.source.util.DocTrees;
import java.util.List;
import java.util.function.Function;

/** A doc comment without its markup, from which C, Python, the reference and the editor write. */
public record Javadoc(List<Block> blocks) {
  /** The kinds of block. The last three are tags. */
  public enum BlockKind {
    PARAGRAPH,
    ITEM,
    EXAMPLE,
    PARAMETER,
    RETURN,
    OTHER_TAG;

    /** Whether it began with an at sign. */
    public boolean isTag() {
      return compareTo(PARAMETER) >= 0;
    }
  }

  /** The kinds of span. */
  public enum Style {
    PLAIN,
    CODE,
    LINK
  }

  /** Some text, or for a link a reference such as {@code Scene#add}, without its parameters. */
  public record Span(Style style, String text) {
    /** The text, with a link as Java would name it: {@code Scene.add}. */
    public String inJava() {
      return style == Style.LINK
          ? text.replaceFirst("^(#|([a-z0-9]+\\.)+)", "").replace('#', '.')
          : text;
    }
  }

  /**
   * A paragraph or the like.
   *
   * @param name that of a parameter, or of another tag; or else empty
   */
  public record Block(BlockKind kind, String name, List<Span> spans) {
    /** Its spans as a function spells them, on one line unless it is an example. */
    public String text(Function<Span, String> spelling) {
      String text = spans.stream().map(spelling).collect(joining()).strip();
      return kind == BlockKind.EXAMPLE ? text.replace("\n ", "\n") : text.replaceAll("\\s+", " ");
    }

    /** Its text in Java's names, with "name:" or "Returns" before a tag's. */
    public String sentence() {
      String start = kind == BlockKind.RETURN ? "Returns " : kind.isTag() ? name + ": " : "";
      return start + text(Span::inJava);
    }
  }

  /** Reads a comment as javac has parsed it. Null, for no comment, gives no blocks. */
  public static Javadoc of(DocCommentTree comment, DocTrees trees) {
    return new Javadoc(comment == null ? List.of() : new JavadocReader(trees).read(comment));
  }

  /** All of it on one line. */
  public String text() {
    return blocks.stream().map(Block::sentence).collect(joining(" "));
  }

  /** Whether it speaks of null. */
  public boolean mentionsNull() {
    return text().matches("(?s).*\\bnull\\b.*");
  }
}
