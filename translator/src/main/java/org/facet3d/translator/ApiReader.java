package org.facet3d.translator;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.facet3d.translator.analysis.Effects;
import org.facet3d.translator.analysis.Fields;
import org.facet3d.translator.analysis.Reach;
import org.facet3d.translator.function.Functions;
import org.facet3d.translator.layout.Analysis;
import org.facet3d.translator.layout.Expr;
import org.facet3d.translator.layout.Names;
import org.facet3d.translator.layout.Scope;
import org.facet3d.translator.source.Identifiers;
import org.facet3d.translator.source.Javac;
import org.facet3d.translator.source.Library;
import org.facet3d.translator.source.Program;
import org.facet3d.translator.source.Quantity;
import org.facet3d.translator.source.Symbols;
import org.facet3d.translator.source.Syntax;

/** Gathers an {@link Api} from the same analysis that the public header is written from. */
final class ApiReader {
  private final Analysis analysis;
  private final Program program;
  private final Reach reach;
  private final Names names;
  private final Effects effects;
  private final Map<ExecutableElement, Boolean> usingInterfaces = new HashMap<>();

  private ApiReader(Analysis analysis) {
    this.analysis = analysis;
    program = analysis.program();
    reach = analysis.reach();
    names = analysis.names();
    effects = new Effects(program, reach, analysis.arrays(), analysis.footprints());
  }

