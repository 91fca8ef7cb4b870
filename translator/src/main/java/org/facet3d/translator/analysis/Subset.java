package org.facet3d.translator.analysis;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.facet3d.translator.source.Constants;
import org.facet3d.translator.source.Program;
import org.facet3d.translator.source.Symbols;
import org.facet3d.translator.source.Syntax;

/** Refuses the declarations, types and syntax that device Java does not have. */
public final class Subset {
  private static final String GENERICS =
      "generics are not device Java; name the type itself, or use an interface";
  private static final String ABSENT = " does not exist on a board; ";
  private static final int MAX_ENUM_CONSTANTS = 256;

  private final Program program;
  private final Constants constants;
  private final Reach reach;
  private final Map<String, String> advice;

  /** The advice is that of the library, for refusals. */
  public Subset(Program program, Constants constants, Reach reach, Map<String, String> advice) {
    this.program = program;
    this.constants = constants;
    this.reach = reach;
    this.advice = advice;
  }

  /** Leaves a refusal in the program for each fault. */
  public void check() {
    reach.types().forEach(this::checkClass);
    reach.methods().forEach(this::checkMethod);
    reach.methods().forEach(this::checkAccess);
    program.stopOnRefusals();
  }

  private void checkClass(TypeElement type) {
    ClassTree tree = (ClassTree) program.declaration(type);
    String problem = null;
    if (type.getKind() == ElementKind.RECORD) {
      problem =
          "only an app has records, without generics or variable arguments; write a final class"
              + " with fields";
    } else if (!type.getTypeParameters().isEmpty()) {
      problem = GENERICS;
    } else if (tree.getExtendsClause() != null
        || (type.getKind() == ElementKind.CLASS && Symbols.isAbstract(type))) {
      problem =
          "inheritance is not device Java; implement an interface, or keep the other object in a"
              + " field";
    } else if (type.getKind() != ElementKind.CLASS && !type.getInterfaces().isEmpty()) {
      problem =
          "only a class can take on an interface; let a final class implement each interface it"
              + " needs";
    } else if (type.getNestingKind() == NestingKind.MEMBER && !Symbols.isStatic(type)) {
      problem =
          "inner classes are not device Java; make "
              + type.getSimpleName()
              + " static, and pass it what it needs";
    } else if (Symbols.enumConstants(type).size() > MAX_ENUM_CONSTANTS) {
      problem = "an enum has at most " + MAX_ENUM_CONSTANTS + " constants; use int constants";
    }
    refuseIf(problem, tree);
    type.getInterfaces().forEach(face -> checkType(face, tree));
    reach.fields(type).forEach(this::checkField);
  }

  private void checkField(VariableElement field) {
    Tree tree = program.declaration(field);
    boolean isShared = Symbols.isStatic(field) || Symbols.isEnum(Symbols.owner(field));
    if (isShared && !Symbols.isFinal(field)) {
      program.refuse(
          tree,
          field.getSimpleName()
              + " would be a global variable; make it final, or a field of an object");
    }
    checkType(field.asType(), tree);
    if (program.initializer(field) instanceof NewClassTree creation
        && field.getKind() == ElementKind.ENUM_CONSTANT
        && creation.getClassBody() != null) {
      program.refuse(
          tree, "an enum constant cannot have a body; switch on this in the enum's method");
    }
    if (!isShared && Symbols.isEnum(field.asType()) && !startsSet(field)) {
      program.refuse(
          tree,
          "an enum is never null in C; give " + field.getSimpleName() + " a first value here");
    }
  }

  private boolean startsSet(VariableElement field) {
    return Symbols.isFinal(field)
        || program.initializer(field) != null
        || reach.methods(Symbols.owner(field)).stream()
            .filter(Symbols::isConstructor)
            .allMatch(constructor -> sets(constructor, field, new HashSet<>()));
  }

  /** Whether a method, or one that it calls on the same object, sets a field on no condition. */
  private boolean sets(
      ExecutableElement method, VariableElement field, Set<ExecutableElement> seen) {
    for (Tree code : seen.add(method) ? program.code(method) : List.<Tree>of()) {
      if (code instanceof ExpressionStatementTree statement) {
        ExpressionTree action = statement.getExpression();
        boolean setsIt =
            action instanceof MethodInvocationTree call
                ? Syntax.isOnThis(call) && sets(program.callee(call), field, seen)
                : Syntax.target(action) != null
                    && field.equals(program.variable(Syntax.target(action)));
        if (setsIt) {
          return true;
        }
      }
    }
    return false;
  }

