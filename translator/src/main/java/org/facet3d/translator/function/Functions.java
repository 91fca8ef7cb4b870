package org.facet3d.translator.function;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.facet3d.device.Cold;
import org.facet3d.device.Hot;
import org.facet3d.device.NoInline;
import org.facet3d.translator.analysis.Slice;
import org.facet3d.translator.analysis.StandIns;
import org.facet3d.translator.layout.Analysis;
import org.facet3d.translator.layout.Code;
import org.facet3d.translator.layout.Expr;
import org.facet3d.translator.layout.Names;
import org.facet3d.translator.layout.Scope;
import org.facet3d.translator.layout.Signature;
import org.facet3d.translator.source.Program;
import org.facet3d.translator.source.Symbols;
import org.facet3d.translator.source.Syntax;

/** Writes whole C functions: methods, constructors, size queries, and the glue of interfaces. */
public final class Functions {
  private final Analysis analysis;
  private final Program program;
  private final Names names;

  /** Writes those of a checked program. */
  public Functions(Analysis analysis) {
    this.analysis = analysis;
    program = analysis.program();
    names = analysis.names();
  }

  /** A method's result and parameters in C. */
  public Signature signature(ExecutableElement method) {
    return new Scope(analysis, method).signature();
  }

  /** What stands before a method's result type. */
  String qualifiers(ExecutableElement method) {
    if (analysis.linkage().isInline(method) || Symbols.isAbstract(method)) {
      return names.macro("inline") + " ";
    }
    return storage(method)
        + (Symbols.has(method, NoInline.class) ? names.macro("no_inline") + " " : "");
  }

  /** What stands before the definition, alone, of a function that runs from RAM or seldom. */
  private String placement(ExecutableElement method) {
    if (analysis.linkage().isInline(method)) {
      return "";
    }
    if (Symbols.has(method, Hot.class)) {
      return names.macro("in_ram") + " ";
    }
    boolean cold =
        Symbols.has(method, Cold.class)
            || ((Symbols.has(Symbols.owner(method), Cold.class) || Symbols.isConstructor(method))
                && !Symbols.has(method, NoInline.class));
    return cold ? names.macro("cold") + " " : "";
  }

  private String storage(ExecutableElement method) {
    return analysis.linkage().isShared(method) ? "" : "static ";
  }

  /** The head of the function that translated code calls. */
  public String head(ExecutableElement method) {
    return qualifiers(method) + signature(method).declare(names.implementation(method));
  }

  /** The head of the function that tells what a method takes from its arena. */
  public String sizeQueryHead(ExecutableElement method) {
    return storage(method)
        + new Scope(analysis, method).sizeQuery().declare(names.sizeQuery(method));
  }

  /** Writes a method's definition. */
  public void method(ExecutableElement method, Code code) {
    Scope scope = new Scope(analysis, method);
    Signature signature = scope.signature();
    Body body = new Body(analysis, scope, code, null);
    MethodTree tree = (MethodTree) program.declaration(method);
    code.open(placement(method) + head(method), signature.names());
    if (analysis.reach().allocates(method)) {
      checkMemory(body);
    }
    new JoinedText(body).declareBuffers();
    if (StandIns.covers(program, method)) {
      StandInFunctions.divert(analysis, method, code);
    }
    if (Symbols.isSlot(method)) {
      dispatch(method, signature, code);
    } else if (Symbols.isConstructor(method) && Syntax.delegation(tree) == null) {
      construct(body, tree);
    }
    if (tree.getBody() != null) {
      body.statements().contents(tree.getBody());
    }
    if (Symbols.isConstructor(method)) {
      body.statements().leave(null);
    }
    code.close();
  }

  /** Makes sure of all the memory that a method will take, where that can be known. */
  private void checkMemory(Body body) {
    ExecutableElement method = body.scope().method();
    Slice slice = analysis.slices().of(method);
    if (slice != null && (isCoveredByCallers(method) || takesOnlyItsStruct(method))) {
      return;
    }
    if (slice == null || slice.readsObjects()) {
      body.checkArena();
    }
    if (slice != null) {
      String bytes = Expr.call(names.sizeQuery(method), body.scope().sizeQuery().names()).code();
      body.leaveIf("!" + Expr.call(names.runtime("arena_has"), Scope.ARENA, bytes).code());
    }
  }

  /**
   * Such a constructor needs no test but that of its one allocation. One that is static keeps the
   * usual test, which is the only use of its size query.
   */
  private boolean takesOnlyItsStruct(ExecutableElement method) {
    Slice slice = analysis.slices().of(method);
    return slice != null
        && analysis.linkage().isShared(method)
        && SizeStatements.makesStruct(method, (MethodTree) program.declaration(method))
        && program.code(method).stream().noneMatch(slice::keeps);
  }

  /** Whether every caller has made sure of a method's memory along with its own. */
  private boolean isCoveredByCallers(ExecutableElement method) {
    return !analysis.reach().isEntry(method)
        && program.implemented(method).isEmpty()
        && analysis.reach().users(method).stream()
            .allMatch(user -> analysis.slices().of(user) != null);
  }

