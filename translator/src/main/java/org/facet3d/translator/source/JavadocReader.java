package org.facet3d.translator.source;

import com.sun.source.doctree.BlockTagTree;
import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.DocTree;
import com.sun.source.doctree.EndElementTree;
import com.sun.source.doctree.EntityTree;
import com.sun.source.doctree.ErroneousTree;
import com.sun.source.doctree.LinkTree;
import com.sun.source.doctree.LiteralTree;
import com.sun.source.doctree.ParamTree;
import com.sun.source.doctree.ReturnTree;
import com.sun.source.doctree.StartElementTree;
import com.sun.source.doctree.TextTree;
import com.sun.source.util.DocTrees;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.lang.model.element.Name;
import org.facet3d.translator.source.Javadoc.Block;
import org.facet3d.translator.source.Javadoc.BlockKind;
import org.facet3d.translator.source.Javadoc.Span;
import org.facet3d.translator.source.Javadoc.Style;

/** Flattens javac's tree of one doc comment into blocks. */
final class JavadocReader {
  private final DocTrees trees;
  private final List<Block> blocks = new ArrayList<>();
  private Block open = new Block(BlockKind.PARAGRAPH, "", new ArrayList<>());

  JavadocReader(DocTrees trees) {
    this.trees = trees;
  }

  List<Block> read(DocCommentTree comment) {
    comment.getFullBody().forEach(this::addInline);
    comment.getBlockTags().forEach(this::addTag);
    begin(BlockKind.PARAGRAPH, "");
    return List.copyOf(blocks);
  }

  private void addTag(DocTree tree) {
    if (tree instanceof ParamTree parameter) {
      begin(BlockKind.PARAMETER, parameter.getName().toString());
      parameter.getDescription().forEach(this::addInline);
    } else if (tree instanceof ReturnTree result) {
      begin(BlockKind.RETURN, "");
      result.getDescription().forEach(this::addInline);
    } else if (tree instanceof BlockTagTree tag) {
      begin(BlockKind.OTHER_TAG, tag.getTagName());
      add(Style.PLAIN, tag.toString().substring(1 + tag.getTagName().length()));
    } else {
      begin(BlockKind.PARAGRAPH, "");
      addInline(tree);
    }
  }

  private void addInline(DocTree tree) {
    if (tree instanceof TextTree text) {
      addText(text.getBody());
    } else if (tree instanceof ErroneousTree slip) {
      addText(slip.getBody());
    } else if (tree instanceof EntityTree entity) {
      addText(Objects.requireNonNullElse(trees.getCharacters(entity), entity.toString()));
    } else if (tree instanceof LiteralTree code) {
      add(Style.CODE, code.getBody().getBody());
    } else if (tree instanceof LinkTree link && !link.getLabel().isEmpty()) {
      link.getLabel().forEach(this::addInline);
    } else if (tree instanceof LinkTree link && link.getReference() != null) {
      add(Style.LINK, link.getReference().getSignature().replaceFirst("(?s)\\(.*", ""));
    } else if (tree instanceof StartElementTree start) {
      addMarkup(tree, start.getName(), true);
    } else if (tree instanceof EndElementTree end) {
      addMarkup(tree, end.getName(), false);
    } else {
      addText(tree.toString());
    }
  }

  /** What is not HTML, such as the end of {@code List<Ship>}, stays as it was written. */
  private void addMarkup(DocTree tree, Name name, boolean starts) {
    switch (name.toString().toLowerCase(Locale.ROOT)) {
      case "pre" -> begin(starts ? BlockKind.EXAMPLE : BlockKind.PARAGRAPH, "");
      case "li" -> begin(starts ? BlockKind.ITEM : BlockKind.PARAGRAPH, "");
      case "p", "ul", "ol", "h2", "h3", "h4" -> begin(BlockKind.PARAGRAPH, "");
      case "em", "b", "i", "code", "strong" -> {}
      default -> addText(tree.toString());
    }
  }

  /** A blank line ends a paragraph, as most who write a comment mean it to. */
  private void addText(String text) {
    String[] parts =
        open.kind() == BlockKind.EXAMPLE ? new String[] {text} : text.split("\\n\\s*\\n", -1);
    for (int i = 0; i < parts.length; i++) {
      if (i > 0) {
        begin(BlockKind.PARAGRAPH, "");
      }
      add(Style.PLAIN, parts[i]);
    }
  }

  private void add(Style style, String text) {
    open.spans().add(new Span(style, text));
  }

  private void begin(BlockKind kind, String name) {
    if (!open.text(Span::text).isEmpty()) {
      blocks.add(open);
    }
    open = new Block(kind, name, new ArrayList<>());
  }
}
