package org.facet3d.importer.read.parts;

import java.text.Normalizer;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Gathers what a file says of its author and licence into one line. */
public final class Credits {
  /** How far into a text file credits are sought. */
  public static final int HEADER_LINES = 60;

  private static final int LONGEST = 2000;
  private static final int MAX_PARTS = 20;
  private static final Pattern TERMS =
      Pattern.compile(
          "(?i)\\b(copyright|authors?|artist|creator|licen[cs]ed?|credits?|attribution|cc[-"
              + " ]?by|cc0|creative ?commons|public domain|rights reserved|(model(l?ed)?|made)"
              + " by)\\b|\\(c\\)|©");

  private final Set<String> parts = new LinkedHashSet<>();

  /** Adds a text as one line. */
  public void add(String text) {
    String line =
        Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("[\\p{Z}\\p{Cc}]+", " ").strip();
    if (!line.isEmpty() && parts.size() < MAX_PARTS) {
      parts.add(line);
    }
  }

  /** Adds a text after its label, unless it is blank. */
  public void add(String label, String text) {
    if (!text.isBlank()) {
      add(label + ": " + text);
    }
  }

  /** Keeps a free-form comment if it speaks of authorship or terms. */
  public void addComment(String comment) {
    if (TERMS.matcher(comment).find()) {
      add(comment);
    }
  }

  @Override
  public String toString() {
    String line = String.join("; ", parts);
    return line.length() > LONGEST ? line.substring(0, LONGEST) + "..." : line;
  }
}
