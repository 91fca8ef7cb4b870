package org.facet3d.translator.analysis;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.facet3d.translator.source.Constants;
import org.facet3d.translator.source.Program;
import org.facet3d.translator.source.Symbols;
import org.facet3d.translator.source.Syntax;

/**
 * Bounds integer expressions. Where they show that nothing overflows, that a shift count is small
 * or that a divisor is positive, the C needs no cast, mask or test.
 */
public final class Ranges {
  private static final Range NATURAL = new Range(0, Integer.MAX_VALUE);

  private final Program program;
  private final Constants constants;
  private final Reach reach;
  private final Map<Element, List<Tree>> changes = new HashMap<>();
  private final Map<Element, Range> ofElements = new HashMap<>();
  private final Map<Tree, Range> ofTrees = new HashMap<>();

  /** Finds where each variable changes. */
  public Ranges(Program program, Constants constants, Reach reach) {
    this.program = program;
    this.constants = constants;
    this.reach = reach;
    for (ExecutableElement method : reach.methods()) {
      for (Tree tree : reach.trees(method)) {
        if (Syntax.target(tree) != null) {
          changes
              .computeIfAbsent(program.variable(Syntax.target(tree)), key -> new ArrayList<>())
              .add(tree);
        }
      }
    }
  }

  /** The values that an expression may have; at worst all those of its type. */
  public Range of(ExpressionTree tree) {
    Range range = ofTrees.get(tree);
    if (range == null) {
      Range found = find(Syntax.bare(tree));
      range = found == null ? Range.of(program.kind(tree)) : found.as(program.kind(tree));
      ofTrees.put(tree, range);
    }
    return range;
  }

  /**
   * Whether a {@code ++}, {@code --}, {@code +=} or {@code -=} is a loop's, and cannot overflow.
   */
  public boolean isSafeStep(Tree step) {
    VariableElement variable = program.variable(Syntax.target(step));
    return Symbols.isLocalVariable(variable) && counter(variable) != null;
  }

  /**
   * Whether a sum is an index or an address that a known amount is added to. Had it overflowed it
   * would be negative, and the JVM would have thrown. An app's index is left alone, for its debug
   * build to check.
   */
  public boolean isSafeIndex(BinaryTree sum) {
    long added = 0;
    Tree tree = sum;
    while (tree.getKind() == Tree.Kind.PLUS && program.kind(tree) == TypeKind.INT) {
      Range step = of(((BinaryTree) tree).getRightOperand());
      added += step.high();
      Tree user = program.parent(tree);
      if (step.low() < 0 || added > Integer.MAX_VALUE) {
        return false;
      } else if (!(user instanceof BinaryTree outer) || outer.getLeftOperand() != tree) {
        return !program.inApp(sum) && (user instanceof ArrayAccessTree || isAddress(tree, user));
      }
      tree = user;
    }
    return false;
  }

  private boolean isAddress(Tree argument, Tree user) {
    return user instanceof MethodInvocationTree call
        && Intrinsics.accessesRawMemory(program.callee(call))
        && call.getArguments().indexOf(argument) == 1;
  }

  /** All that a method returns. One that allocates gives 0 when the arena is short. */
  private Range ofResult(ExecutableElement method) {
    if (!ofElements.containsKey(method)) {
      ofElements.put(method, null);
      if (!Symbols.isSlot(method)
          && !StandIns.covers(program, method)
          && !reach.allocates(method)) {
        ofElements.put(
            method,
            union(
                reach.trees(method).stream()
                    .filter(ReturnTree.class::isInstance)
                    .map(result -> ((ReturnTree) result).getExpression())));
      }
    }
    return ofElements.get(method);
  }

  /** All that is passed for a parameter, if every call of its method can be seen; or null. */
  private Range ofArguments(VariableElement parameter) {
    if (!(parameter.getEnclosingElement() instanceof ExecutableElement method)
        || !method.getParameters().contains(parameter)
        || reach.isEntry(method)
        || Symbols.isSlot(method)
        || !program.implemented(method).isEmpty()) {
      return null;
    }
    return union(reach.arguments(method, method.getParameters().indexOf(parameter)));
  }

  private Range union(Stream<ExpressionTree> values) {
    return values.map(this::of).reduce(Range::union).orElse(null);
  }

