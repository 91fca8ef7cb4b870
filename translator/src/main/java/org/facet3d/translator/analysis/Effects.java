package org.facet3d.translator.analysis;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.facet3d.device.ReadOnly;
import org.facet3d.translator.analysis.Footprints.Footprint;
import org.facet3d.translator.source.Program;
import org.facet3d.translator.source.Symbols;
import org.facet3d.translator.source.Syntax;

/**
 * Finds what each method may write to, through all that it calls, and checks {@link ReadOnly}.
 *
 * <p>Memory is named by the <em>root</em> that it is reached from: a parameter, or the method's
 * class standing for {@code this}. A constant table or a new object has no root.
 */
public final class Effects {
  /** A reference is stored in an object of another root, through which it may then be written. */
  private record Handover(Element root, Tree value, Tree where) {}

  /** What one method does. Each written root is paired with the trees that write to it. */
  private static final class Summary {
    final Map<Element, Set<Tree>> written = new LinkedHashMap<>();

    final Set<Handover> handedOver = new HashSet<>();

    final Set<Element> returned = new HashSet<>();
    final Map<Element, Set<Element>> rootsOfLocals = new HashMap<>();
  }

  private final Program program;
  private final Reach reach;
  private final ArrayFlow arrays;
  private final Footprints footprints;
  private final Map<ExecutableElement, Summary> summaries = new HashMap<>();

  /** Each method is summarised when it is first asked for. */
  public Effects(Program program, Reach reach, ArrayFlow arrays, Footprints footprints) {
    this.footprints = footprints;
    this.program = program;
    this.reach = reach;
    this.arrays = arrays;
  }

  /** Refuses each broken {@link ReadOnly} promise, and each constant object that could change. */
  public void check() {
    reach.types().forEach(type -> reach.fields(type).forEach(this::checkConstantObjects));
    for (ExecutableElement method : reach.methods()) {
      List<ExecutableElement> promises = new ArrayList<>(program.implemented(method));
      promises.add(method);
      promises.removeIf(promise -> !Symbols.has(promise, ReadOnly.class));
      if (!promises.isEmpty()) {
        Summary summary = analyse(method);
        String rule = Symbols.describe(promises.get(0)) + " is @ReadOnly, but this line ";
        for (Tree write : summary.written.getOrDefault(Symbols.owner(method), Set.of())) {
          program.refuse(
              write,
              rule
                  + "changes its object's state; use local variables here, and change fields in"
                  + " another method");
        }
        for (Handover store : summary.handedOver) {
          Footprint reachable = new Footprint();
          addMemory(program.type(store.value), reachable.reads());
          if (store.root.equals(Symbols.owner(method))
              && footprints.ofBody(method).disturbs(reachable)) {
            program.refuse(
                store.where,
                rule + "lets another object keep, and so change, its state; pass values instead");
          }
        }
      }
    }
    program.stopOnRefusals();
  }

  /** The roots that a method may write through. */
  public Set<Element> written(ExecutableElement method) {
    return summary(method).written.keySet();
  }

  /** Adds the fields and kinds of array that can be written through a reference of a type. */
  private void addMemory(TypeMirror type, Set<Object> memory) {
    if (Symbols.isArray(type)) {
      memory.add(Symbols.component(type).getKind());
      addMemory(Symbols.component(type), memory);
    } else if (Symbols.isObjectOrArray(type) && memory.add(Symbols.classOf(type))) {
      for (VariableElement field : Symbols.instanceFields(Symbols.classOf(type))) {
        memory.add(field);
        if (!holdsImmutable(field, new HashSet<>())) {
          addMemory(field.asType(), memory);
        }
      }
    }
  }

  private void checkConstantObjects(VariableElement field) {
    TypeElement type = Symbols.classOf(Symbols.base(field.asType()));
    if (ArrayFlow.isTable(field) && type != null && !isImmutable(type.asType(), new HashSet<>())) {
      boolean hasInterface = Symbols.isInterface(type) || !type.getInterfaces().isEmpty();
      program.refuse(
          program.declaration(field),
          field.getSimpleName()
              + " would lie in flash, but "
              + (hasInterface ? "an object with an interface cannot" : "its object could change")
              + "; make it a field of an object, or"
              + " use a class with no interface whose fields are all final and whose arrays are"
              + " @Const");
    }
  }

  /** Whether nothing can be written through a reference of a type. */
  private boolean isImmutable(TypeMirror type, Set<TypeElement> seen) {
    if (!Symbols.isObjectOrArray(type)) {
      return true;
    }
    TypeElement named = Symbols.classOf(type);
    return named != null
        && !Symbols.isInterface(named)
        && named.getInterfaces().isEmpty()
        && (!seen.add(named)
            || Symbols.instanceFields(named).stream()
                .allMatch(field -> Symbols.isFinal(field) && holdsImmutable(field, seen)));
  }

  private boolean holdsImmutable(Element holder, Set<TypeElement> seen) {
    TypeMirror type = Symbols.valueType(holder);
    for (int depth = 0; depth < Symbols.dimensions(type); depth++) {
      if (!arrays.isConst(holder, depth)) {
        return false;
      }
    }
    return isImmutable(Symbols.base(type), seen);
  }

  private Summary summary(ExecutableElement method) {
    Summary summary = summaries.get(method);
    if (summary == null) {
      summary =
          program.declares(method) && !Symbols.isSlot(method) ? analyse(method) : assume(method);
      summaries.put(method, summary);
    }
    return summary;
  }

