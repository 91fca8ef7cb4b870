package org.facet3d.translator.source;

import java.util.Collection;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Finds the names that a misspelt one may stand for. */
final class Spelling {
  /** The letters in a row that two names must share to be taken for each other. */
  private static final int SHARED_LETTERS = 4;

  private Spelling() {}

  /** The names that a slip of the fingers or of case away, as a list with "or"; or empty. */
  static String slips(String wanted, Collection<String> names) {
    return best(
        names, name -> -distance(lower(name), lower(wanted)), -Math.min(2, wanted.length() / 3));
  }

  /** As {@link #slips}; or else the names that share the most letters in a row with it. */
  static String likeliest(String wanted, Collection<String> names) {
    String slips = slips(wanted, names);
    return slips.isEmpty()
        ? best(names, name -> sharedLetters(lower(name), lower(wanted)), SHARED_LETTERS)
        : slips;
  }

  private static String best(Collection<String> names, ToIntFunction<String> score, int min) {
    int max = names.stream().mapToInt(score).reduce(min, Math::max);
    return names.stream()
        .filter(name -> score.applyAsInt(name) == max)
        .distinct()
        .sorted()
        .collect(Collectors.joining(" or "));
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  /** The optimal string alignment distance, in which exchanging two neighbours is one edit. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replaced = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replaced, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }

  /** The length of the longest run of letters in both names. */
  private static int sharedLetters(String whole, String parts) {
    int longest = 0;
    for (int from = 0; from < parts.length(); from++) {
      while (from + longest < parts.length()
          && whole.contains(parts.substring(from, from + longest + 1))) {
        longest++;
      }
    }
    return longest;
  }
}
