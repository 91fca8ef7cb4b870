package org.facet3d.translator.function;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.facet3d.translator.analysis.Intrinsics;
import org.facet3d.translator.function.Expressions.Use;
import org.facet3d.translator.layout.Analysis;
import org.facet3d.translator.layout.Expr;
import org.facet3d.translator.layout.Names;
import org.facet3d.translator.layout.Scope;
import org.facet3d.translator.source.Program;
import org.facet3d.translator.source.Symbols;
import org.facet3d.translator.source.Syntax;

/** Translates calls, intrinsics and {@code new}. */
final class Calls {
  private final Body body;
  private final Analysis analysis;
  private final Program program;
  private final Names names;
  private final Expressions expressions;

  Calls(Body body) {
    this.body = body;
    analysis = body.analysis();
    program = analysis.program();
    names = analysis.names();
    expressions = body.expressions();
  }

  /** A call or {@code new} whose value is used. */
  Expr value(ExpressionTree tree, boolean measured) {
    Expr value = unchecked(tree, measured);
    if (!analysis.reach().isAllocation(tree) || !body.checksArena() || hasBraces(tree)) {
      return value;
    }
    Expr saved = expressions.save(value, expressions.use(tree));
    body.checkArena();
    return saved;
  }

  /**
   * Whether a tree is a new array with values, which has to check the arena before storing them.
   */
  private static boolean hasBraces(Tree tree) {
    return tree instanceof NewArrayTree creation && creation.getInitializers() != null;
  }

  /** A call or {@code new} that stands as a statement. */
  void perform(ExpressionTree tree) {
    if (analysis.joins().isJoin(tree)) {
      expressions.of(tree);
      return;
    }
    Expr value = unchecked(tree, false);
    if (!value.isAtom()) {
      boolean isCall =
          program.declares(program.callee(tree)) || program.kind(tree) == TypeKind.VOID;
      body.code().line((isCall ? value : value.cast("void")).code() + ";");
    }
    if (analysis.reach().isAllocation(tree)) {
      body.checkArenaIfUnsized();
    }
  }

  /** A call or {@code new}, after which the caller must check the arena. */
  Expr unchecked(ExpressionTree tree, boolean measured) {
    if (tree instanceof NewArrayTree creation) {
      return newArray(creation, measured);
    }
    ExecutableElement callee = program.callee(tree);
    if (!program.declares(callee)) {
      return intrinsic(tree, callee);
    }
    List<String> arguments =
        arguments(tree, callee, Symbols.hasReceiver(callee), callee.getParameters());
    if (analysis.reach().allocates(callee)) {
      arguments.add(Symbols.hasReceiver(callee) ? 1 : 0, body.statements().arenaFor(tree));
    }
    if (!analysis.arrays().hasLength(callee)) {
      return Expr.call(names.of(callee), arguments);
    }
    String length = body.scope().fresh(body.scope().temporary() + "_length");
    body.declare("int32_t", length, "0");
    arguments.add("&" + length);
    Expr result = Expr.call(names.of(callee), arguments);
    return measured ? expressions.save(result, expressions.use(tree)).withLength(length) : result;
  }

  /** The C arguments for a call's receiver, if wanted, and for some of its parameters. */
  List<String> arguments(
      ExpressionTree call,
      ExecutableElement callee,
      boolean withReceiver,
      List<? extends VariableElement> wanted) {
    List<String> arguments = new ArrayList<>();
    List<Use> uses = new ArrayList<>();
    TypeElement owner = Symbols.owner(callee);
    if (withReceiver && Syntax.qualifier(call) != null) {
      uses.add(new Use(Syntax.qualifier(call), owner.asType(), false));
    } else if (withReceiver) {
      TypeElement own = Symbols.owner(body.scope().method());
      arguments.add(
          own.equals(owner) ? Scope.SELF : Expr.call(names.upcast(own, owner), Scope.SELF).code());
    }
    for (VariableElement parameter : wanted) {
      ExpressionTree argument =
          Syntax.arguments(call).get(callee.getParameters().indexOf(parameter));
      uses.add(new Use(argument, parameter.asType(), analysis.arrays().hasLength(parameter)));
    }
    List<Expr> values = expressions.inOrder(uses);
    for (int i = 0; i < values.size(); i++) {
      int position = i - (uses.size() - wanted.size());
      Expr value =
          position < 0
              ? body.checks().object(values.get(i), uses.get(i).tree())
              : body.checks().argument(values.get(i), uses.get(i).tree(), wanted.get(position));
      arguments.add(value.code());
      if (value.length() != null) {
        arguments.add(value.length());
      }
    }
    return arguments;
  }