  /** What an intrinsic does, or all that an unknown implementation may do. */
  private Summary assume(ExecutableElement method) {
    Summary summary = new Summary();
    if (!program.declares(method)) {
      if (Intrinsics.writtenArgument(method) >= 0) {
        summary.written.put(
            method.getParameters().get(Intrinsics.writtenArgument(method)), Set.of());
      }
      return summary;
    }
    summary.returned.add(Symbols.owner(method));
    summary.returned.addAll(method.getParameters());
    if (!Symbols.has(method, ReadOnly.class)) {
      summary.written.put(Symbols.owner(method), Set.of());
    }
    method.getParameters().stream()
        .filter(parameter -> !holdsImmutable(parameter, new HashSet<>()))
        .forEach(parameter -> summary.written.put(parameter, Set.of()));
    return summary;
  }

  private Summary analyse(ExecutableElement method) {
    return new Analyser(method).run();
  }

  private final class Analyser {
    private final ExecutableElement method;
    private final Summary summary = new Summary();
    private boolean changed;

    Analyser(ExecutableElement method) {
      this.method = method;
      method.getParameters().forEach(p -> summary.rootsOfLocals.put(p, new HashSet<>(Set.of(p))));
    }

    Summary run() {
      do {
        changed = false;
        reach.trees(method).forEach(this::visit);
      } while (changed);
      return summary;
    }

    private void visit(Tree tree) {
      ExpressionTree target = Syntax.target(tree);
      if (target != null && !Symbols.isLocalVariable(program.variable(target))) {
        Set<Element> container = rootsOfContainer(target);
        write(container, tree);
        if (tree instanceof AssignmentTree assignment) {
          store(assignment.getExpression(), target, container, tree);
        }
      } else if (tree instanceof AssignmentTree assignment) {
        bind(program.variable(target), assignment.getExpression());
      } else if (tree instanceof VariableTree variable && variable.getInitializer() != null) {
        bind(program.element(variable), variable.getInitializer());
      } else if (tree instanceof EnhancedForLoopTree loop) {
        bind(program.element(loop.getVariable()), loop.getExpression());
      } else if (tree instanceof ReturnTree result && result.getExpression() != null) {
        summary.returned.addAll(roots(result.getExpression()));
      } else if (Syntax.isCall(tree)) {
        Summary callee = summary(program.callee(tree));
        callee.written.keySet().forEach(root -> write(passed(tree, root), tree));
        callee.handedOver.forEach(store -> handOver(passed(tree, store.root), store.value, tree));
      }
    }

    private void store(
        ExpressionTree value, ExpressionTree target, Set<Element> container, Tree where) {
      VariableElement field = program.variable(target);
      boolean isHarmless = field != null && holdsImmutable(field, new HashSet<>());
      boolean isConstruction =
          Symbols.isConstructor(method) && field != null && Syntax.isOnThis(target);
      if (!isHarmless && !isConstruction && !roots(value).equals(container)) {
        handOver(roots(value), value, where);
      }
    }

    private void handOver(Set<Element> roots, Tree value, Tree where) {
      roots.forEach(root -> summary.handedOver.add(new Handover(root, value, where)));
    }

    private void write(Set<Element> roots, Tree where) {
      roots.forEach(
          root -> summary.written.computeIfAbsent(root, key -> new HashSet<>()).add(where));
    }

    private void bind(Element local, ExpressionTree value) {
      Set<Element> roots = roots(value);
      changed |= summary.rootsOfLocals.computeIfAbsent(local, key -> new HashSet<>()).addAll(roots);
    }

    /** The roots of the object or array that holds a field or an element. */
    private Set<Element> rootsOfContainer(Tree member) {
      if (member instanceof ArrayAccessTree element) {
        return roots(element.getExpression());
      }
      return Syntax.qualifier(member) == null
          ? Set.of(Symbols.owner(method))
          : roots(Syntax.qualifier(member));
    }

    /** The caller's roots for one of the callee's. */
    private Set<Element> passed(Tree call, Element root) {
      ExecutableElement callee = program.callee(call);
      if (root instanceof TypeElement) {
        return Symbols.isConstructor(callee) ? Set.of() : rootsOfContainer(call);
      }
      return roots(Syntax.arguments(call).get(callee.getParameters().indexOf(root)));
    }

    private Set<Element> roots(ExpressionTree value) {
      Set<Element> roots = new HashSet<>();
      if (!Symbols.isObjectOrArray(program.type(value))) {
        return roots;
      }
      for (ExpressionTree source : Syntax.alternatives(value)) {
        VariableElement variable = program.variable(source);
        if (Syntax.isThis(source)) {
          roots.add(Symbols.owner(method));
        } else if (Symbols.isLocalVariable(variable)) {
          roots.addAll(summary.rootsOfLocals.getOrDefault(variable, Set.of()));
        } else if (source instanceof ArrayAccessTree || Symbols.isInstanceField(variable)) {
          roots.addAll(rootsOfContainer(source));
        } else if (source instanceof NewArrayTree creation && creation.getInitializers() != null) {
          creation.getInitializers().forEach(element -> roots.addAll(roots(element)));
        } else if (Syntax.isCall(source)) {
          summary(program.callee(source))
              .returned
              .forEach(root -> roots.addAll(passed(source, root)));
        }
      }
      return roots;
    }
  }
}
