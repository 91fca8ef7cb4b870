package org.facet3d.translator.analysis;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.facet3d.translator.source.Program;
import org.facet3d.translator.source.Symbols;
import org.facet3d.translator.source.Syntax;

/**
 * Finds the objects that a library's methods only read, which are pointers to const in C.
 *
 * <p>Nothing may be written through such an object, however deep, so the const means what a caller
 * would take it to. Nor may the pointer be kept or returned, which would need a cast.
 */
public final class ConstObjects {
  /** A parameter, or the method's class standing for {@code this}. */
  private record Access(ExecutableElement method, Element object) {}

  private final Program program;
  private final Reach reach;
  private final ArrayFlow arrays;
  private final Effects effects;
  private final Map<Access, Boolean> known = new HashMap<>();

  /** Each object is followed when it is first asked about. */
  public ConstObjects(Program program, Reach reach, ArrayFlow arrays, Effects effects) {
    this.program = program;
    this.reach = reach;
    this.arrays = arrays;
    this.effects = effects;
  }

  /** Whether a method's own object is const. */
  public boolean hasConstSelf(ExecutableElement method) {
    return Symbols.hasReceiver(method) && isConst(new Access(method, Symbols.owner(method)));
  }

  /** Whether a variable is a parameter that points to a const object. */
  public boolean isConst(Element variable) {
    return variable.getEnclosingElement() instanceof ExecutableElement method
        && method.getParameters().contains(variable)
        && isConst(new Access(method, variable));
  }

  private boolean isConst(Access use) {
    Boolean isConst = known.get(use);
    if (isConst == null) {
      TypeElement type = Symbols.classOf(use.object.asType());
      isConst =
          program.declares(type)
              && !Symbols.isEnum(type)
              && !Symbols.isInterface(type)
              && program.declares(use.method)
              && !program.inApp(use.method)
              && !Symbols.isSlot(use.method)
              && !effects.written(use.method).contains(use.object)
              && reach.trees(use.method).stream().allMatch(tree -> keepsConst(tree, use.object));
      known.put(use, isConst);
    }
    return isConst;
  }

  /** Whether a tree is no use of an object, or one that C allows through a const pointer. */
  private boolean keepsConst(Tree tree, Element object) {
    if (!(tree instanceof IdentifierTree name)) {
      return true;
    }
    Element named = program.element(name);
    if (object instanceof TypeElement ? Syntax.isThis(name) : object.equals(named)) {
      Tree user = program.parent(name);
      return user instanceof MemberSelectTree member
          ? onlyReads(member)
          : user instanceof BinaryTree || isConst(receiverOf(name), true);
    }
    boolean isOwnMember =
        object instanceof TypeElement
            && !Syntax.isThis(name)
            && (Symbols.isInstanceField(named)
                || (named instanceof ExecutableElement method && Symbols.hasReceiver(method)));
    return !isOwnMember || onlyReads(name);
  }

  /** Whether the use of one of an object's members leaves the object const. */
  private boolean onlyReads(ExpressionTree member) {
    Element used = program.element(member);
    if (used instanceof ExecutableElement method) {
      return hasConstSelf(method);
    }
    if (Fields.embeddedLength(program, used) == null) {
      return true;
    }
    // An array inside the object is const with it. Effects has ruled out stores to its elements.
    Tree user = program.parent(member);
    return user instanceof ArrayAccessTree
        || user instanceof MemberSelectTree
        || isConst(receiverOf(member), false);
  }

  private boolean isConst(VariableElement receiver, boolean isObject) {
    return receiver != null
        && program.declares(receiver.getEnclosingElement())
        && (isObject ? isConst(receiver) : arrays.isConst(receiver, 0));
  }

  /** The parameter or new local that takes a value, or null. */
  private VariableElement receiverOf(ExpressionTree value) {
    Tree user = program.parent(value);
    if (user instanceof VariableTree variable) {
      return (VariableElement) program.element(variable);
    }
    int place = Syntax.isCall(user) ? Syntax.arguments(user).indexOf(value) : -1;
    return place < 0 ? null : program.callee(user).getParameters().get(place);
  }
}