  private Expr intrinsic(ExpressionTree call, ExecutableElement callee) {
    String id = Intrinsics.id(callee);
    if (id.equals(Intrinsics.FILL)) {
      return fillCall(Syntax.arguments(call));
    } else if (id.equals(Intrinsics.COPY)) {
      return copyCall(Syntax.arguments(call));
    } else if (Symbols.owner(callee).getSimpleName().contentEquals("Enum")) {
      return onEnum(call, id);
    }
    String function = Intrinsics.function(callee);
    if (function.matches("string_(length|char_at)")
        && analysis.isWhole()
        && analysis.texts().areAscii()
        && !analysis.joins().joinsCharacters()) {
      function = function.replace("string", "ascii");
    }
    if (id.equals(Intrinsics.CHAR_AT) && body.checks().areMade()) {
      List<Use> uses =
          List.of(
              expressions.use(Syntax.qualifier(call)),
              expressions.use(Syntax.arguments(call).get(0)));
      List<Expr> parts = expressions.inOrder(uses);
      String text =
          body.checks()
              .object(expressions.reusable(parts.get(0), uses.get(0)), uses.get(0).tree())
              .code();
      String length = Expr.call(names.runtime(function.replace("char_at", "length")), text).code();
      return Expr.call(
          names.runtime(function), text, body.checks().within(parts.get(1), length, call).code());
    }
    List<String> arguments =
        arguments(call, callee, Symbols.hasReceiver(callee), callee.getParameters());
    if (function.matches("(int|long)_(floor|divide|remainder)_.*")) {
      ExpressionTree divisor = Syntax.arguments(call).get(1);
      arguments.set(1, body.checks().nonzero(Expr.of(arguments.get(1)), divisor).code());
    }
    return Expr.call(names.runtime(function), arguments);
  }

  /** One of the methods that every enum has. */
  private Expr onEnum(ExpressionTree call, String id) {
    ExpressionTree receiver = Syntax.qualifier(call);
    TypeMirror type =
        receiver == null ? Symbols.owner(body.scope().method()).asType() : program.type(receiver);
    List<Expr> sides = new ArrayList<>(receiver == null ? List.of(Expr.of(Scope.SELF)) : List.of());
    sides.addAll(
        expressions.inOrder(
            Stream.concat(Stream.ofNullable(receiver), Syntax.arguments(call).stream())
                .map(side -> new Use(side, type, false))
                .toList()));
    Expr ordinal = sides.get(0).cast("int32_t");
    return switch (id) {
      case Intrinsics.ORDINAL -> ordinal;
      case Intrinsics.NAME ->
          Expr.of(names.enumNames(Symbols.classOf(type)) + "[" + sides.get(0).code() + "]");
      case Intrinsics.ORDER ->
          Operators.join(ordinal, Tree.Kind.MINUS, sides.get(1).cast("int32_t"));
      default -> Operators.join(ordinal, Tree.Kind.EQUAL_TO, sides.get(1).cast("int32_t"));
    };
  }

  /** Translates operands that will each be written more than once. */
  private List<Expr> atoms(List<Use> uses) {
    List<Expr> values = new ArrayList<>(expressions.inOrder(uses));
    for (int i = 0; i < values.size(); i++) {
      values.set(
          i, values.get(i).isAtom() ? values.get(i) : expressions.save(values.get(i), uses.get(i)));
    }
    return values;
  }

