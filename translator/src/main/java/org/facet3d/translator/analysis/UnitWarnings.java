package org.facet3d.translator.analysis;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import org.facet3d.device.Q16;
import org.facet3d.translator.source.Constants;
import org.facet3d.translator.source.Program;
import org.facet3d.translator.source.Quantity;
import org.facet3d.translator.source.Refusal;
import org.facet3d.translator.source.Syntax;

/** Finds plain numbers where a method takes Q16 or an angle, as in {@code setScale(2)}. */
public final class UnitWarnings {
  /** As Q16, a number up to this is too small to see; as an angle, it is under two degrees. */
  private static final int LARGEST_PLAIN = 360;

  private UnitWarnings() {}

  /** At most one warning for each line of the app. */
  public static List<Refusal> of(Program program, Constants constants, Reach reach) {
    Map<String, Refusal> byLine = new LinkedHashMap<>();
    for (ExecutableElement method : reach.methods()) {
      for (Tree call : program.inApp(method) ? reach.calls(method) : List.<Tree>of()) {
        ExecutableElement callee = program.callee(call);
        for (int i = 0; i < callee.getParameters().size(); i++) {
          ExpressionTree argument = Syntax.arguments(call).get(i);
          VariableElement parameter = callee.getParameters().get(i);
          String message =
              Quantity.of(parameter)
                  .filter(
                      unit ->
                          unit != Quantity.Q16 || !parameter.getAnnotation(Q16.class).anyScale())
                  .map(unit -> message(program, constants, argument, unit))
                  .orElse(null);
          if (message != null) {
            Refusal warning =
                new Refusal(
                    program.source(call).name(),
                    program.line(argument),
                    callee.getSimpleName() + message);
            byLine.putIfAbsent(warning.file() + ":" + warning.line(), warning);
          }
        }
      }
    }
    return List.copyOf(byLine.values());
  }

  private static String message(
      Program program, Constants constants, ExpressionTree argument, Quantity unit) {
    Long value = constants.integer(argument);
    if (value == null
        || value == 0
        || Math.abs(value) > LARGEST_PLAIN
        || isDerived(program, argument)) {
      return null;
    }
    return switch (unit) {
      case Q16 ->
          " counts in 65536ths, so %d is almost nothing; write Fixed.of(%<d)".formatted(value);
      case ANGLE ->
          " counts 65536 to the turn, so %d is almost nothing; write Fixed.degrees(%<d)"
              .formatted(value);
      case COLOR -> null;
    };
  }

  /** Whether a constant is worked out by dividing, as {@code Fixed.ONE / 256} is. */
  private static boolean isDerived(Program program, ExpressionTree constant) {
    return Syntax.all(constant).stream()
        .anyMatch(
            tree ->
                tree.getKind() == Tree.Kind.DIVIDE
                    || tree.getKind() == Tree.Kind.RIGHT_SHIFT
                    || tree instanceof TypeCastTree
                    || (tree instanceof ExpressionTree name
                        && program.initializer(program.variable(name)) != null
                        && isDerived(program, program.initializer(program.variable(name)))));
  }
}
