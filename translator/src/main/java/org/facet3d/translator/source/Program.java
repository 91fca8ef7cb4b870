package org.facet3d.translator.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** The attributed trees of a library and perhaps an app, and the refusals found in them so far. */
public final class Program {
  private final Javac javac;
  private final DocTrees trees;
  private final Elements elements;
  private final Set<Source> appSources;
  private final Map<Tree, TreePath> paths = new HashMap<>();
  private final Map<Element, Tree> declarations = new HashMap<>();
  private final List<TypeElement> classes = new ArrayList<>();
  private final Map<String, Refusal> refusalsByLine = new HashMap<>();

  /** Parses and attributes the sources, and refuses any that is not Java. */
  public Program(Javac javac, List<Source> appSources) throws IOException {
    this.javac = javac;
    this.appSources = Set.copyOf(appSources);
    trees = DocTrees.instance(javac.task());
    elements = javac.task().getElements();
    Iterable<? extends CompilationUnitTree> units = javac.parse();
    javac.task().analyze();
    javac.stopOnErrors();
    units.forEach(this::index);
  }

  private void index(CompilationUnitTree unit) {
    new TreePathScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (tree == null) {
          return null;
        }
        paths.put(tree, new TreePath(getCurrentPath(), tree));
        if (tree instanceof ClassTree
            || tree instanceof MethodTree
            || tree instanceof VariableTree) {
          declarations.put(element(tree), tree);
          if (element(tree) instanceof TypeElement type && !Symbols.isLocal(type)) {
            classes.add(type);
          }
        }
        return super.scan(tree, null);
      }
    }.scan(new TreePath(unit), null);
  }

  /** All named types in the order of their sources, the library's first. */
  public List<TypeElement> classes() {
    return classes;
  }

  /** The compiler's operations on types. */
  public Types types() {
    return javac.task().getTypes();
  }

  /** What a name or a declaration stands for. */
  public Element element(Tree tree) {
    return trees.getElement(paths.get(tree));
  }

  /** The method or constructor that a call or {@code new} invokes. */
  public ExecutableElement callee(Tree call) {
    return (ExecutableElement) element(call);
  }

  /** The variable that an expression names, or null if it is anything else. */
  public VariableElement variable(ExpressionTree tree) {
    ExpressionTree bare = Syntax.bare(tree);
    boolean named = bare instanceof IdentifierTree || bare instanceof MemberSelectTree;
    return named && !Syntax.isThis(bare) && element(bare) instanceof VariableElement v ? v : null;
  }

  /** The Java type of an expression. */
  public TypeMirror type(Tree tree) {
    return trees.getTypeMirror(paths.get(tree));
  }

  /** The kind of that type. */
  public TypeKind kind(Tree tree) {
    return type(tree).getKind();
  }

  /** The tree that directly holds another. */
  public Tree parent(Tree tree) {
    return paths.get(tree).getParentPath().getLeaf();
  }

  /** Whether the element is written in the sources, and so not part of the JDK or an intrinsic. */
  public boolean declares(Element element) {
    return declarations.containsKey(element);
  }

  /** The tree that declares an element, or null if the sources do not. */
  public Tree declaration(Element element) {
    return declarations.get(element);
  }

  /** A variable's initialiser, or null. */
  public ExpressionTree initializer(Element variable) {
    return declaration(variable) instanceof VariableTree tree ? tree.getInitializer() : null;
  }

  /** Whether the app declares an element, and not the library or the JDK. */
  public boolean inApp(Element element) {
    return declares(element) && appSources.contains(source(declaration(element)));
  }

  /** Whether a tree lies in the app's sources. */
  public boolean inApp(Tree tree) {
    return appSources.contains(source(tree));
  }

  /** The name by which the JVM loads a class. */
  public String binaryName(TypeElement type) {
    return elements.getBinaryName(type).toString();
  }

  /** The Javadoc of an element, which may be empty. */
  public Javadoc javadoc(Element element) {
    TreePath path = paths.get(declarations.get(element));
    return Javadoc.of(path == null ? null : trees.getDocCommentTree(path), trees);
  }

  /** The method of a class that implements an interface's, or null if it keeps the default. */
  public ExecutableElement implementation(TypeElement type, ExecutableElement declared) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> elements.overrides(method, declared, type))
        .findFirst()
        .orElse(null);
  }

  /** The methods of all classes that implement an interface's. */
  public List<ExecutableElement> implementations(ExecutableElement slot) {
    return classes.stream()
        .filter(type -> Symbols.interfaces(type).contains(Symbols.owner(slot)))
        .map(type -> implementation(type, slot))
        .filter(Objects::nonNull)
        .toList();
  }

  /** The interface methods that a method implements. */
  public List<ExecutableElement> implemented(ExecutableElement method) {
    TypeElement owner = Symbols.owner(method);
    return Symbols.interfaces(owner).stream()
        .flatMap(face -> Symbols.slots(face).stream())
        .filter(declared -> elements.overrides(method, declared, owner))
        .toList();
  }

  /** The code that a method runs. A constructor's starts with the fields' initialisers. */
  public List<Tree> code(ExecutableElement method) {
    List<Tree> code = new ArrayList<>();
    if (!(declaration(method) instanceof MethodTree tree) || tree.getBody() == null) {
      return code;
    }
    if (method.getKind() == ElementKind.CONSTRUCTOR && Syntax.delegation(tree) == null) {
      ((ClassTree) parent(tree))
          .getMembers().stream().filter(Syntax::initializesInstance).forEach(code::add);
    }
    tree.getBody().getStatements().stream()
        .filter(statement -> !Syntax.isSuperCall(statement))
        .forEach(code::add);
    return code;
  }

  /** The file that a tree lies in. */
  public Source source(Tree tree) {
    return javac.sourceOf(unit(tree).getSourceFile());
  }

  /** Where a tree starts in its source's text. */
  public int start(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit(tree), tree);
  }

  /** Where a tree ends in its source's text; negative if javac made it up. */
  public int end(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit(tree), tree);
  }

  /** A tree as it was typed. */
  public String text(Tree tree) {
    return source(tree).text().substring(start(tree), end(tree));
  }

  private CompilationUnitTree unit(Tree tree) {
    return paths.get(tree).getCompilationUnit();
  }

  /** The line of a tree; for a declaration, that after its annotations. */
  public int line(Tree where) {
    int position = start(where);
    if (where instanceof MethodTree method) {
      position = Math.max(position, end(method.getModifiers()));
    } else if (where instanceof ClassTree type) {
      position = Math.max(position, end(type.getModifiers()));
    } else if (position < 0) {
      return line(parent(where));
    }
    return (int) unit(where).getLineMap().getLineNumber(position);
  }

  /** Notes a refusal. Only a line's first is kept, since the rest mostly follow from it. */
  public void refuse(Tree where, String message) {
    String file = source(where).name();
    refusalsByLine.putIfAbsent(file + ":" + line(where), new Refusal(file, line(where), message));
  }

  /** Notes a refusal after which nothing can go on, and gives the exception to throw. */
  public RefusalException refuseNow(Element where, String message) {
    refuse(declaration(where), message);
    return refusals();
  }

  /** Throws {@link RefusalException} if anything has been refused so far. */
  public void stopOnRefusals() {
    if (!refusalsByLine.isEmpty()) {
      throw refusals();
    }
  }

  private RefusalException refusals() {
    return new RefusalException(refusalsByLine.values());
  }
}