  private Range find(ExpressionTree tree) {
    TypeKind kind = program.kind(tree);
    if (!kind.isPrimitive() || kind == TypeKind.BOOLEAN || kind == TypeKind.FLOAT) {
      return null;
    }
    if (constants.integer(tree) != null) {
      return Range.exactly(constants.integer(tree));
    }
    if (tree instanceof BinaryTree binary) {
      return of(binary.getLeftOperand()).apply(tree.getKind(), of(binary.getRightOperand()), kind);
    }
    if (tree instanceof TypeCastTree cast) {
      return of(cast.getExpression());
    }
    if (tree instanceof ConditionalExpressionTree choice) {
      return of(choice.getTrueExpression()).union(of(choice.getFalseExpression()));
    }
    if (tree.getKind() == Tree.Kind.UNARY_MINUS) {
      return Range.exactly(0).apply(Tree.Kind.MINUS, of(((UnaryTree) tree).getExpression()), kind);
    }
    if (tree instanceof MethodInvocationTree call) {
      return program.declares(program.callee(call))
          ? ofResult(program.callee(call))
          : ofIntrinsic(call);
    }
    VariableElement variable = program.variable(tree);
    if (Symbols.isLocalVariable(variable)) {
      return ofLocal(variable);
    }
    return variable != null && !program.declares(variable) ? NATURAL : null;
  }

  private Range ofIntrinsic(MethodInvocationTree call) {
    List<? extends ExpressionTree> arguments = call.getArguments();
    return switch (program.callee(call).getSimpleName().toString()) {
      case "u8", "ordinal" -> new Range(0, 255);
      case "s8" -> Range.of(TypeKind.BYTE);
      case "u16", "toUnsignedInt" -> Range.of(TypeKind.CHAR);
      case "s16" -> Range.of(TypeKind.SHORT);
      case "numberOfLeadingZeros", "numberOfTrailingZeros", "bitCount" -> new Range(0, 64);
      case "signum", "compare", "compareUnsigned" -> new Range(-1, 1);
      case "length" -> NATURAL;
      case "min" -> of(arguments.get(0)).corners(of(arguments.get(1)), Math::min);
      case "max" -> of(arguments.get(0)).corners(of(arguments.get(1)), Math::max);
      case "multiplyLong" ->
          of(arguments.get(0)).corners(of(arguments.get(1)), Math::multiplyExact);
      default -> null;
    };
  }

  private Range ofLocal(VariableElement local) {
    if (!ofElements.containsKey(local)) {
      ofElements.put(local, null); // A loop's limit may name its own counter.
      ExpressionTree first = program.initializer(local);
      if (first != null) {
        ofElements.put(local, changes.containsKey(local) ? counter(local) : of(first));
      } else if (!changes.containsKey(local)) {
        ofElements.put(local, ofArguments(local));
      }
    }
    return ofElements.get(local);
  }

  /** The range of a variable that only a for loop's update moves towards a limit; or null. */
  private Range counter(VariableElement local) {
    List<Tree> steps = changes.getOrDefault(local, List.of());
    if (steps.size() != 1
        || program.initializer(local) == null
        || !(program.parent(program.declaration(local)) instanceof ForLoopTree loop)
        || !(program.parent(steps.get(0)) instanceof ExpressionStatementTree update)
        || !loop.getUpdate().contains(update)
        || !loop.getInitializer().contains(program.declaration(local))
        || loop.getCondition() == null) {
      return null;
    }
    Long step = stepSize(steps.get(0));
    Range inBody = step == null ? null : allowedBy(loop.getCondition(), local, step > 0);
    if (inBody == null) {
      return null;
    }
    Range last = Range.exactly(step > 0 ? inBody.high() : inBody.low());
    Range after = last.apply(Tree.Kind.PLUS, Range.exactly(step), local.asType().getKind());
    return after == null
        ? null
        : of(program.initializer(local)).union(after).union(last).as(local.asType().getKind());
  }

  private Long stepSize(Tree step) {
    if (Syntax.isStep(step)) {
      return Syntax.isIncrement(step) ? 1L : -1L;
    }
    Long size =
        step instanceof CompoundAssignmentTree change
            ? constants.integer(change.getExpression())
            : null;
    if (size == null || size <= 0) {
      return null;
    }
    return switch (step.getKind()) {
      case PLUS_ASSIGNMENT -> size;
      case MINUS_ASSIGNMENT -> Long.valueOf(-size);
      default -> null;
    };
  }

  /** The range of the last values that a condition lets a rising or falling variable have. */
  private Range allowedBy(ExpressionTree condition, VariableElement local, boolean rising) {
    if (!(Syntax.bare(condition) instanceof BinaryTree test)) {
      return null;
    }
    if (test.getKind() == Tree.Kind.CONDITIONAL_AND) {
      return allowedBy(test.getLeftOperand(), local, rising);
    }
    if (!local.equals(program.variable(test.getLeftOperand()))) {
      return null;
    }
    Range limit = of(test.getRightOperand());
    return switch (test.getKind()) {
      case LESS_THAN ->
          rising && limit.high() > Long.MIN_VALUE ? Range.exactly(limit.high() - 1) : null;
      case LESS_THAN_EQUAL -> rising ? limit : null;
      case GREATER_THAN ->
          !rising && limit.low() < Long.MAX_VALUE ? Range.exactly(limit.low() + 1) : null;
      case GREATER_THAN_EQUAL -> rising ? null : limit;
      default -> null;
    };
  }
}
