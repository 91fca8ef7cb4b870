package org.facet3d.translator;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Rewrites an app for the JVM so that each of its loops reports to {@link LoopWatch}. Every line
 * keeps its number. The C is made from the sources as they were.
 */
final class WatchedLoops extends TreePathScanner<Void, Void> {
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final NavigableMap<Integer, String> insertions = new TreeMap<>();

  private WatchedLoops(CompilationUnitTree unit, SourcePositions positions) {
    this.unit = unit;
    this.positions = positions;
  }

  /**
   * The sources with their loops watched.
   *
   * @throws RefusalException if one cannot be parsed
   */
  static List<Source> of(List<Source> app) {
    if (app.isEmpty()) {
      return app;
    }
    try (Javac javac = new Javac(app)) {
      SourcePositions positions = Trees.instance(javac.task()).getSourcePositions();
      List<Source> watched = new ArrayList<>();
      for (CompilationUnitTree unit : javac.parse()) {
        Source source = javac.sourceOf(unit.getSourceFile());
        watched.add(new Source(source.name(), new WatchedLoops(unit, positions).rewrite(source)));
      }
      return watched;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Void visitWhileLoop(WhileLoopTree loop, Void unused) {
    return watch(loop.getStatement(), () -> super.visitWhileLoop(loop, null));
  }

  @Override
  public Void visitDoWhileLoop(DoWhileLoopTree loop, Void unused) {
    return watch(loop.getStatement(), () -> super.visitDoWhileLoop(loop, null));
  }

  @Override
  public Void visitForLoop(ForLoopTree loop, Void unused) {
    return watch(loop.getStatement(), () -> super.visitForLoop(loop, null));
  }

  private String rewrite(Source source) {
    // It is imported, since a variable named org would hide its full name.
    int afterPackage = unit.getPackage() == null ? 0 : end(unit.getPackage());
    insert(afterPackage, "import " + LoopWatch.class.getName() + ";");
    scan(unit, null);
    StringBuilder text = new StringBuilder(source.text());
    insertions.descendingMap().forEach(text::insert);
    return text.toString();
  }

  /** Watches the loop being visited. One over an array always ends, and needs no watching. */
  private Void watch(Tree body, Runnable visitParts) {
    TreePath labelled = getCurrentPath();
    while (labelled.getParentPath().getLeaf() instanceof LabeledStatementTree) {
      labelled = labelled.getParentPath();
    }
    Tree statement = labelled.getLeaf();
    String start = "start$" + start(statement);
    insert(start(statement), "{ int " + start + " = LoopWatch.start(); ");
    insert(start(body), "{ LoopWatch.pass(" + start + "); ");
    visitParts.run();
    insert(end(body), " }");
    insert(end(statement), " }");
    return null;
  }

  private void insert(int position, String text) {
    insertions.merge(position, text, String::concat);
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  private int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }
}
