package org.facet3d.translator.analysis;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.YieldTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.facet3d.translator.source.Constants;
import org.facet3d.translator.source.Jumps;
import org.facet3d.translator.source.Program;
import org.facet3d.translator.source.Symbols;
import org.facet3d.translator.source.Syntax;

/**
 * Checks the places where an app joins strings. Each has a buffer on its method's stack, so what it
 * makes must be gone when the method returns or the place is reached again, and must have a bound.
 */
public final class Joins {
  private static final int MAX_BYTES = 1024;
  private static final String DRAW_IT =
      "; keep its parts instead, and join them where the text is drawn";

  private final Program program;
  private final Constants constants;
  private final Reach reach;
  private final Texts texts;
  private final Map<Tree, Integer> bounds = new HashMap<>();
  private boolean joinsCharacters;
  private boolean computesCharacters;
  private boolean joinsBooleans;

  /** Measures every join, and refuses those that would outlast their method. */
  public Joins(Program program, Constants constants, Reach reach, Texts texts) {
    this.program = program;
    this.constants = constants;
    this.reach = reach;
    this.texts = texts;
    List<ExpressionTree> places =
        reach.methods().stream().flatMap(method -> in(method).stream()).toList();
    for (ExpressionTree join : places) {
      parts(join).forEach(part -> checkPart(part, join));
      String problem =
          join instanceof CompoundAssignmentTree
              ? problemOfStoring(Syntax.target(join), join, new HashSet<>())
              : null;
      problem = problem == null ? problemOfUsing(join, new HashSet<>()) : problem;
      if (problem != null) {
        program.refuse(join, problem);
      }
    }
    program.stopOnRefusals();
    for (ExpressionTree join : places) {
      if (bound(join) > MAX_BYTES) {
        program.refuse(
            join,
            "this text could take over "
                + MAX_BYTES
                + " bytes of stack; draw its longest part by itself");
      }
    }
  }

  /** Whether a tree makes a string at run time. */
  public static boolean isJoin(Program program, Constants constants, Tree tree) {
    return switch (tree.getKind()) {
      case PLUS, PLUS_ASSIGNMENT ->
          Symbols.isString(program.type(tree)) && !constants.mustFold(tree);
      case METHOD_INVOCATION -> Intrinsics.spells(program.callee(tree));
      default -> false;
    };
  }

  /** Whether a tree makes a string at run time. */
  public boolean isJoin(Tree tree) {
    return isJoin(program, constants, tree);
  }

  /** Whether any {@code char}, which need not be ASCII, becomes part of a string. */
  public boolean joinsCharacters() {
    return joinsCharacters;
  }

  /** The characters that the app's strings can have. A computed one is taken to be ASCII. */
  public String characters() {
    String ascii =
        IntStream.rangeClosed(' ', '~').mapToObj(Character::toString).collect(Collectors.joining());
    return texts.characters()
        + (computesCharacters ? ascii : "")
        + (joinsBooleans ? "truefalse" : "");
  }

  /** The joins in a method that are not part of another. */
  public List<ExpressionTree> in(ExecutableElement method) {
    return program.inApp(method)
        ? reach.trees(method).stream()
            .filter(tree -> isJoin(tree) && !isPart(tree))
            .map(ExpressionTree.class::cast)
            .toList()
        : List.of();
  }

  private boolean isPart(Tree join) {
    Tree outer = program.parent(join);
    while (outer instanceof ParenthesizedTree) {
      outer = program.parent(outer);
    }
    return isJoin(outer) && !(join instanceof CompoundAssignmentTree);
  }

  /** What a join puts together, from left to right. */
  public List<ExpressionTree> parts(ExpressionTree join) {
    List<? extends ExpressionTree> sides =
        join instanceof BinaryTree sum
            ? List.of(sum.getLeftOperand(), sum.getRightOperand())
            : join instanceof CompoundAssignmentTree change
                ? List.of(change.getVariable(), change.getExpression())
                : Syntax.arguments(join);
    return sides.stream()
        .map(Syntax::bare)
        .flatMap(side -> isJoin(side) && isPart(side) ? parts(side).stream() : Stream.of(side))
        .toList();
  }

