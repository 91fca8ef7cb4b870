package org.facet3d.translator.analysis;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.facet3d.device.Startup;
import org.facet3d.translator.source.Constants;
import org.facet3d.translator.source.Program;
import org.facet3d.translator.source.Symbols;
import org.facet3d.translator.source.Syntax;

/**
 * Finds what runs on the device: all that is public, and all that this uses. The rest, such as code
 * that fills a table at build time, is neither checked nor translated.
 */
public final class Reach {
  private final Program program;
  private final Constants constants;
  private final Set<Element> live = new LinkedHashSet<>();
  private final Set<TypeElement> withObjects = new HashSet<>();
  private final Deque<Element> pending = new ArrayDeque<>();
  private final Map<ExecutableElement, List<Tree>> trees = new HashMap<>();
  private final Map<Element, Set<ExecutableElement>> users = new HashMap<>();
  private final Map<ExecutableElement, Boolean> allocating = new HashMap<>();

  /** Follows every use from the public members. */
  public Reach(Program program, Constants constants) {
    this.program = program;
    this.constants = constants;
    spread(false);
    spread(true);
  }

  private void spread(boolean app) {
    for (TypeElement type : program.classes()) {
      if (program.inApp(type) == app && type.getKind() != ElementKind.ANNOTATION_TYPE) {
        Stream.concat(Stream.of(type), type.getEnclosedElements().stream())
            .filter(this::isEntry)
            .forEach(this::add);
      }
    }
    while (!pending.isEmpty()) {
      visit(pending.remove());
    }
  }

  /** Whether code outside may use an element. An app's main class need not be public. */
  public boolean isEntry(Element element) {
    if (element.getKind() == ElementKind.ANNOTATION_TYPE || !program.inApp(element)) {
      return Symbols.isExported(element) && element.getKind() != ElementKind.ANNOTATION_TYPE;
    }
    if (element instanceof TypeElement type) {
      boolean isTopLevel = Symbols.topLevel(type).equals(type);
      return Symbols.isExported(type) || (isTopLevel && !type.getInterfaces().isEmpty());
    }
    return isEntry(Symbols.owner(element))
        && (Symbols.isConstructor(element)
            ? !Symbols.isPrivate(element)
            : Symbols.isPublic(element));
  }

  private void add(Element element) {
    if (program.declares(element) && live.add(element)) {
      pending.add(element);
    }
  }

  private void addType(TypeMirror type) {
    if (type != null && Symbols.classOf(Symbols.base(type)) != null) {
      add(Symbols.classOf(Symbols.base(type)));
      withObjects.add(Symbols.classOf(Symbols.base(type)));
    }
  }

  private void visit(Element element) {
    if (element instanceof TypeElement type) {
      visitType(type);
      return;
    }
    add(Symbols.owner(element));
    if (!Symbols.isStatic(element)) {
      addType(Symbols.owner(element).asType());
    }
    addType(Symbols.valueType(element));
    if (element instanceof ExecutableElement method) {
      method.getParameters().forEach(parameter -> addType(parameter.asType()));
      trees(method).forEach(tree -> visitTree(tree, method));
    }
  }

  private void visitType(TypeElement type) {
    if (Symbols.isInterface(type) || !type.getInterfaces().isEmpty()) {
      withObjects.add(type);
    }
    if (Symbols.isInterface(type)) {
      Symbols.slots(type).forEach(this::add);
    } else if (Symbols.isEnum(type)) {
      Symbols.enumConstants(type).forEach(this::add);
    } else {
      Symbols.instanceFields(type).forEach(this::add);
    }
    for (TypeElement face : Symbols.interfaces(type)) {
      add(face);
      Symbols.slots(face).forEach(slot -> add(program.implementation(type, slot)));
    }
  }

  private void visitTree(Tree tree, ExecutableElement user) {
    Element used = null;
    if (Syntax.isCall(tree)) {
      used = program.callee(tree);
    } else if (tree instanceof VariableTree || tree instanceof NewArrayTree) {
      addType(program.type(tree));
    } else if (tree instanceof ExpressionTree name && Symbols.isField(program.variable(name))) {
      used = program.variable(name);
    }
    if (used != null) {
      users.computeIfAbsent(used, key -> new HashSet<>()).add(user);
      if (!program.declares(used) && Symbols.isEnum(used.getEnclosingElement())) {
        add(Symbols.owner(used));
      }
      add(used);
    }
  }

  /** Every tree in a method's code, outermost first. */
  public List<Tree> trees(ExecutableElement method) {
    return trees.computeIfAbsent(
        method,
        key ->
            program.code(method).stream()
                .flatMap(code -> Syntax.all(code, constants::mustFold).stream())
                .toList());
  }

  /** Whether an element runs, or lies, on the device. */
  public boolean isLive(Element element) {
    return live.contains(element);
  }

  /** The live types, in the order of their sources. */
  public List<TypeElement> types() {
    return program.classes().stream().filter(live::contains).toList();
  }

  /** The live types, in the order in which code comes to use them. */
  List<TypeElement> typesByFirstUse() {
    return live.stream()
        .filter(TypeElement.class::isInstance)
        .map(TypeElement.class::cast)
        .toList();
  }

  /** The types that need a struct, as opposed to those with static members alone. */
  public Set<TypeElement> typesWithObjects() {
    return withObjects;
  }

  /** A type's live methods and constructors, in the order written. */
  public List<ExecutableElement> methods(TypeElement type) {
    return members(type, ExecutableElement.class);
  }

  /** Every method that runs on the device, in the order of the sources. */
  public List<ExecutableElement> methods() {
    return types().stream().flatMap(type -> methods(type).stream()).toList();
  }

  /** A type's live fields and enum constants, in the order written. */
  public List<VariableElement> fields(TypeElement type) {
    return members(type, VariableElement.class);
  }

  private <T extends Element> List<T> members(TypeElement type, Class<T> kind) {
    return type.getEnclosedElements().stream()
        .filter(member -> kind.isInstance(member) && live.contains(member))
        .map(kind::cast)
        .toList();
  }

  /** The methods whose code names a method or field. */
  public Set<ExecutableElement> users(Element element) {
    return users.getOrDefault(element, Set.of());
  }

  /** The calls in a method, {@code new} among them, to code in the sources. */
  public List<Tree> calls(ExecutableElement method) {
    List<Tree> calls = new ArrayList<>(trees(method));
    calls.removeIf(tree -> !Syntax.isCall(tree) || !program.declares(program.callee(tree)));
    return calls;
  }

  /** Whether a method takes the arena. */
  public boolean allocates(ExecutableElement method) {
    if (Symbols.isConstructor(method) || Symbols.isSlot(method)) {
      return Symbols.isConstructor(method) || Symbols.has(method, Startup.class);
    }
    if (!allocating.containsKey(method)) {
      allocating.put(method, false); // Ends the search in recursive code, which is refused later.
      allocating.put(method, trees(method).stream().anyMatch(this::isAllocation));
    }
    return allocating.get(method);
  }

  /** Whether a tree itself, as opposed to its operands, takes memory from the arena. */
  public boolean isAllocation(Tree tree) {
    return tree instanceof NewArrayTree || (Syntax.isCall(tree) && allocates(program.callee(tree)));
  }

  /** What the calls of a method give its parameter at some place. */
  Stream<ExpressionTree> arguments(ExecutableElement method, int place) {
    return users(method).stream()
        .flatMap(user -> calls(user).stream())
        .filter(call -> program.callee(call).equals(method))
        .map(call -> Syntax.arguments(call).get(place));
  }
}
