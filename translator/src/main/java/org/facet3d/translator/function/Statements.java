package org.facet3d.translator.function;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.facet3d.translator.analysis.Range;
import org.facet3d.translator.function.Expressions.Prepared;
import org.facet3d.translator.function.Expressions.Use;
import org.facet3d.translator.layout.Code;
import org.facet3d.translator.layout.Comments;
import org.facet3d.translator.layout.Expr;
import org.facet3d.translator.layout.Scope;
import org.facet3d.translator.source.Identifiers;
import org.facet3d.translator.source.Jumps;
import org.facet3d.translator.source.Program;
import org.facet3d.translator.source.Symbols;
import org.facet3d.translator.source.Syntax;

/** Translates the statements of one function. */
class Statements {
  private final Body body;
  private final Program program;
  private final Expressions expressions;
  private final Code code;
  private final Map<Tree, String> exitLabels = new HashMap<>();
  private final Map<Tree, String> nextLabels = new HashMap<>();

  /** Loops whose update or test had to move into the body, where {@code continue} would skip it. */
  private final Set<Tree> withTail = new HashSet<>();

  Statements(Body body) {
    this.body = body;
    program = body.analysis().program();
    expressions = body.expressions();
    code = body.code();
  }

  /** Whether a statement is part of this function at all. */
  boolean includes(Tree statement) {
    return !(statement instanceof AssertTree) && !Syntax.isSuperCall(statement);
  }

  /** The arena that a call takes its memory from. */
  String arenaFor(Tree call) {
    return Scope.ARENA;
  }

  /** Writes the comments that lie between two places in a tree's source. */
  void comments(Tree tree, int from, int to) {
    if (from >= 0 && to > from) {
      Comments.between(program.source(tree).text(), from, to, code);
    }
  }

  /**
   * Writes statements, with the comments and blank lines among them from a place in the source on.
   */
  final void sequence(List<? extends StatementTree> statements, int from) {
    int position = from;
    for (StatementTree statement : statements) {
      if (includes(statement)) {
        comments(statement, position, program.start(statement));
        write(statement);
      }
      position = Math.max(position, program.end(statement));
    }
  }

  /** Writes what is inside a block, or a single statement, with no braces of its own. */
  final void contents(StatementTree statement) {
    if (statement instanceof BlockTree block) {
      List<? extends StatementTree> inner = block.getStatements();
      sequence(inner, program.start(block) + 1);
      int last = inner.isEmpty() ? -1 : program.end(inner.get(inner.size() - 1));
      comments(block, Math.max(last, program.start(block) + 1), program.end(block) - 1);
      exitLabel(block);
    } else {
      write(statement);
    }
  }

  final void write(Tree statement) {
    if (!includes(statement)) {
      return;
    }
    switch (statement.getKind()) {
      case BLOCK -> {
        code.open("");
        contents((BlockTree) statement);
        code.close();
      }
      case VARIABLE -> define((VariableTree) statement);
      case EXPRESSION_STATEMENT -> perform(((ExpressionStatementTree) statement).getExpression());
      case RETURN -> leave(((ReturnTree) statement).getExpression());
      case IF -> branch((IfTree) statement);
      case WHILE_LOOP -> whileLoop((WhileLoopTree) statement);
      case DO_WHILE_LOOP -> doLoop((DoWhileLoopTree) statement);
      case FOR_LOOP -> forLoop((ForLoopTree) statement);
      case ENHANCED_FOR_LOOP -> forEach((EnhancedForLoopTree) statement);
      case SWITCH -> body.switches().write((SwitchTree) statement);
      case LABELED_STATEMENT -> write(((LabeledStatementTree) statement).getStatement());
      case BREAK, CONTINUE -> jump(statement);
      case YIELD -> {
        body.switches().give(Jumps.target(program, statement), ((YieldTree) statement).getValue());
        jump(statement);
      }
      default -> {}
    }
    exitLabel(statement);
  }

  void define(VariableTree variable) {
    body.assignments().define(variable, false);
  }

  void perform(ExpressionTree action) {
    if (action instanceof MethodInvocationTree call && Syntax.isThis(call.getMethodSelect())) {
      String type = body.analysis().types().of(body.scope().method());
      body.declare(type, Scope.SELF, body.calls().unchecked(call, false).code());
      body.checkArenaIfUnsized();
    } else if (Syntax.isCall(action)) {
      body.calls().perform(action);
    } else {
      body.assignments().perform(action);
    }
  }

  void leave(ExpressionTree result) {
    ExecutableElement method = body.scope().method();
    if (result == null) {
      code.line(Symbols.isConstructor(method) ? "return " + Scope.SELF + ";" : "return;");
      return;
    }
    Expr value =
        expressions.of(
            new Use(result, method.getReturnType(), body.analysis().arrays().hasLength(method)));
    if (value.length() != null) {
      code.line("*" + body.scope().resultLength() + " = " + value.length() + ";");
    }
    code.line("return " + value.code() + ";");
  }

  private void jump(Tree jump) {
    Tree target = Jumps.target(program, jump);
    boolean continues = jump instanceof ContinueTree;
    if (target == Jumps.plainTarget(program, jump) && !(continues && withTail.contains(target))) {
      code.line(continues ? "continue;" : "break;");
      return;
    }
    String stem = Jumps.label(jump) == null ? "" : "_" + Identifiers.snake(Jumps.label(jump));
    Map<Tree, String> labels = continues ? nextLabels : exitLabels;
    code.line(
        "goto "
            + labels.computeIfAbsent(
                target, key -> body.scope().fresh((continues ? "next" : "after") + stem))
            + ";");
  }

  /** Places the label, if any, that jumps out of a statement lead to. */
  final void exitLabel(Tree statement) {
    if (exitLabels.containsKey(statement)) {
      code.line(exitLabels.remove(statement) + ":;");
    }
  }