  private void dispatch(ExecutableElement slot, Signature signature, Code code) {
    String pointer = Scope.SELF + "->" + names.member(slot);
    String call = signature.forward(pointer, signature.names());
    if (Symbols.isAbstract(slot)) {
      code.line(call);
      return;
    }
    code.open("if (" + pointer + " != NULL)").line(call);
    if (signature.isVoid() && !program.code(slot).isEmpty()) {
      code.line("return;");
    }
    code.close();
  }

  private void construct(Body body, MethodTree tree) {
    ExecutableElement constructor = body.scope().method();
    TypeElement type = Symbols.owner(constructor);
    String memory =
        Expr.call(names.runtime("allocate"), Scope.ARENA, "sizeof *" + Scope.SELF).code();
    body.declare(analysis.types().of(constructor), Scope.SELF, memory);
    if (takesOnlyItsStruct(constructor) && !isCoveredByCallers(constructor)) {
      body.leaveIf(Scope.SELF + " == NULL");
    }
    body.checkArenaIfUnsized();
    for (TypeElement face : Symbols.interfaces(type)) {
      for (ExecutableElement slot : Symbols.slots(face)) {
        if (program.implementation(type, slot) != null) {
          body.code()
              .line(
                  Scope.SELF
                      + "->"
                      + names.view(type, face)
                      + "."
                      + names.member(slot)
                      + " = "
                      + names.thunk(type, slot)
                      + ";");
        }
      }
      body.code().line(view("finish_view", type, face) + ";");
    }
    for (Tree initializer : program.code(constructor)) {
      if (program.parent(initializer) != tree.getBody()) {
        body.statements().write(initializer);
      }
    }
  }

  /** Writes the definition of a method's size query. */
  public void sizeQuery(ExecutableElement method, Code code) {
    Scope scope = new Scope(analysis, method);
    code.open(sizeQueryHead(method), scope.sizeQuery().names());
    boolean makesStruct =
        SizeStatements.makesStruct(method, (MethodTree) program.declaration(method));
    String own = SizeStatements.structBytes(analysis, method).code();
    Body body = new Body(analysis, scope, code, analysis.slices().of(method));
    ((SizeStatements) body.statements()).writeAll(makesStruct ? own : "0");
    code.close();
  }

  /** The exported function for a public method that translated code copies in line. */
  public void export(ExecutableElement method, Code code) {
    Signature signature = signature(method);
    // The brackets keep the macro of the same name away.
    code.open(signature.declare("(" + names.of(method) + ")"))
        .line(signature.forward(names.implementation(method), signature.names()))
        .close();
  }

  /** The macro that sends translated code's calls of a public method to its inline form. */
  public String shortcut(ExecutableElement method) {
    return "#define %s(...) %s(__VA_ARGS__)"
        .formatted(names.of(method), names.implementation(method));
  }

  /** The function that an interface points to: it finds the object, and calls its method. */
  public void thunk(TypeElement type, ExecutableElement slot, Code code) {
    ExecutableElement target = program.implementation(type, slot);
    Scope scope = new Scope(analysis, slot);
    Signature signature = scope.signature();
    TypeElement face = Symbols.owner(slot);
    code.open(
        placement(target) + "static " + signature.declare(names.thunk(type, slot)),
        signature.names());
    List<String> arguments = new ArrayList<>();
    arguments.add(
        Expr.call(names.macro("owner"), Scope.SELF, names.of(type), names.view(type, face)).code());
    if (analysis.reach().allocates(target)) {
      arguments.add(Scope.ARENA);
    }
    for (int i = 0; i < slot.getParameters().size(); i++) {
      VariableElement parameter = slot.getParameters().get(i);
      arguments.add(scope.name(parameter));
      if (analysis.arrays().hasLength(target.getParameters().get(i))) {
        arguments.add(scope.length(parameter));
      }
    }
    if (analysis.arrays().hasLength(target)) {
      arguments.add(analysis.arrays().hasLength(slot) ? scope.resultLength() : "&(int32_t){0}");
    }
    Expr call = Expr.call(names.of(target), arguments);
    Expr result =
        new Body(analysis, scope, code, null)
            .expressions()
            .upcast(call, target.getReturnType(), slot.getReturnType());
    code.line((signature.isVoid() ? "" : "return ") + result.code() + ";").close();
  }

  /** The head of the function that gives an object as one of its interfaces. */
  public String upcastHead(TypeElement type, TypeElement face) {
    return names.of(face)
        + " *"
        + names.upcast(type, face)
        + "("
        + names.of(type)
        + " *"
        + Scope.SELF
        + ")";
  }

  /** Writes that function, which keeps NULL as NULL. */
  public void upcast(TypeElement type, TypeElement face, Code code) {
    code.open(upcastHead(type, face))
        .line("return self == NULL ? NULL : " + view("view", type, face) + ";")
        .close();
  }

  /** A use of one of the runtime's macros on the part of an object that is an interface. */
  private String view(String macro, TypeElement type, TypeElement face) {
    return Expr.call(names.macro(macro), Scope.SELF, names.view(type, face)).code();
  }
}
