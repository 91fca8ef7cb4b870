package org.facet3d.studio.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ErroneousTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Scope;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import org.facet3d.studio.files.Folder;
import org.facet3d.translator.source.Source;

/** Asks javac what may be written at a place in a file. Nothing is generated, and nothing runs. */
public final class Completions {
  /** Stands for the word being typed. As a call, it makes a statement of whatever it ends. */
  private static final String MARK = "facet$mark";

  /**
   * A place in a file that may not be saved yet.
   *
   * @param from where the word at the cursor starts, in UTF-16 units
   * @param to where it ends
   */
  public record Caret(String path, String text, int from, int to) {}

  private final DocTrees trees;
  private final Elements elements;

  private Completions(JavacTask task) {
    trees = DocTrees.instance(task);
    elements = task.getElements();
  }

  /** Every name that fits there, whatever has been typed of it, the nearest first. */
  public static List<Completion> at(Folder project, Caret request) throws IOException {
    String rest = request.text().substring(request.to());
    String marked =
        request.text().substring(0, request.from())
            + (rest.stripLeading().matches("(?s)[(.].*") ? MARK : MARK + "()")
            + rest;
    List<Source> sources = new ArrayList<>(List.of(new Source(request.path(), marked)));
    for (String path : project.codeBeside(request.path())) {
      if (!path.equals(request.path())) {
        sources.add(new Source(path, new String(Files.readAllBytes(project.resolve(path)), UTF_8)));
      }
    }
    JavacTask task = DeviceApi.compilerFor(sources);
    CompilationUnitTree unit = task.parse().iterator().next();
    Completions finder = new Completions(task);
    return finder.candidates(markIn(unit)).stream()
        .distinct()
        .map(element -> Completion.of(element, finder.trees))
        .toList();
  }

  private List<Element> candidates(TreePath mark) {
    // The first question to the elements makes javac enter the classes.
    Element object = elements.getTypeElement(Object.class.getName());
    List<Element> found = new ArrayList<>();
    if (mark != null && mark.getLeaf() instanceof MemberSelectTree select) {
      TreePath owner = new TreePath(mark, select.getExpression());
      boolean isClass = trees.getElement(owner) instanceof TypeElement;
      addMembers(trees.getTypeMirror(owner), trees.getScope(mark), found);
      found.removeIf(member -> member.getModifiers().contains(Modifier.STATIC) != isClass);
    } else {
      if (mark != null) {
        addVisible(trees.getScope(mark), found);
      }
      DeviceApi.CLASSES.stream().map(elements::getTypeElement).forEach(found::add);
    }
    found.removeIf(
        element ->
            element == null
                || object.equals(element.getEnclosingElement())
                || !SourceVersion.isName(element.getSimpleName())
                || element.getSimpleName().contentEquals(MARK));
    return found;
  }

  private void addVisible(Scope scope, List<Element> found) {
    for (Scope each = scope; each.getEnclosingClass() != null; each = each.getEnclosingScope()) {
      each.getLocalElements().forEach(found::add);
    }
    TypeElement own = scope.getEnclosingClass();
    if (own != null) {
      addMembers(own.asType(), scope, found);
      found.addAll(elements.getPackageOf(own).getEnclosedElements());
    }
  }

  private void addMembers(TypeMirror type, Scope scope, List<Element> found) {
    if (type != null && type.getKind() == TypeKind.DECLARED && type instanceof DeclaredType owner) {
      elements.getAllMembers((TypeElement) owner.asElement()).stream()
          .filter(member -> member.getKind() != ElementKind.CONSTRUCTOR)
          .filter(member -> trees.isAccessible(scope, member, owner))
          .sorted(Comparator.comparing(member -> member.getSimpleName().toString()))
          .forEach(found::add);
    }
  }

  /** Null where no expression may stand, as among a class's members. */
  private static TreePath markIn(CompilationUnitTree unit) {
    return new TreePathScanner<TreePath, Void>() {
      @Override
      public TreePath visitIdentifier(IdentifierTree name, Void none) {
        return name.getName().contentEquals(MARK) ? getCurrentPath() : null;
      }

      @Override
      public TreePath visitMemberSelect(MemberSelectTree select, Void none) {
        return select.getIdentifier().contentEquals(MARK)
            ? getCurrentPath()
            : super.visitMemberSelect(select, null);
      }

      @Override
      public TreePath visitErroneous(ErroneousTree broken, Void none) {
        return scan(broken.getErrorTrees(), null);
      }

      @Override
      public TreePath reduce(TreePath one, TreePath other) {
        return one == null ? other : one;
      }
    }.scan(unit, null);
  }
}