  static Api read(Library library) {
    try (Javac javac = new Javac(library.sources())) {
      Analysis analysis =
          Analysis.of(new Program(javac, List.of()), library, library.prefix(), List.of(), null);
      ApiReader reader = new ApiReader(analysis);
      return new Api(reader.api(analysis.reach().types()).stream().map(reader::type).toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private <T extends Element> List<T> api(List<T> elements) {
    return elements.stream().filter(analysis.linkage()::isApi).toList();
  }

  private Api.Type type(TypeElement type) {
    return new Api.Type(
        type.getQualifiedName().toString(),
        type.getSimpleName().toString(),
        names.of(type),
        kind(type),
        program.javadoc(type),
        Symbols.interfaces(type).stream().map(face -> spelling(face.asType())).toList(),
        analysis.arrays().isInTables(type),
        api(reach.methods(type)).stream().map(this::method).toList(),
        fields(type, field -> !Fields.isConstant(field) && !Symbols.isStatic(field)),
        fields(type, Symbols::isStatic));
  }

  private Api.Kind kind(TypeElement type) {
    if (Symbols.isEnum(type)) {
      return Api.Kind.ENUM;
    } else if (Symbols.isInterface(type)) {
      return Api.Kind.INTERFACE;
    }
    return analysis.linkage().hasPublicLayout(type) ? Api.Kind.STRUCT : Api.Kind.CLASS;
  }

  private List<Api.Field> fields(TypeElement type, Predicate<VariableElement> test) {
    return api(reach.fields(type)).stream()
        .filter(test)
        .map(
            field ->
                new Api.Field(
                    field.getSimpleName().toString(),
                    names.of(field),
                    spelling(field.asType()),
                    Quantity.markOf(field),
                    program.javadoc(field),
                    Symbols.isFinal(field),
                    field.getConstantValue()))
        .toList();
  }

  private Api.Method method(ExecutableElement method) {
    TypeElement owner = Symbols.owner(method);
    boolean writesSelf = effects.written(method).contains(owner);
    Api.Value self =
        plain(
            owner,
            Scope.SELF,
            owner.asType(),
            analysis.types().of(owner.asType()),
            false,
            writesSelf);
    return new Api.Method(
        method.getSimpleName().toString(),
        names.of(method),
        new Functions(analysis).signature(method).declare(names.of(method)),
        names.member(method),
        program.javadoc(method),
        Optional.of(self).filter(unused -> Symbols.hasReceiver(method)),
        method.getParameters().stream().map(parameter -> parameter(parameter, method)).toList(),
        plain(
            method,
            method.getSimpleName().toString(),
            Symbols.valueType(method),
            analysis.types().of(method),
            analysis.arrays().hasLength(method),
            false),
        Symbols.isConstructor(method),
        Symbols.isAbstract(method),
        reach.allocates(method),
        usesInterfaces(method));
  }

  private static Api.Value plain(
      Element holder,
      String name,
      TypeMirror type,
      String cType,
      boolean hasLength,
      boolean isWritten) {
    return new Api.Value(
        name,
        spelling(type),
        cType,
        Quantity.markOf(holder),
        hasLength,
        isWritten,
        Optional.empty(),
        Optional.empty(),
        false);
  }

  private Api.Value parameter(VariableElement parameter, ExecutableElement method) {
    TypeMirror type = parameter.asType();
    String name = parameter.getSimpleName().toString();
    boolean isInt = type.getKind() == TypeKind.INT;
    return new Api.Value(
        name,
        spelling(type),
        analysis.types().of(parameter),
        Quantity.markOf(parameter),
        analysis.arrays().hasLength(parameter),
        Symbols.isArray(type)
            ? !analysis.arrays().isConst(parameter, 0)
            : effects.written(method).contains(parameter),
        isInt && Symbols.hasReceiver(method)
            ? count(Symbols.owner(method), name + "Count")
            : Optional.empty(),
        isInt ? bounds(parameter, method) : Optional.empty(),
        isInt && isUntestedIndex(parameter, method));
  }

  private Optional<Api.Bounds> bounds(VariableElement parameter, ExecutableElement method) {
    for (Tree call : reach.calls(method)) {
      ExecutableElement callee = program.callee(call);
      List<? extends ExpressionTree> arguments = Syntax.arguments(call);
      int place = arguments.stream().map(program::variable).toList().indexOf(parameter);
      if (place == 0 && callee.getSimpleName().contentEquals("clamp") && arguments.size() == 3) {
        Long min = analysis.constants().integer(arguments.get(1));
        Long max = analysis.constants().integer(arguments.get(2));
        if (min != null && max != null) {
          return Optional.of(new Api.Bounds(min, max));
        }
      } else if (place >= 0) {
        Optional<Api.Bounds> inner = bounds(callee.getParameters().get(place), callee);
        if (inner.isPresent()) {
          return inner;
        }
      }
    }
    return Optional.empty();
  }

  /** The C that reads a count from a method, a field, or a field of a final field. */
  private Optional<String> count(TypeElement type, String name) {
    for (ExecutableElement method : api(reach.methods(type))) {
      if (isCount(method, name)
          && Symbols.hasReceiver(method)
          && method.getParameters().isEmpty()
          && !reach.allocates(method)) {
        return Optional.of(Expr.call(names.of(method), Scope.SELF).code());
      }
    }
    Optional<String> found = countField(type, name, Scope.SELF);
    for (VariableElement part : Fields.storedFields(type)) {
      TypeElement partType = Symbols.classOf(part.asType());
      if (found.isEmpty()
          && Symbols.isFinal(part)
          && Symbols.isObjectOrArray(part.asType())
          && partType != null) {
        String object = Scope.SELF + "->" + names.of(part);
        found = countField(partType, name, object).map(c -> object + " == NULL ? 0 : " + c);
      }
    }
    return found;
  }

  private Optional<String> countField(TypeElement type, String name, String object) {
    return Fields.storedFields(type).stream()
        .filter(field -> isCount(field, name))
        .map(field -> object + "->" + names.of(field))
        .findFirst();
  }

  private static boolean isCount(Element member, String name) {
    return member.getSimpleName().contentEquals(name)
        && Symbols.valueType(member).getKind() == TypeKind.INT;
  }

  /** A comparison counts as a test, and so does a call, which may be to a function that tests. */
  private boolean isUntestedIndex(VariableElement parameter, ExecutableElement method) {
    boolean indexes = false;
    for (Tree tree : reach.trees(method)) {
      if (tree instanceof ArrayAccessTree element) {
        indexes |= mentions(element.getIndex(), parameter);
      } else if (tree instanceof BinaryTree && program.kind(tree) == TypeKind.BOOLEAN
          ? mentions(tree, parameter)
          : Syntax.isCall(tree)
              && Syntax.arguments(tree).stream()
                  .anyMatch(a -> parameter.equals(program.variable(a)))) {
        return false;
      }
    }
    return indexes;
  }

  private boolean mentions(Tree tree, VariableElement variable) {
    return Syntax.all(tree, IdentifierTree.class).stream()
        .anyMatch(name -> variable.equals(program.element(name)));
  }

  private boolean usesInterfaces(ExecutableElement method) {
    Boolean known = usingInterfaces.get(method);
    if (known == null) {
      known =
          Symbols.isSlot(method)
              || reach.calls(method).stream().map(program::callee).anyMatch(this::usesInterfaces);
      usingInterfaces.put(method, known);
    }
    return known;
  }

  /** A type as Java spells it, without its annotations. */
  private static String spelling(TypeMirror type) {
    if (Symbols.isArray(type)) {
      return spelling(Symbols.component(type)) + "[]";
    }
    TypeElement named = Symbols.classOf(type);
    return named != null
        ? named.getQualifiedName().toString()
        : Identifiers.snake(type.getKind().name());
  }
}
