package org.facet3d.translator.function;

import com.sun.source.tree.ExpressionTree;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.facet3d.translator.analysis.Slice;
import org.facet3d.translator.layout.Analysis;
import org.facet3d.translator.layout.CTypes;
import org.facet3d.translator.layout.Code;
import org.facet3d.translator.layout.Expr;
import org.facet3d.translator.layout.Scope;
import org.facet3d.translator.source.Symbols;

/**
 * One C function's body while it is written: its lines, its names, and the writers that share them.
 */
final class Body {
  private final Analysis analysis;
  private final Scope scope;
  private final Slice slice;
  private final Code code;
  private final Expressions expressions;
  private final Assignments assignments;
  private final Calls calls;
  private final Statements statements;
  private final Switches switches;
  private final ArrayElements elements;
  private final Checks checks;

  /** Starts a method's body or, given its slice, that of its size query. */
  Body(Analysis analysis, Scope scope, Code code, Slice slice) {
    this.analysis = analysis;
    this.scope = scope;
    this.code = code;
    this.slice = slice;
    expressions = new Expressions(this);
    elements = new ArrayElements(this);
    checks = new Checks(this, analysis.isWhole() && slice == null);
    assignments = new Assignments(this);
    calls = new Calls(this);
    statements = slice == null ? new Statements(this) : new SizeStatements(this, slice);
    switches = new Switches(this);
  }

  Analysis analysis() {
    return analysis;
  }

  Scope scope() {
    return scope;
  }

  Code code() {
    return code;
  }

  Expressions expressions() {
    return expressions;
  }

  Assignments assignments() {
    return assignments;
  }

  ArrayElements elements() {
    return elements;
  }

  Checks checks() {
    return checks;
  }

  Calls calls() {
    return calls;
  }

  Statements statements() {
    return statements;
  }

  Switches switches() {
    return switches;
  }

  /** Whether a tree names a C local. A size query has no object, so there fields are locals too. */
  boolean isLocal(ExpressionTree tree) {
    return slice != null
        ? slice.own(tree) != null
        : Symbols.isLocalVariable(analysis.program().variable(tree));
  }

  /** Declares a variable with its first value. */
  void declare(String type, String name, String value) {
    code.declare(CTypes.declare(type, name) + " = " + value + ";", List.of(name));
  }

  /** Evaluates an expression, and its length if it has one, into temporaries. */
  Expr save(Expr value, String type) {
    String name = scope.temporary();
    declare(type, name, value.code());
    if (value.length() == null) {
      return Expr.of(name);
    }
    String length = scope.fresh(name + "_length");
    declare("int32_t", length, value.length());
    return Expr.of(name).withLength(length);
  }

  /** A temporary for a value that later statements will choose. */
  Expr reserve(Expressions.Use use) {
    return expressions.save(
        Expr.of(CTypes.zero(use.type())).withLength(use.measured() ? "0" : null), use);
  }

  /** Assigns a value, and its length if the target has one. */
  void store(Expr target, Expr value) {
    if (target.length() != null) {
      code.line(target.length() + " = " + value.length() + ";");
    }
    code.line(target.code() + " = " + value.code() + ";");
  }

  /** Whether each allocation must be tested, since the method's whole need is not known ahead. */
  boolean checksArena() {
    return analysis.slices().of(scope.method()) == null;
  }

  /** Leaves the function if the arena has run short. */
  void checkArena() {
    leaveIf(Expr.call(analysis.names().runtime("arena_is_short"), Scope.ARENA).code());
  }

  /** Leaves the function, with nothing for a result, on a condition. */
  void leaveIf(String condition) {
    ExecutableElement method = scope.method();
    TypeMirror result = Symbols.valueType(method);
    code.open("if (" + condition + ")");
    if (analysis.arrays().hasLength(method)) {
      code.line("*" + scope.resultLength() + " = 0;");
    }
    code.line(result.getKind() == TypeKind.VOID ? "return;" : "return " + CTypes.zero(result) + ";")
        .close();
  }

  void checkArenaIfUnsized() {
    if (checksArena()) {
      checkArena();
    }
  }
}
