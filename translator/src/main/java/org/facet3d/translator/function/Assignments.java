package org.facet3d.translator.function;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.facet3d.translator.analysis.Fields;
import org.facet3d.translator.analysis.Footprints.Footprint;
import org.facet3d.translator.analysis.Range;
import org.facet3d.translator.function.Expressions.Use;
import org.facet3d.translator.function.Operators.Operand;
import org.facet3d.translator.layout.Analysis;
import org.facet3d.translator.layout.CTypes;
import org.facet3d.translator.layout.Code;
import org.facet3d.translator.layout.Expr;
import org.facet3d.translator.layout.Scope;
import org.facet3d.translator.source.Program;
import org.facet3d.translator.source.Symbols;
import org.facet3d.translator.source.Syntax;

/**
 * Translates declarations, assignments, {@code ++} and {@code --}, each as statements of its own.
 */
final class Assignments {
  private final Body body;
  private final Analysis analysis;
  private final Program program;
  private final Expressions expressions;
  private final Code code;

  Assignments(Body body) {
    this.body = body;
    analysis = body.analysis();
    program = analysis.program();
    expressions = body.expressions();
    code = body.code();
  }

  /** A local's declaration, or a field's initialiser. */
  void define(VariableTree tree, boolean isLocal) {
    VariableElement variable = (VariableElement) program.element(tree);
    ExpressionTree first = tree.getInitializer();
    boolean measured = analysis.arrays().hasLength(variable);
    if (Symbols.isLocalVariable(variable)) {
      Expr value =
          first == null
              ? Expr.of(CTypes.zero(variable.asType())).withLength("0")
              : stored(new Use(first, variable.asType(), measured));
      declare(variable, value);
    } else if (Fields.embeddedLength(program, variable) != null) {
      body.calls()
          .fill(expressions.field(Expr.of(Scope.SELF), variable, false), (NewArrayTree) first);
      return;
    } else if (variable.getConstantValue() == null) {
      Expr target =
          isLocal
              ? Expr.of(body.scope().name(variable))
                  .withLength(measured ? body.scope().length(variable) : null)
              : expressions.field(Expr.of(Scope.SELF), variable, measured);
      body.store(target, stored(new Use(first, variable.asType(), measured)));
    }
    checkArenaAfter(first);
  }

  void declare(VariableElement variable, Expr value) {
    body.declare(analysis.types().of(variable), body.scope().name(variable), value.code());
    if (analysis.arrays().hasLength(variable)) {
      body.declare("int32_t", body.scope().length(variable), value.length());
    }
  }

  /** A value that is stored at once, so that the arena can be checked after the statement. */
  private Expr stored(Use use) {
    boolean isDirect =
        isAllocation(use.tree())
            && program.types().isSameType(program.type(use.tree()), use.type());
    return isDirect ? body.calls().unchecked(use.tree(), use.measured()) : expressions.of(use);
  }

  private boolean isAllocation(ExpressionTree tree) {
    return tree != null && analysis.reach().isAllocation(tree);
  }

  private void checkArenaAfter(ExpressionTree value) {
    if (isAllocation(value)) {
      body.checkArenaIfUnsized();
    }
  }

  /** An assignment or step whose value is not used. */
  void perform(ExpressionTree tree) {
    change(tree, false);
  }

  /** An assignment or step inside a larger expression. */
  Expr value(ExpressionTree tree, boolean measured) {
    ExpressionTree target = Syntax.target(tree);
    // A step that is itself an index cannot overflow, or the JVM would have thrown.
    boolean isNamed = program.variable(target) != null && Syntax.isOnThis(target);
    if (Syntax.isStep(tree) && program.parent(tree) instanceof ArrayAccessTree && isNamed) {
      String step = Syntax.isIncrement(tree) ? "++" : "--";
      String name = expressions.of(target).code();
      return isPostfix(tree) ? Expr.of(name + step) : Expr.of(step + name, Expr.Binding.UNARY);
    }
    Expr result = change(tree, true);
    if (target instanceof ArrayAccessTree element) {
      return body.elements().withLength(result, element.getExpression(), measured);
    }
    return measured ? result : result.withLength(null);
  }

