package org.facet3d.translator.analysis;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.translator.source.Program;
import org.facet3d.translator.source.Symbols;

/** Decides what goes in the public header, the internal header, or one C file alone. */
public final class Linkage {
  /** A getter, a setter or a short formula: no larger in line than its call. */
  private static final int MAX_TREES_IN_TRIVIAL_METHOD = 10;

  private final Program program;
  private final Reach reach;
  private final Set<TypeElement> apiTypes = new HashSet<>();
  private final Map<Element, Boolean> shared = new HashMap<>();

  /** Finds the types that the public header must name. */
  public Linkage(Program program, Reach reach) {
    this.program = program;
    this.reach = reach;
    for (TypeElement type : reach.types()) {
      if (isApi(type)) {
        expose(type.asType(), type);
        reach.methods(type).stream().filter(this::isApi).forEach(this::exposeSignature);
        reach.fields(type).stream().filter(this::isApi).forEach(f -> expose(f.asType(), f));
      }
    }
  }

  private void exposeSignature(ExecutableElement method) {
    expose(method.getReturnType(), method);
    method.getParameters().forEach(parameter -> expose(parameter.asType(), method));
  }

  private void expose(TypeMirror type, Element user) {
    TypeElement named = Symbols.classOf(Symbols.base(type));
    if (named != null
        && program.declares(named)
        && program.inApp(named) == program.inApp(user)
        && apiTypes.add(named)
        && hasPublicLayout(named)) {
      Symbols.slots(named).forEach(this::exposeSignature);
    }
  }

  /** Whether an element is declared and documented in the public header. */
  public boolean isApi(Element element) {
    return reach.isEntry(element) && !Symbols.isInternal(element);
  }

  /** Whether the public header must at least name a type. */
  public boolean isNamedInApi(TypeElement type) {
    return apiTypes.contains(type);
  }

  /** Whether the public header shows a struct: an interface's, or one of public numbers alone. */
  public boolean hasPublicLayout(TypeElement type) {
    if (!isApi(type) || Symbols.isEnum(type)) {
      return false;
    }
    List<VariableElement> fields = Fields.storedFields(type);
    return Symbols.isInterface(type)
        || (type.getInterfaces().isEmpty()
            && !fields.isEmpty()
            && fields.stream().allMatch(f -> isApi(f) && f.asType().getKind().isPrimitive()));
  }

  /** Whether a method is always copied into its callers. */
  public boolean isInline(ExecutableElement method) {
    if (Symbols.isSlot(method) || reach.allocates(method) || Symbols.has(method, NoInline.class)) {
      return false;
    }
    return Symbols.has(method, Inline.class) || isTrivial(method);
  }

  private boolean isTrivial(ExecutableElement method) {
    List<? extends StatementTree> body =
        ((MethodTree) program.declaration(method)).getBody().getStatements();
    List<Tree> trees = reach.trees(method);
    return body.size() == 1
        && trees.size() <= MAX_TREES_IN_TRIVIAL_METHOD
        && trees.stream().noneMatch(tree -> tree instanceof StatementTree && tree != body.get(0))
        && reach.calls(method).stream()
            .map(program::callee)
            .allMatch(c -> !Symbols.isSlot(c) && isTrivial(c));
  }

  /** Whether code outside a member's own C file uses it. */
  public boolean isShared(Element member) {
    Boolean known = shared.get(member);
    if (known == null) {
      known =
          reach.isEntry(member)
              || (member instanceof ExecutableElement method && Symbols.isSlot(method))
              || reach.users(member).stream().anyMatch(user -> isOutside(user, member));
      shared.put(member, known);
    }
    return known;
  }

  private boolean isOutside(ExecutableElement user, Element member) {
    return program.inApp(user) == program.inApp(member)
        && (!Symbols.topLevel(user).equals(Symbols.topLevel(member))
            || (isInline(user) && isShared(user)));
  }
}
