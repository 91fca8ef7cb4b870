package org.facet3d.translator.function;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import org.facet3d.translator.analysis.Fields;
import org.facet3d.translator.analysis.Slice;
import org.facet3d.translator.layout.Analysis;
import org.facet3d.translator.layout.CTypes;
import org.facet3d.translator.layout.Code;
import org.facet3d.translator.layout.Expr;
import org.facet3d.translator.source.Symbols;
import org.facet3d.translator.source.Syntax;

/** Writes the statements of a {@link Slice}, with a sum of sizes in place of each allocation. */
final class SizeStatements extends Statements {
  private final Body body;
  private final Slice slice;
  private final Analysis analysis;
  private final Code code;
  private final String total;

  SizeStatements(Body body, Slice slice) {
    super(body);
    this.body = body;
    this.slice = slice;
    analysis = body.analysis();
    code = body.code();
    total = body.scope().fresh("total");
  }

  /** Writes the whole body of the size query. */
  void writeAll(String ownBytes) {
    List<Code.Line> lines =
        code.capture(() -> analysis.program().code(body.scope().method()).forEach(this::write));
    if (lines.isEmpty()) {
      code.line("return " + ownBytes + ";");
      return;
    }
    body.declare("size_t", total, ownBytes);
    for (Element field : slice.values()) {
      if (Symbols.isField(field)) {
        body.assignments()
            .declare((VariableElement) field, Expr.of(CTypes.zero(field.asType())).withLength("0"));
      }
    }
    for (Element array : slice.lengths()) {
      if (Fields.embeddedLength(analysis.program(), array) == null) {
        body.declare("int32_t", body.scope().length(array), "0");
      }
    }
    for (Tree creation : slice.rehearsed()) {
      String struct = analysis.names().of(Symbols.owner(analysis.program().callee(creation)));
      String room = body.scope().fresh("room");
      code.line("// A size depends on a " + struct + ", so one is made on the stack.");
      code.line(
          "uint8_t "
              + room
              + "[sizeof("
              + struct
              + ") + 7] "
              + analysis.names().macro("aligned")
              + ";");
      Expr arena = Expr.call(analysis.names().runtime("arena_of"), room, "sizeof " + room);
      body.declare(analysis.names().runtime("arena"), scratch(creation), arena.code());
    }
    code.add(lines);
    if (!lines.get(lines.size() - 1).text().startsWith("return")) {
      leave(null);
    }
  }

  private String scratch(Tree creation) {
    return body.scope().named(" scratch " + analysis.program().start(creation), "scratch");
  }

  @Override
  String arenaFor(Tree call) {
    return "&" + scratch(call);
  }

  @Override
  boolean includes(Tree statement) {
    return slice.keeps(statement);
  }

  @Override
  void comments(Tree tree, int from, int to) {
    // They describe code that is mostly left out.
  }

  @Override
  void define(VariableTree tree) {
    Element variable = analysis.program().element(tree);
    if (slice.values().contains(variable)) {
      measure(null, tree.getInitializer());
      body.assignments().define(tree, true);
    } else {
      measure(variable, tree.getInitializer());
    }
  }

  @Override
  void perform(ExpressionTree action) {
    Element variable = Syntax.target(action) == null ? null : slice.own(Syntax.target(action));
    if (slice.values().contains(variable)) {
      count(action);
      super.perform(action);
    } else {
      measure(
          variable,
          action instanceof AssignmentTree assignment ? assignment.getExpression() : action);
    }
  }

  @Override
  void leave(ExpressionTree result) {
    measure(null, result);
    code.line("return " + total + ";");
  }

  private void measure(Element variable, ExpressionTree value) {
    if (value == null) {
      return;
    }
    count(value);
    if (slice.lengths().contains(variable) && slice.isAllocation(value)) {
      body.store(
          Expr.of(body.scope().length(variable)),
          body.calls().lengths((NewArrayTree) value).get(0));
    }
  }

  /** Adds the sizes of an expression's allocations to the total. */
  private void count(ExpressionTree value) {
    for (Tree tree : Syntax.all(value, ConditionalExpressionTree.class::isInstance)) {
      if (tree instanceof ConditionalExpressionTree choice && slice.allocates(choice)) {
        code.open("if (" + body.expressions().of(choice.getCondition()).code() + ")");
        count(choice.getTrueExpression());
        if (slice.allocates(choice.getFalseExpression())) {
          code.reopen("else");
          count(choice.getFalseExpression());
        }
        code.close();
      } else if (slice.isAllocation(tree)) {
        Expr size =
            tree instanceof NewArrayTree creation
                ? arrayBytes(creation)
                : query((ExpressionTree) tree);
        body.store(
            Expr.of(total), Expr.call(analysis.names().runtime("bytes_plus"), total, size.code()));
      }
    }
  }

  private Expr arrayBytes(NewArrayTree creation) {

    List<String> arguments =
        new ArrayList<>(body.calls().lengths(creation).stream().map(Expr::code).toList());
    boolean hasRows = arguments.size() > 1;
    arguments.add(body.elements().size(creation, hasRows ? 1 : 0));
    String ofRows = body.elements().isUneven(creation) ? "bytes_of_uneven_rows" : "bytes_of_rows";
    return Expr.call(analysis.names().runtime(hasRows ? ofRows : "bytes_of_array"), arguments);
  }

  /** A call to another size query, with zero for each number that makes no difference to it. */
  private Expr query(ExpressionTree call) {
    ExecutableElement callee = analysis.program().callee(call);
    Slice inner = analysis.slices().of(callee);
    if (isOnlyItsStruct(callee, inner)) {
      // As a constant, it costs no code.
      return structBytes(analysis, callee);
    }
    List<? extends VariableElement> needed =
        callee.getParameters().stream().filter(inner.values()::contains).toList();
    Iterator<String> values =
        body.calls().arguments(call, callee, inner.needsReceiver(), needed).iterator();
    List<String> arguments = new ArrayList<>();
    if (inner.needsReceiver()) {
      arguments.add(values.next());
    }
    for (VariableElement parameter : callee.getParameters()) {
      if (inner.takes(parameter)) {
        arguments.add(needed.contains(parameter) ? values.next() : CTypes.zero(parameter.asType()));
        if (analysis.arrays().hasLength(parameter)) {
          arguments.add(values.next());
        }
      }
    }
    return Expr.call(analysis.names().sizeQuery(callee), arguments);
  }

  private boolean isOnlyItsStruct(ExecutableElement callee, Slice inner) {
    return analysis.program().declaration(callee) instanceof MethodTree tree
        && analysis.linkage().isShared(callee)
        && analysis.program().inApp(callee) == analysis.program().inApp(body.scope().method())
        && makesStruct(callee, tree)
        && analysis.program().code(callee).stream().noneMatch(inner::keeps);
  }

  /**
   * Whether a method is a constructor that takes its object's memory, and leaves that to no other.
   */
  static boolean makesStruct(ExecutableElement method, MethodTree tree) {
    return Symbols.isConstructor(method) && Syntax.delegation(tree) == null;
  }

  static Expr structBytes(Analysis analysis, ExecutableElement constructor) {
    return Expr.call(
        analysis.names().runtime("bytes_of"),
        "sizeof(" + analysis.names().of(Symbols.owner(constructor)) + ")");
  }
}