  private static boolean isPostfix(Tree tree) {
    return tree.getKind() == Tree.Kind.POSTFIX_INCREMENT
        || tree.getKind() == Tree.Kind.POSTFIX_DECREMENT;
  }

  private Expr change(ExpressionTree tree, boolean isUsed) {
    ExpressionTree target = Syntax.target(tree);
    TypeMirror type = program.type(target);
    VariableElement variable = program.variable(target);
    if (analysis.joins().isJoin(tree)) {
      Expr local = expressions.of(target);
      body.store(local, new JoinedText(body).write(tree));
      return local;
    }
    boolean measured =
        target instanceof ArrayAccessTree element
            ? body.elements().isUneven(element.getExpression())
            : analysis.arrays().hasLength(variable);
    ExpressionTree right = rightSide(tree);
    Footprint later = right == null ? new Footprint() : analysis.footprints().of(right);
    boolean isPlain = tree instanceof AssignmentTree;
    boolean isSimpleStep = !isPlain && hasCompoundForm(tree, later);
    Expr place = place(target, later, measured, isUsed || measured || (!isPlain && !isSimpleStep));
    Expr current = target instanceof ArrayAccessTree ? body.elements().loaded(place, type) : place;
    Use asTarget = new Use(target, type, measured);
    Expr before = isUsed && isPostfix(tree) ? expressions.save(current, asTarget) : null;
    if (isPlain) {
      Use use = new Use(right, type, measured);
      Expr value = stored(use);
      boolean stepsTarget =
          variable != null
              && Syntax.all(right).stream()
                  .filter(Syntax::isStep)
                  .anyMatch(step -> variable.equals(program.variable(Syntax.target(step))));
      if (!value.code().equals(place.code())) {
        Expr steady =
            stepsTarget || readsLength(value, place) ? expressions.save(value, use) : value;
        body.store(
            place,
            target instanceof ArrayAccessTree ? analysis.covariance().store(steady, type) : steady);
      }
      checkArenaAfter(right);
    } else if (isSimpleStep) {
      compound(tree, place, right);
    } else {
      Expr old =
          later.disturbs(analysis.footprints().of(target))
              ? expressions.save(current, asTarget)
              : current;
      Operand left = new Operand(old, type.getKind(), Range.of(type.getKind()));
      Operand second =
          body.checks().divisor(operand(right), Operators.inside(tree), type.getKind(), tree);
      Expr result = new Operators(analysis.names()).binary(left, Operators.inside(tree), second);
      if (second.kind() == TypeKind.FLOAT) {
        result = new FloatOperators(analysis.names()).to(type.getKind(), result);
      }
      body.store(
          place, later.writes().contains(variable) ? expressions.save(result, asTarget) : result);
    }
    if (before != null || !isUsed || body.isLocal(target)) {
      return before != null ? before : current;
    }
    return expressions.save(current, asTarget);
  }

  /** Whether storing the length first would change what the pointer's expression means. */
  private boolean readsLength(Expr value, Expr place) {
    return place.length() != null
        && !value.isAtom()
        && (value.code().contains(place.length())
            || (analysis.isWhole() && value.code().matches("(?i).*length.*"))
            || value.length().matches("t\\d+_length"));
  }

  private static ExpressionTree rightSide(Tree tree) {
    if (tree instanceof AssignmentTree assignment) {
      return assignment.getExpression();
    }
    return tree instanceof CompoundAssignmentTree assignment ? assignment.getExpression() : null;
  }

  private Operand operand(ExpressionTree right) {
    return right == null
        ? new Operand(Expr.of("1"), TypeKind.INT, Range.exactly(1))
        : expressions.operand(expressions.of(right), right);
  }