  private void checkMethod(ExecutableElement method) {
    Tree declaration = program.declaration(method);
    if (!method.getTypeParameters().isEmpty()) {
      program.refuse(declaration, GENERICS);
    }
    if (method.isVarArgs()) {
      program.refuse(
          declaration,
          "variable arguments make an array at each call; take an array, or fixed parameters");
    }
    if (method.getModifiers().stream()
        .anyMatch(m -> Set.of("NATIVE", "SYNCHRONIZED").contains(m.name()))) {
      program.refuse(
          declaration,
          "native and synchronized methods are not device Java; reach the platform through an"
              + " interface");
    }
    refuseIf(StandIns.covers(program, method) ? StandIns.problemOf(method) : null, declaration);
    checkType(method.getReturnType(), declaration);
    method.getParameters().forEach(p -> checkType(p.asType(), declaration));
    List<Tree> trees = reach.trees(method);
    trees.stream().filter(Syntax::isCall).forEach(call -> refuseIf(adviceOn(call), call));
    trees.forEach(tree -> refuseIf(syntaxProblem(tree), tree));
    trees.forEach(this::checkUse);
  }

  /** An app in one of the library's packages sees members that the C library may not have. */
  private void checkAccess(ExecutableElement member) {
    if (!program.inApp(member) && !reach.isEntry(member)) {
      for (ExecutableElement user : reach.users(member)) {
        if (program.inApp(user)) {
          program.refuse(
              program.declaration(user),
              Symbols.describe(member) + " is not part of the C library; call only what is public");
        }
      }
    }
  }

  /** A line gets one refusal, and one that names the library's own way is the most use. */
  private String adviceOn(Tree call) {
    ExecutableElement callee = program.callee(call);
    String name = Symbols.describe(callee);
    String remedy =
        advice.getOrDefault(name, advice.get(Symbols.owner(callee).getSimpleName().toString()));
    return remedy == null || program.declares(callee) || isIntrinsic(call)
        ? null
        : name + ABSENT + remedy;
  }

  private boolean isIntrinsic(Tree call) {
    ExecutableElement callee = program.callee(call);
    return Intrinsics.exists(callee) || (program.inApp(call) && Intrinsics.spells(callee));
  }

  private String syntaxProblem(Tree tree) {
    return switch (tree.getKind()) {
      case THROW, TRY ->
          "exceptions are not device Java; return a status, or use assert for a check on the JVM"
              + " alone";
      case LAMBDA_EXPRESSION, MEMBER_REFERENCE ->
          "lambdas are not device Java; write a final class that implements the interface";
      case CLASS, INTERFACE, ENUM, RECORD ->
          "local and anonymous classes are not device Java; declare a static nested class";
      case SYNCHRONIZED -> "synchronized is not device Java; give each worker objects of its own";
      case INSTANCE_OF ->
          "objects do not know their class in C; add a method to the interface instead of"
              + " instanceof";
      case TYPE_CAST -> castProblem((TypeCastTree) tree);
      case PLUS, PLUS_ASSIGNMENT ->
          !program.inApp(tree) && Joins.isJoin(program, constants, tree)
              ? "a library cannot join strings at run time; use each part in turn, or fill a byte"
                  + " array"
              : null;
      case EQUAL_TO, NOT_EQUAL_TO -> comparisonProblem((BinaryTree) tree);
      case SWITCH -> selectorProblem(((SwitchTree) tree).getExpression());
      case SWITCH_EXPRESSION -> selectorProblem(((SwitchExpressionTree) tree).getExpression());
      case NEW_ARRAY -> arrayProblem((NewArrayTree) tree);
      case IDENTIFIER, MEMBER_SELECT ->
          Syntax.isSuper(tree)
              ? "super is not device Java; move the shared code to a static method"
              : null;
      default -> null;
    };
  }

  private String castProblem(TypeCastTree cast) {
    TypeMirror from = program.type(cast.getExpression());
    TypeMirror to = program.type(cast);
    return to.getKind().isPrimitive() || program.types().isAssignable(from, to)
        ? null
        : "objects do not know their class in C, so this cast cannot be made; keep a reference of"
            + " type "
            + cast.getType();
  }

  private String comparisonProblem(BinaryTree tree) {
    TypeElement left = Symbols.classOf(program.type(tree.getLeftOperand()));
    TypeElement right = Symbols.classOf(program.type(tree.getRightOperand()));
    if (left == null || right == null) {
      return null;
    }
    if (Symbols.isString(left.asType())) {
      return "equal strings may lie apart in C; compare them with equals";
    }
    return Symbols.isInterface(left) && Symbols.isInterface(right) && !left.equals(right)
        ? "two different interfaces cannot be compared in C; compare references of one type"
        : null;
  }

  private String selectorProblem(ExpressionTree selector) {
    return Symbols.isString(program.type(selector))
        ? "a switch on a string is not device Java; switch on an enum or a number"
        : null;
  }

