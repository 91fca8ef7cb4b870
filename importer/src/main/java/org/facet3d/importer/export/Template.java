package org.facet3d.importer.export;

import com.samskivert.mustache.Mustache;
import java.util.Map;
import org.facet3d.importer.Resources;

/** Fills the ${gaps} of a text that is kept beside these classes. */
final class Template {
  private static final Mustache.Compiler COMPILER =
      Mustache.compiler().withDelims("${ }").escapeHTML(false);

  private Template() {}

  static String fill(String name, Map<String, String> values) {
    return COMPILER.compile(Resources.text(Template.class, name)).execute(values);
  }
}