  /** Whether C's own compound assignment does what Java's does, given the right operand's type. */
  private boolean hasCompoundForm(ExpressionTree tree, Footprint later) {
    ExpressionTree target = Syntax.target(tree);
    boolean hasFloat =
        program.kind(target) == TypeKind.FLOAT
            || (rightSide(tree) != null && program.kind(rightSide(tree)) == TypeKind.FLOAT);
    if (hasFloat || later.disturbs(analysis.footprints().of(target))) {
      return false;
    }
    boolean isUnsignedByte =
        target instanceof ArrayAccessTree && program.kind(target) == TypeKind.BYTE;
    return switch (Operators.inside(tree)) {
      case PLUS, MINUS, MULTIPLY, AND, OR, XOR -> true;
      case RIGHT_SHIFT -> !isUnsignedByte;
      case DIVIDE, REMAINDER -> !isUnsignedByte && analysis.ranges().of(rightSide(tree)).low() > 0;
      default -> false;
    };
  }

  private void compound(ExpressionTree tree, Expr place, ExpressionTree right) {
    TypeKind kind = program.kind(Syntax.target(tree));
    Tree.Kind operator = Operators.inside(tree);
    Operand operand = operand(right);
    boolean wide = kind == TypeKind.LONG || operand.isWide();
    Range stored = kind == TypeKind.BYTE ? new Range(Byte.MIN_VALUE, 0xFF) : Range.of(kind);
    boolean isSafe =
        analysis.ranges().isSafeStep(tree)
            || stored.apply(operator, operand.range(), wide ? TypeKind.LONG : TypeKind.INT) != null;
    if (right == null && isSafe) {
      code.line(place.code() + (operator == Tree.Kind.PLUS ? "++;" : "--;"));
      return;
    }
    Expr value =
        switch (operator) {
          case PLUS, MINUS, MULTIPLY ->
              isSafe ? operand.beside(wide) : operand.beside(wide).toUnsigned(wide);
          case RIGHT_SHIFT -> Operators.shiftCount(operand, kind);
          case DIVIDE, REMAINDER -> operand.signed();
          default -> operand.beside(wide);
        };
    code.line(place.code() + " " + Operators.text(operator) + "= " + value.code() + ";");
  }

  /**
   * Where an assignment stores, with its parts already evaluated if the right side could change
   * them or if the place is to be written more than once.
   */
  private Expr place(ExpressionTree target, Footprint later, boolean measured, boolean isRepeated) {
    if (body.isLocal(target)) {
      return expressions.of(target, measured);
    }
    List<Use> parts = new ArrayList<>();
    if (target instanceof ArrayAccessTree element) {
      parts.addAll(
          List.of(
              body.elements().use(element.getExpression()), expressions.use(element.getIndex())));
    } else if (Syntax.qualifier(target) != null) {
      parts.add(expressions.use(Syntax.qualifier(target)));
    }
    List<Expr> values = new ArrayList<>(expressions.inOrder(parts));
    for (int i = 0; i < values.size(); i++) {
      Footprint own = analysis.footprints().of(parts.get(i).tree());
      if (own.conflictsWith(later) || (isRepeated && own.reads().contains(slotOf(target)))) {
        values.set(i, expressions.save(values.get(i), parts.get(i)));
      } else if (isRepeated) {
        values.set(i, expressions.reusable(values.get(i), parts.get(i)));
      }
    }
    if (target instanceof ArrayAccessTree element) {
      return body.elements().checked(values.get(0), values.get(1), element);
    }
    return expressions.field(
        values.isEmpty()
            ? Expr.of(Scope.SELF)
            : body.checks().object(values.get(0), Syntax.qualifier(target)),
        program.variable(target),
        measured);
  }

  /** What a {@link Footprint} calls the memory that an assignment changes. */
  private Object slotOf(ExpressionTree target) {
    return target instanceof ArrayAccessTree ? program.kind(target) : program.variable(target);
  }
}
