package org.facet3d.translator;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.facet3d.translator.source.Javadoc;
import org.facet3d.translator.source.Library;
import org.facet3d.translator.source.Source;
import org.junit.jupiter.api.Test;

class JavadocTest {
  @Test
  void markupGoesAndSlipsStay() {
    String source =
        """
        public final class Ship {
          /**
           * Sails <b>fast</b> if a &lt; b, or a < b & c,
           * as {@link #sail(int)} and {@linkplain Ship a ship} do with a List<Ship>.
           *
           * After a gap: {@code new int[] {1}}.
           * <ul><li>One</li><li>Two</ul>
           * <pre>
           * if (a)
           *   b();
           * </pre>
           *
           * @param knots the speed
           * @return null
           * @see Ship
           */
          public int sail(int knots) { return knots; }
        }
        """;
    Api api = Api.of(new Library("sea", "", List.of(new Source("Ship.java", source))));
    Javadoc doc =
        api.types().get(0).methods().stream()
            .filter(method -> method.name().equals("sail"))
            .findFirst()
            .orElseThrow()
            .doc();
    assertEquals(
        List.of(
            "Sails fast if a < b, or a < b & c, as sail and a ship do with a List<Ship>.",
            "After a gap: new int[] {1}.",
            "One",
            "Two",
            "if (a)\n  b();",
            "knots: the speed",
            "Returns null",
            "see: Ship"),
        doc.blocks().stream().map(Javadoc.Block::sentence).toList());
  }
}
