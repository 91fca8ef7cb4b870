package org.facet3d.importer;

import java.util.Collection;
import java.util.stream.Collectors;

/** Parts of messages. */
public final class Wording {
  private Wording() {}

  /** The first items of a list, and how many more there are. */
  public static String some(Collection<?> items, int max, String separator) {
    return items.stream().limit(max).map(String::valueOf).collect(Collectors.joining(separator))
        + (items.size() > max ? " and " + (items.size() - max) + " more" : "");
  }
}