  private Expr copyCall(List<? extends ExpressionTree> arguments) {
    List<Use> uses = new ArrayList<>(arguments.stream().map(expressions::use).toList());
    uses.set(0, body.elements().use(arguments.get(0)));
    uses.set(2, body.elements().use(arguments.get(2)));
    List<Expr> values = body.checks().areMade() ? atoms(uses) : expressions.inOrder(uses);
    for (int array : List.of(0, 2)) {
      body.checks()
          .span(
              values.get(array),
              values.get(array + 1).code(),
              values.get(4).code(),
              arguments.get(array));
    }
    List<String> codes = new ArrayList<>(values.stream().map(Expr::code).toList());
    codes.add(body.elements().size(arguments.get(2), 0));
    return Expr.call(names.runtime("array_copy"), codes);
  }

  /** Writes {@code Arrays.fill} as the loop that it is, which compilers know. */
  private Expr fillCall(List<? extends ExpressionTree> arguments) {
    boolean isWhole = arguments.size() == 2;
    ExpressionTree array = arguments.get(0);
    TypeMirror element = Symbols.component(program.type(array));
    int last = arguments.size() - 1;
    List<Use> uses = new ArrayList<>(arguments.stream().map(expressions::use).toList());
    uses.set(0, isWhole ? new Use(array, program.type(array), true) : body.elements().use(array));
    uses.set(last, new Use(arguments.get(last), element, body.elements().isUneven(array)));
    List<Expr> values = atoms(uses);
    String i = body.scope().named(" fill", "n");
    String from = isWhole ? "0" : values.get(1).code();
    String to = isWhole ? values.get(0).length() : values.get(2).signed(false).code();
    if (!isWhole) {
      body.checks().span(values.get(0), from, "(uint32_t)" + to + " - " + from, array);
    }
    body.code().open("for (int32_t " + i + " = " + from + "; " + i + " < " + to + "; " + i + "++)");
    body.store(
        body.elements().at(values.get(0), Expr.of(i), array),
        analysis.covariance().store(values.get(last), element));
    body.code().close();
    return Expr.of("0");
  }

  /** The lengths that a {@code new} gives its array, and its rows if it makes those too. */
  List<Expr> lengths(NewArrayTree creation) {
    if (creation.getInitializers() != null) {
      return List.of(Expr.of("" + creation.getInitializers().size()));
    }
    return expressions.inOrder(creation.getDimensions().stream().map(expressions::use).toList());
  }

  private Expr newArray(NewArrayTree creation, boolean measured) {
    List<Expr> lengths = lengths(creation);
    Expr length = lengths.get(0);
    if (measured && creation.getInitializers() == null) {
      Use use = expressions.use(creation.getDimensions().get(0));
      length = length.unsigned() || !length.isAtom() ? expressions.save(length, use) : length;
    }
    Expr array =
        lengths.size() == 1
            ? Expr.call(
                names.runtime("new_array"),
                Scope.ARENA,
                length.code(),
                body.elements().size(creation, 0))
            : Expr.call(
                names.runtime(body.elements().isUneven(creation) ? "new_uneven_rows" : "new_rows"),
                Scope.ARENA,
                length.code(),
                lengths.get(1).code(),
                body.elements().size(creation, 1));
    Tree parent = program.parent(creation);
    if (creation.getInitializers() != null) {
      array = expressions.save(array, expressions.use(creation));
      body.checkArenaIfUnsized();
      fill(array, creation);
    } else if (!(parent instanceof VariableTree || parent instanceof AssignmentTree)) {
      array = array.cast(expressions.typeOf(expressions.use(creation)));
    }
    return array.withLength(measured ? length.code() : null);
  }

  /** Stores the values in an array's braces, if it has any. */
  void fill(Expr array, NewArrayTree creation) {
    TypeMirror element = Symbols.component(program.type(creation));
    List<? extends ExpressionTree> values = creation.getInitializers();
    for (int i = 0; values != null && i < values.size(); i++) {
      Expr value =
          expressions.of(new Use(values.get(i), element, body.elements().isUneven(creation)));
      body.store(
          body.elements().at(array, Expr.of("" + i), creation),
          analysis.covariance().store(value, element));
    }
  }
}