  private String arrayProblem(NewArrayTree tree) {
    if (tree.getDimensions().size() > 2) {
      return "new makes at most two dimensions at once; use one flat array, and compute the index";
    }
    return tree.getInitializers() == null && Symbols.isEnum(Symbols.base(program.type(tree)))
        ? "an enum is never null in C; list the array's first values in braces, or keep ordinals in"
            + " a byte array"
        : null;
  }

  private void checkUse(Tree tree) {
    if (Syntax.isCall(tree)) {
      checkCall(tree, program.callee(tree));
    } else if (tree instanceof ExpressionTree name && Symbols.isField(program.variable(name))) {
      checkFieldUse(name, program.variable(name));
    }
    if (tree instanceof MemberSelectTree select && skipsQualifier(select)) {
      program.refuse(
          tree,
          select.getIdentifier()
              + " needs no object, so C would skip the code before it; name it through its class");
    }
    boolean isName = tree instanceof IdentifierTree || tree instanceof MemberSelectTree;
    if (tree instanceof VariableTree
        || (tree instanceof ExpressionTree value && (!isName || program.variable(value) != null))) {
      checkType(program.type(tree), tree);
    }
  }

  private boolean skipsQualifier(MemberSelectTree select) {
    Element member = program.element(select);
    return member != null
        && (Symbols.isStatic(member)
            || (member instanceof VariableElement field && field.getConstantValue() != null))
        && Syntax.acts(select.getExpression());
  }

  private void checkFieldUse(ExpressionTree name, VariableElement field) {
    boolean isLength = !Symbols.isStatic(field) && field.getSimpleName().contentEquals("length");
    if (!program.declares(field) && !isLength && field.getConstantValue() == null) {
      program.refuse(name, notOnDevice(field));
    }
  }

  private void checkCall(Tree call, ExecutableElement callee) {
    if (Intrinsics.isValues(callee)) {
      Tree parent = program.parent(call);
      if (!(parent instanceof ArrayAccessTree
          || parent instanceof EnhancedForLoopTree
          || (parent instanceof MemberSelectTree select
              && select.getIdentifier().contentEquals("length")))) {
        program.refuse(
            call,
            "values() makes an array at each call; index it at once, or keep it in a static final"
                + " table");
      }
    } else if (!program.declares(callee) && !isIntrinsic(call)) {
      boolean usesDoubles =
          callee.getParameters().stream().anyMatch(p -> p.asType().getKind() == TypeKind.DOUBLE);
      program.refuse(call, usesDoubles ? floatingProblem(call) : notOnDevice(callee));
    } else if (Intrinsics.id(callee).equals(Intrinsics.SAME_CONSTANT)
        && Syntax.qualifier(call) != null
        && !program
            .types()
            .isAssignable(
                program.type(Syntax.arguments(call).get(0)),
                program.type(Syntax.qualifier(call)))) {
      program.refuse(
          call, "an enum's constant never equals a value of another type; compare two of one enum");
    } else if (Intrinsics.id(callee).equals("java.lang.String.equals")
        && !program
            .types()
            .isAssignable(
                program.type(Syntax.arguments(call).get(0)), Symbols.owner(callee).asType())) {
      program.refuse(call, "a string never equals a value of another type; compare two strings");
    }
  }

  private static String notOnDevice(Element element) {
    return Symbols.describe(element)
        + ABSENT
        + "write it in device Java, or use it only to compute a static final value";
  }

  private String floatingProblem(Tree where) {
    if (!program.inApp(where)) {
      return "floating point is not for a library; use fixed point, such as an int that counts"
          + " 65536ths";
    }
    for (Tree tree : Syntax.all(where, constants::mustFold)) {
      if (tree.getKind() == Tree.Kind.DOUBLE_LITERAL) {
        String digits = program.text(tree).replaceFirst("[dD]$", "");
        return digits
            + " is a double, which boards are too slow for; write "
            + digits
            + "f, and use float";
      }
    }
    return "boards are too slow for double; use float, and put (float) before a constant such as"
        + " Math.PI";
  }

  private void checkType(TypeMirror type, Tree where) {
    if (type != null) {
      refuseIf(typeProblem(Symbols.base(type), where), where);
    }
  }

  private String typeProblem(TypeMirror type, Tree where) {
    if (type.getKind() == TypeKind.DOUBLE
        || (type.getKind() == TypeKind.FLOAT && !program.inApp(where))) {
      return floatingProblem(where);
    }
    if (type.getKind() == TypeKind.INTERSECTION) {
      return "this value has no one type in C; put it in a variable of one of its interfaces";
    }
    TypeElement named = Symbols.classOf(type);
    if (named == null || program.declares(named) || Symbols.isString(type)) {
      return null;
    }
    String name = named.getSimpleName().toString();
    return name
        + ABSENT
        + advice.getOrDefault(name, "use integers, arrays and classes of your own");
  }

  private void refuseIf(String problem, Tree where) {
    if (problem != null) {
      program.refuse(where, problem);
    }
  }
}
