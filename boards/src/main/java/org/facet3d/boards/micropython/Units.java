package org.facet3d.boards.micropython;

import java.util.Optional;
import java.util.regex.Pattern;
import org.facet3d.translator.Api;
import org.facet3d.translator.source.Quantity;

/** Tells what an {@code int} of the API is in Python, from its mark, such as {@code @Q16}. */
final class Units {
  /** Things that are counted or numbered, for which a float is a mistake. */
  private static final Pattern COUNTED =
      Pattern.compile(
          "\\w+(Count|Bytes|Index|Digits|Number|Vertex)|color|count|bytes|index|number|capacity"
              + "|sides|rows?|columns?|corners|axis|places|options|flags|mask|seed|frame|level"
              + "|layer|clip|node|joint|morph|vertex|triangle|material");

  private Units() {}

  /** That of a result or a field. */
  static Kind of(Optional<Quantity> mark) {
    return mark.map(
            quantity ->
                switch (quantity) {
                  case Q16 -> Kind.FIXED;
                  case ANGLE -> Kind.ANGLE;
                  case COLOR -> Kind.INTEGER;
                })
        .orElse(Kind.INTEGER);
  }

  /** That of a parameter, or of an array's elements. Pixels and times may be given as floats. */
  static Kind ofParameter(Api.Value parameter) {
    boolean isCounted =
        parameter.count().isPresent() || COUNTED.matcher(parameter.name()).matches();
    return parameter.quantity().isPresent() || isCounted ? of(parameter.quantity()) : Kind.ROUNDED;
  }

  /** Whether a constant means the same in Python as in C. */
  static boolean isPlain(Api.Field constant) {
    return of(constant.quantity()) == Kind.INTEGER;
  }
}