  private void checkPart(ExpressionTree part, Tree join) {
    TypeMirror type = program.type(part);
    joinsCharacters |= type.getKind() == TypeKind.CHAR;
    computesCharacters |= type.getKind() == TypeKind.CHAR && !(part instanceof LiteralTree);
    joinsBooleans |= type.getKind() == TypeKind.BOOLEAN;
    boolean isRenamed =
        Symbols.isEnum(type)
            && Symbols.classOf(type).getEnclosedElements().stream()
                .anyMatch(member -> member.getSimpleName().contentEquals("toString"));
    if (type.getKind() == TypeKind.FLOAT) {
      program.refuse(
          join,
          "a float cannot be joined to text; join Math.round of it, or draw it with"
              + " canvas.decimal(x, y, Floats.toFixed(value), places)");
    } else if (isRenamed || Symbols.isObjectOrArray(type)) {
      program.refuse(
          join, "an object cannot be joined to text; join its fields, or call its toString");
    }
  }

  /** Follows a value that may be a joined string, and says why it cannot be; or gives null. */
  private String problemOfUsing(Tree value, Set<Element> followed) {
    Tree user = program.parent(value);
    if (user instanceof ParenthesizedTree
        || user instanceof TypeCastTree
        || user instanceof ConditionalExpressionTree) {
      return problemOfUsing(user, followed);
    } else if (user instanceof YieldTree) {
      return problemOfUsing(Jumps.target(program, user), followed);
    } else if (user instanceof CaseTree) {
      return problemOfUsing(program.parent(user), followed);
    } else if (user instanceof VariableTree variable) {
      return problemOfHolding(program.element(variable), user, followed);
    } else if (user instanceof AssignmentTree assignment && assignment.getExpression() == value) {
      String problem = problemOfStoring(assignment.getVariable(), user, followed);
      return problem == null ? problemOfUsing(user, followed) : problem;
    } else if (user instanceof ReturnTree) {
      return "a joined string lasts only until its method returns" + DRAW_IT;
    } else if (Syntax.isCall(user) && program.declares(program.callee(user))) {
      int position = Syntax.arguments(user).indexOf(value);
      return firstOf(
          targets(program.callee(user)).stream()
              .map(
                  method ->
                      problemOfHolding(method.getParameters().get(position), null, followed)));
    }
    boolean isKept =
        user instanceof NewArrayTree
            || (Syntax.isCall(user) && Intrinsics.writtenArgument(program.callee(user)) >= 0);
    return isKept ? problemOfHolding(null, user, followed) : null;
  }

  private String problemOfStoring(ExpressionTree target, Tree where, Set<Element> followed) {
    return problemOfHolding(program.variable(target), where, followed);
  }

  /** The variable is null for an array's element, and the place of the store for an argument. */
  private String problemOfHolding(Element variable, Tree where, Set<Element> followed) {
    if (!Symbols.isLocalVariable(variable)) {
      return "a joined string cannot be kept in "
          + (variable == null ? "an array" : Symbols.describe(variable))
          + DRAW_IT;
    }
    Tree declaration = program.declaration(variable);
    Tree scope =
        Jumps.isLoop(program.parent(declaration)) ? program.parent(declaration) : declaration;
    if (where != null
        && where != declaration
        && Jumps.loopRound(program, where) != Jumps.loopRound(program, scope)) {
      return "a string that is joined in a loop lasts only for that pass; draw it there, going on"
          + " from the x that canvas.text returns";
    }
    if (!followed.add(variable)) {
      return null;
    }
    return firstOf(
        treesRound(variable).stream()
            .filter(
                tree ->
                    tree instanceof IdentifierTree name && variable.equals(program.variable(name)))
            .map(use -> problemOfUsing(use, followed)));
  }

