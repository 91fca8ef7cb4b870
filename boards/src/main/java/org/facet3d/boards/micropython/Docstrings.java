package org.facet3d.boards.micropython;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.facet3d.translator.Api;
import org.facet3d.translator.source.Javadoc;

/** Puts Javadoc in Python's terms. */
final class Docstrings {
  private static final Pattern MEMBER = Pattern.compile("\\b[a-z]+[A-Z]\\w*");

  /** Patterns and their replacements, in order. */
  private static final List<Map.Entry<String, String>> PHRASES =
      List.of(
          Map.entry("65536 to the turn", "degrees"),
          Map.entry("are (in )?Q16", "are floats"),
          Map.entry("in Q16 and |; all Q16", ""),
          Map.entry("in Q16 (?=pixels)", "in "),
          Map.entry("so many corners, each a Q16", "the corners, each an"),
          Map.entry(",? in Q16|Q16 ", ""),
          Map.entry("\\b65536\\b", "1"),
          Map.entry("\\bnull\\b", "None"),
          Map.entry("\\bfalse\\b", "False"),
          Map.entry("\\btrue\\b", "True"));

  private Docstrings() {}

  /** Each paragraph and tag on one line. */
  static List<String> of(Javadoc doc) {
    return doc.blocks().stream().map(block -> inPython(block.sentence())).toList();
  }

  /** Plain text with Python's names and units. */
  static String inPython(String java) {
    String text = MEMBER.matcher(java).replaceAll(name -> Api.snake(name.group()));
    for (Map.Entry<String, String> phrase : PHRASES) {
      text = text.replaceAll(phrase.getKey(), phrase.getValue());
    }
    return text.strip();
  }
}
