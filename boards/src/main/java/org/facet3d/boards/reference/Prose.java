package org.facet3d.boards.reference;

import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Escapers;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.facet3d.translator.Api;
import org.facet3d.translator.source.Javadoc;

/**
 * Turns the Javadoc of one class into HTML, with links to what it names.
 *
 * @param inC whether to spell those names as C does
 */
record Prose(Api api, Api.Type owner, boolean inC) {
  /** What a link leads to. */
  private record Destination(String anchor, String cName) {}

  /** Paragraphs of plain text as HTML. */
  static String ofPlain(List<String> paragraphs) {
    return String.join("<p>", paragraphs.stream().map(Escapers.HTML::escape).toList());
  }

  static String anchor(Api.Type type, String member) {
    return type.qualifiedName().replace("org.facet3d.", "")
        + (member.isEmpty() ? "" : "-" + member);
  }

  String of(Javadoc javadoc) {
    String html = javadoc.blocks().stream().map(this::html).collect(joining());
    return html.replaceFirst("^<p>", "").replaceAll("\\bnull\\b", inC ? "NULL" : "null");
  }

  private String html(Javadoc.Block block) {
    String text = block.text(this::html);
    return switch (block.kind()) {
      case PARAGRAPH -> "<p>" + text;
      case ITEM -> "<ul><li>" + text + "</ul>";
      case EXAMPLE -> "<pre>" + text + "</pre>";
      case PARAMETER, OTHER_TAG -> "<p><var>" + local(block.name()) + "</var>: " + text;
      case RETURN -> "<p>Returns " + text;
    };
  }

  private String html(Javadoc.Span span) {
    String text = span.inJava();
    return switch (span.style()) {
      case PLAIN -> Escapers.HTML.escape(text);
      case CODE -> code(text.matches("[a-z]\\w*") ? local(text) : text);
      case LINK ->
          find(span.text())
              .map(it -> "<a href=\"#%s\">%s</a>".formatted(it.anchor, code(inC ? it.cName : text)))
              .orElse(code(text));
    };
  }

  private Optional<Destination> find(String reference) {
    String[] parts = reference.split("#", 2);
    Stream<Api.Type> types =
        parts[0].isEmpty()
            ? Stream.of(owner)
            : api.types().stream().filter(it -> it.qualifiedName().matches("(.*\\.)?" + parts[0]));
    return types.flatMap(type -> targets(type, parts.length == 1 ? "" : parts[1])).findFirst();
  }

  private static Stream<Destination> targets(Api.Type type, String member) {
    Stream<String> cNames =
        member.isEmpty()
            ? Stream.of(type.cName())
            : Stream.concat(
                type.methods().stream()
                    .filter(it -> it.name().equals(member))
                    .map(Api.Method::cName),
                Stream.concat(type.constants().stream(), type.fields().stream())
                    .filter(it -> it.name().equals(member))
                    .map(Api.Field::cName));
    return cNames.map(cName -> new Destination(anchor(type, member.isEmpty() ? "" : cName), cName));
  }

  private String local(String javaName) {
    return inC ? Api.snake(javaName) : javaName;
  }

  private static String code(String text) {
    return "<code>" + Escapers.HTML.escape(text) + "</code>";
  }
}
