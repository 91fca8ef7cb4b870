package org.facet3d.desktop;

import java.util.List;
import org.facet3d.importer.Resources;

/** Recognises source that Facet 0.1.0 wrote, which has no {@link SourceStamp}. */
final class UnsignedSource {
  private static final String COMMENT = "/\\*\\n(?: \\*(?!/).*\\n)*+ \\*/\\n";
  private static final String ARRAY =
      "const uint8_t \\w+\\[\\d+] __attribute__\\(\\(aligned\\(4\\)\\)\\) = \\{\\n"
          + "[ 0-9a-fx,\\n"
          + "]++};\\n";

  /** The whole of an asset's header, of its source file, and of the two exported headers. */
  private static final List<String> CONVERTED =
      List.of(
          "(?=/\\*\\n.*, written by facet convert\\.\\n)"
              + COMMENT
              + "\\s*#ifndef \\w+\\n#define \\w+\\s+#include <stdint.h>\\s+static "
              + ARRAY
              + "\\s*#endif\\n",
          "(?=/\\*\\n.*, written by facet convert\\.\\n)"
              + COMMENT
              + "\\s*#include <stdint.h>\\s+(?:(?:extern )?const \\w+ \\w+_asset.*;\\s+){3}"
              + ARRAY,
          "(?=(?s:.*?) \\* Written by Facet\\. Pass )"
              + COMMENT
              + "\\s*#ifndef CF_GFX_(?s:.*)}  // namespace cf::gfx::\\w+\\s+#endif\\n",
          COMMENT
              + "\\s*/\\*\\n"
              + " \\* A model for OpenGL ES, written by Facet\\.(?s:.*)}\\s+#endif\\s+#endif\\n");

  private UnsignedSource() {}

  /** Whether text is a converted model, or a file of that release's library as it was written. */
  static boolean isFacets(String text) {
    return CONVERTED.stream().anyMatch(text::matches)
        || Resources.text(UnsignedSource.class, "library-0.1.0.txt")
            .contains(SourceStamp.checksum(text));
  }
}