  private static String firstOf(Stream<String> problems) {
    return problems.filter(Objects::nonNull).findFirst().orElse(null);
  }

  private List<ExecutableElement> targets(ExecutableElement callee) {
    List<ExecutableElement> targets = new ArrayList<>(List.of(callee));
    targets.addAll(Symbols.isSlot(callee) ? program.implementations(callee) : List.of());
    return targets;
  }

  /** The code in which a local can be named. */
  private List<Tree> treesRound(Element local) {
    Tree member = program.declaration(local);
    while (!(program.parent(member) instanceof ClassTree)) {
      member = program.parent(member);
    }
    return Syntax.all(member);
  }

  /** The maximum number of bytes that an expression takes as text. */
  public int bound(ExpressionTree value) {
    if (!bounds.containsKey(value)) {
      // Only calls through interfaces can lead back here.
      bounds.put(value, MAX_BYTES + 1);
      bounds.put(
          value,
          isJoin(value) ? parts(value).stream().mapToInt(this::bound).sum() : boundOfPart(value));
    }
    return bounds.get(value);
  }

  private int boundOfPart(ExpressionTree value) {
    TypeMirror type = program.type(value);
    if (type.getKind().isPrimitive()) {
      return switch (type.getKind()) {
        case CHAR -> 3;
        case BOOLEAN -> "false".length();
        default -> Long.toString(Range.of(type.getKind()).low()).length();
      };
    } else if (Symbols.isEnum(type)) {
      return Texts.longest(
          Symbols.enumConstants(Symbols.classOf(type)).stream().map(Object::toString).toList());
    } else if (constants.of(value) instanceof String text) {
      return Texts.utf8(text).length();
    } else if (Syntax.bare(value) instanceof AssignmentTree assignment) {
      return bound(assignment.getExpression());
    } else if (!Syntax.alternatives(value).equals(List.of(value))) {
      return Syntax.alternatives(value).stream().mapToInt(this::bound).max().orElse(0);
    }
    ExpressionTree holder = value;
    while (holder instanceof ArrayAccessTree element) {
      holder = element.getExpression();
    }
    VariableElement variable = program.variable(holder);
    if (variable != null && ArrayFlow.isTable(variable)) {
      return texts.longestIn(variable);
    }
    return holder == value && Symbols.isLocalVariable(variable)
        ? boundOfLocal(variable, value)
        : texts.longest();
  }

  private int boundOfLocal(VariableElement local, Tree use) {
    int max = "null".length();
    if (local.getKind() == ElementKind.PARAMETER) {
      max = Math.max(max, boundOfParameter(local));
    } else if (program.initializer(local) != null) {
      max = Math.max(max, bound(program.initializer(local)));
    } else if (program.parent(program.declaration(local)) instanceof EnhancedForLoopTree) {
      max = texts.longest();
    }
    for (Tree tree : treesRound(local)) {
      if (Syntax.target(tree) != null && local.equals(program.variable(Syntax.target(tree)))) {
        // What is stored later comes back only in a loop, and so is not joined.
        if (program.end(tree) <= program.start(use)) {
          max = Math.max(max, bound((ExpressionTree) tree));
        } else if (Jumps.loopRound(program, tree) != null && !isJoin(tree)) {
          max = Math.max(max, texts.longest());
        }
      }
    }
    return max;
  }

  private int boundOfParameter(VariableElement parameter) {
    ExecutableElement method = (ExecutableElement) parameter.getEnclosingElement();
    List<ExecutableElement> names = new ArrayList<>(program.implemented(method));
    names.add(method);
    int position = method.getParameters().indexOf(parameter);
    return names.stream()
        .flatMap(name -> reach.arguments(name, position))
        .mapToInt(this::bound)
        .max()
        .orElseGet(texts::longest);
  }
}