  private void branch(IfTree first) {
    code.open("if (" + expressions.of(first.getCondition()).code() + ")");
    contents(first.getThenStatement());
    otherwise(first.getElseStatement());
  }

  private void otherwise(StatementTree rest) {
    if (rest == null || !includes(rest)) {
      code.close();
    } else if (rest instanceof IfTree next) {
      Prepared test = expressions.prepare(expressions.use(next.getCondition()));
      boolean nests = !test.statements().isEmpty();
      if (nests) {
        code.reopen("else").add(test.statements()).open("if (" + test.value().code() + ")");
      } else {
        code.reopen("else if (" + test.value().code() + ")");
      }
      contents(next.getThenStatement());
      otherwise(next.getElseStatement());
      if (nests) {
        code.close();
      }
    } else {
      code.reopen("else");
      contents(rest);
      code.close();
    }
  }

  private void loopBody(Tree loop, StatementTree statement) {
    contents(statement);
    if (nextLabels.containsKey(loop)) {
      code.line(nextLabels.remove(loop) + ":;");
    }
  }

  private void breakUnless(Prepared test) {
    code.add(test.statements())
        .open("if (" + test.value().prefixed("!").code() + ")")
        .line("break;")
        .close();
  }

  private void whileLoop(WhileLoopTree loop) {
    Prepared test = expressions.prepare(expressions.use(loop.getCondition()));
    if (test.statements().isEmpty()) {
      code.open("while (" + test.value().code() + ")");
    } else {
      code.open("for (;;)");
      breakUnless(test);
    }
    loopBody(loop, loop.getStatement());
    code.close();
  }

  private void doLoop(DoWhileLoopTree loop) {
    Prepared test = expressions.prepare(expressions.use(loop.getCondition()));
    if (test.statements().isEmpty()) {
      code.open("do");
      loopBody(loop, loop.getStatement());
      code.close(" while (" + test.value().code() + ");");
    } else {
      withTail.add(loop);
      code.open("for (;;)");
      loopBody(loop, loop.getStatement());
      breakUnless(test);
      code.close();
    }
  }

  private void forLoop(ForLoopTree loop) {
    List<Code.Line> start = code.capture(() -> loop.getInitializer().forEach(this::write));
    Prepared test =
        loop.getCondition() == null
            ? null
            : expressions.prepare(expressions.use(loop.getCondition()));
    List<Code.Line> update = code.capture(() -> loop.getUpdate().forEach(this::write));
    boolean testFits = test != null && test.statements().isEmpty();
    String condition = testFits ? " " + test.value().code() : "";
    String first = startClause(start, condition);
    boolean updateFits = update.stream().allMatch(Statements::isExpression);
    if (first == null) {
      code.open("").add(start);
    }
    String step = updateFits && !update.isEmpty() ? " " + commaList(update) : "";
    code.open("for (" + (first == null ? "" : first) + ";" + condition + ";" + step + ")");
    if (test != null && !testFits) {
      breakUnless(test);
    }
    if (!updateFits) {
      withTail.add(loop);
    }
    loopBody(loop, loop.getStatement());
    code.add(updateFits ? List.of() : update).close();
    if (first == null) {
      code.close();
    }
  }

  /** A loop's first statements as the first clause of a C for, or null if they do not fit there. */
  private static String startClause(List<Code.Line> lines, String condition) {
    if (lines.stream().allMatch(Statements::isExpression)) {
      return commaList(lines);
    }
    String type = lines.get(0).text().split(" ")[0] + " ";
    boolean fits =
        lines.stream()
            .allMatch(
                line ->
                    line.declares().size() == 1
                        && line.text().startsWith(type + line.declares().get(0)));
    return fits && !condition.isEmpty()
        ? type + commaList(lines).replaceAll("(^|(?<=, ))" + type, "")
        : null;
  }

  private static boolean isExpression(Code.Line line) {
    return line.depth() == 0 && line.declares().isEmpty() && line.text().endsWith(";");
  }

  private static String commaList(List<Code.Line> lines) {
    return lines.stream()
        .map(line -> line.text().replaceFirst(";$", ""))
        .collect(Collectors.joining(", "));
  }

  private void forEach(EnhancedForLoopTree loop) {
    ExpressionTree source = loop.getExpression();
    VariableElement variable = (VariableElement) program.element(loop.getVariable());
    String index = body.scope().fresh(body.scope().name(variable) + "_index");
    String length;
    Expr element;
    if (expressions.isValues(source)) {
      length = expressions.length(source).code();
      element = Expr.of(index).cast(body.analysis().types().of(variable));
    } else {
      Use use = new Use(source, program.type(source), true);
      Expr array = expressions.of(use);
      boolean isSteady =
          array.isAtom()
              && !body.analysis().footprints().of(loop).writes().contains(program.variable(source));
      array = isSteady ? array : expressions.save(array, use);
      length = body.checks().length(array, source).code();
      TypeMirror type = Symbols.component(use.type());
      element = body.elements().loaded(body.elements().at(array, Expr.of(index), source), type);
      element =
          body.elements()
              .withLength(
                  expressions.upcast(element, type, variable.asType()),
                  source,
                  body.analysis().arrays().hasLength(variable));
      if (variable.asType().getKind() == TypeKind.FLOAT) {
        element =
            new FloatOperators(body.analysis().names())
                .of(new Operators.Operand(element, type.getKind(), Range.of(type.getKind())));
      }
    }
    code.open("for (int32_t " + index + " = 0; " + index + " < " + length + "; " + index + "++)");
    body.assignments().declare(variable, element);
    loopBody(loop, loop.getStatement());
    code.close();
  }
}
