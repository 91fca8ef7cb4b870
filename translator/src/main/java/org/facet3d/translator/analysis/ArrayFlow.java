package org.facet3d.translator.analysis;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.facet3d.device.Const;
import org.facet3d.translator.source.Constants;
import org.facet3d.translator.source.Program;
import org.facet3d.translator.source.Symbols;
import org.facet3d.translator.source.Syntax;

/**
 * Follows arrays from variable to variable, to decide which pointers are const and which carry a
 * length. The library is decided first and alone, so an app never changes it.
 */
public final class ArrayFlow {
  private static final String UNEVEN_ROWS =
      "in C a row has a length only if all the rows have the same constant one; keep the length in"
          + " a variable";

  /**
   * Somewhere that holds an array.
   *
   * @param holder a variable, a method for its result, or the tree of a {@code new}
   * @param depth 0 for the array itself, 1 for its rows, and so on
   */
  private record Place(Object holder, int depth) {
    Place row() {
      return new Place(holder, depth + 1);
    }
  }

  private record Edge(Place from, Place to, Tree where) {}

  /**
   * Two arrays of objects that may be the same, or that share elements.
   *
   * @param withLibrary whether one is the library's and the other an app's
   */
  public record Meeting(TypeElement from, TypeElement to, boolean withLibrary, Tree where) {}

  private final Program program;
  private final Reach reach;
  private final Map<Place, List<Edge>> outgoing = new HashMap<>();
  private final Map<Place, List<Edge>> incoming = new HashMap<>();
  private final List<Map.Entry<Place, Tree>> writes = new ArrayList<>();
  private final List<Map.Entry<Place, Tree>> lengthReads = new ArrayList<>();
  private final List<Edge> appEdges = new ArrayList<>();
  private final Set<Element> holders = new HashSet<>();

  /** The places that must be const, each with the table or annotation that is the cause. */
  private final Map<Place, Element> readOnly = new LinkedHashMap<>();

  private final Set<Place> writable = new HashSet<>();
  private final Set<Place> measured = new HashSet<>();
  private final Map<Boolean, List<Meeting>> meetings =
      Map.of(false, new ArrayList<>(), true, new ArrayList<>());

  /** The arrays that an app indexes, whose lengths its checks would like. */
  private final List<ExpressionTree> indexed = new ArrayList<>();

  /** An app's arrays of these kinds of row keep a length beside each. */
  private final Set<String> unevenKinds = new TreeSet<>();

  private final Set<TypeElement> inTables = new HashSet<>();
  private final boolean isWhole;
  private boolean inApp;

  /** Nothing but its own code calls a whole app, so it may keep any length that it needs. */
  public ArrayFlow(Program program, Reach reach, boolean isWhole) {
    this.isWhole = isWhole;
    this.program = program;
    this.reach = reach;
    decide();
    inApp = true;
    decide();
    program.stopOnRefusals();
  }

  /** Whether a variable or a method's result points to const, at a depth of brackets. */
  public boolean isConst(Element holder, int depth) {
    return isConst(new Place(holder, depth));
  }

  /** Whether an expression may give an array whose elements at a depth are const. */
  public boolean isConstValue(ExpressionTree value, int depth) {
    return places(value).stream().anyMatch(p -> isConst(new Place(p.holder, p.depth + depth)));
  }

  private boolean isConst(Place place) {
    // What nothing writes is const too, so that a caller may pass a table.
    return readOnly.containsKey(place)
        || (place.depth == 0 && place.holder instanceof Element && !writable.contains(place));
  }

  /** Whether a variable or a method's result has a length beside it. */
  public boolean hasLength(Element holder) {
    return measured.contains(new Place(holder, 0));
  }

  /** Whether the length of an app's array is kept, so that an index can be checked. */
  public boolean knowsLength(ExpressionTree array) {
    return places(array).stream().allMatch(this::isMeasured);
  }

  /** Whether an app's arrays of a type keep a length beside each row. */
  public boolean isUneven(TypeMirror array) {
    return unevenKinds.contains(kindOf(Symbols.component(array)));
  }

  /** Whether an array in an app's code keeps a length beside each row. */
  public boolean isUneven(ExpressionTree array) {
    return isUneven(program.type(array)) && places(array).stream().noneMatch(this::isFixed);
  }

  /** The kinds of array that keep a length beside each row. */
  public List<String> unevenKinds() {
    return List.copyOf(unevenKinds);
  }

  /** Where arrays of objects pass from one variable to another, in the app or in the library. */
  public List<Meeting> meetings(boolean ofApp) {
    return meetings.get(ofApp);
  }

  /** The name of a type that is the same for all classes, since their arrays may be covariant. */
  private static String kindOf(TypeMirror type) {
    return Symbols.base(type).getKind().name().toLowerCase(Locale.ROOT)
        + "[]".repeat(Symbols.dimensions(type));
  }

  private TypeMirror typeOf(Place place) {
    TypeMirror type =
        place.holder instanceof Element holder
            ? Symbols.valueType(holder)
            : program.type((Tree) place.holder);
    for (int depth = 0; depth < place.depth; depth++) {
      type = Symbols.component(type);
    }
    return type;
  }

  /** The length of every row of an array of arrays whose rows' length is read. */
  public String rowLength(ExpressionTree array) {
    Long length = commonLength(places(array).stream().map(Place::row).toList());
    if (length == null) {
      program.refuse(array, UNEVEN_ROWS);
    }
    return String.valueOf(length);
  }

  /** The one constant length of all the arrays that can reach some places, or null. */
  private Long commonLength(List<Place> places) {
    Set<Long> lengths = new HashSet<>();
    Set<Place> seen = new HashSet<>(places);
    Deque<Place> pending = new ArrayDeque<>(places);
    while (!pending.isEmpty()) {
      Place place = pending.remove();
      if (place.holder instanceof NewArrayTree creation) {
        addLengths(creation, place.depth, false, lengths);
      } else if (isWhole && inApp && !isFixed(place) && isSetStatically((Element) place.holder)) {
        return null;
      } else if (place.holder instanceof Element holder && isTable(holder)) {
        addLengths(program.initializer(holder), place.depth, true, lengths);
      } else if (isSetOutside((Element) place.holder)) {
        return null;
      }
      incoming.getOrDefault(place, List.of()).stream()
          .map(Edge::from)
          .filter(seen::add)
          .forEach(pending::add);
    }
    return lengths.size() == 1 ? lengths.iterator().next() : null;
  }

  /** Whether a static initialiser, whose code is not followed, may set a holder's rows. */
  private boolean isSetStatically(Element holder) {
    return isTable(holder) || (Symbols.isField(holder) && inTables.contains(Symbols.owner(holder)));
  }

  /** Whether constant data holds an object of a class. */
  public boolean isInTables(TypeElement type) {
    return inTables.contains(type);
  }

  private void addToTables(Element field) {
    TypeElement type = Symbols.classOf(Symbols.base(field.asType()));
    if (type != null && program.declares(type) && inTables.add(type)) {
      Symbols.instanceFields(type).forEach(this::addToTables);
    }
  }

  private boolean isSetOutside(Element holder) {
    boolean isParameter = holder.getKind() == ElementKind.PARAMETER;
    return isOpen(holder) || (isParameter && reach.isEntry(holder.getEnclosingElement()));
  }

  /**
   * Adds the lengths that an expression makes at a depth, with null for any that is not constant.
   */
  private void addLengths(ExpressionTree value, int depth, boolean inTable, Set<Long> lengths) {
    if (!(value instanceof NewArrayTree creation)) {
      lengths.add(null);
    } else if (depth < creation.getDimensions().size()) {
      lengths.add(new Constants(program).integer(creation.getDimensions().get(depth)));
    } else if (depth == 0) {
      lengths.add((long) creation.getInitializers().size());
    } else if (inTable && creation.getInitializers() == null) {
      lengths.add(null);
    } else if (inTable) {
      creation.getInitializers().forEach(row -> addLengths(row, depth - 1, true, lengths));
    }
  }

  private void decide() {
    writes.clear();
    lengthReads.clear();
    holders.clear();
    for (TypeElement type : reach.types()) {
      if (program.inApp(type) == inApp) {
        holders.addAll(reach.fields(type));
        reach.methods(type).forEach(this::collect);
      }
    }
    holders.stream().filter(ArrayFlow::isTable).forEach(this::addToTables);
    holders.removeIf(holder -> !Symbols.isArray(Symbols.valueType(holder)));
    holders.stream().sorted(Comparator.comparing(Symbols::describe)).forEach(this::seedReadOnly);
    for (Place place : List.copyOf(outgoing.keySet())) {
      if (isFixed(place) && isConst(place)) {
        spreadReadOnly(place, readOnly.getOrDefault(place, (Element) place.holder));
      }
    }
    for (Map.Entry<Place, Tree> write : writes) {
      if (readOnly.containsKey(write.getKey())) {
        program.refuse(
            write.getValue(),
            "this writes to " + cause(write.getKey()) + "; copy it to an array made with new");
      }
      spreadWritable(write.getKey());
    }
    holders.stream()
        .filter(ArrayFlow::isOpen)
        .forEach(holder -> spreadWritable(new Place(holder, 0)));
    List.copyOf(incoming.keySet()).stream()
        .filter(writable::contains)
        .forEach(this::spreadWritableBack);
    lengthReads.forEach(read -> spreadLength(read.getKey(), read.getValue()));
    for (Place place : List.copyOf(measured)) {
      incoming.getOrDefault(place, List.of()).forEach(edge -> spreadLength(edge.from, edge.where));
    }
    for (ExpressionTree array : indexed) {
      if (places(array).stream().allMatch(place -> canMeasure(place, new HashSet<>()))) {
        places(array).forEach(place -> spreadLength(place, array));
      }
    }
  }

  private boolean isMeasured(Place place) {
    if (place.depth > 0) {
      return (!isFixed(place) && unevenKinds.contains(kindOf(typeOf(place))))
          || commonLength(List.of(place)) != null;
    }
    return !(place.holder instanceof Element holder)
        || isTable(holder)
        || measured.contains(place)
        || Fields.embeddedLength(program, holder) != null;
  }

  /** Whether a length could be kept for a place, with nothing refused. */
  private boolean canMeasure(Place place, Set<Object> seen) {
    if (isMeasured(place) || !seen.add(place)) {
      return true;
    }
    if (isFixed(place)) {
      return false;
    }
    if (place.depth == 0) {
      return incoming.getOrDefault(place, List.of()).stream()
          .allMatch(edge -> canMeasure(edge.from, seen));
    }
    String kind = kindOf(typeOf(place));
    return !seen.add(kind)
        || (!isSharedWithLibrary(kind)
            && intoRows(kind).stream().allMatch(edge -> canMeasure(edge.from, seen)));
  }

  /** The ways by which an array becomes a row of some kind in the app. */
  private List<Edge> intoRows(String kind) {
    return appEdges.stream()
        .filter(
            edge -> edge.to.depth > 0 && !isFixed(edge.to) && kindOf(typeOf(edge.to)).equals(kind))
        .toList();
  }

  private boolean isSharedWithLibrary(String kind) {
    return appEdges.stream()
        .anyMatch(
            edge ->
                edge.from.depth > 0
                    && edge.to.depth > 0
                    && isFixed(edge.from) != isFixed(edge.to)
                    && kindOf(typeOf(edge.to)).equals(kind));
  }

  private void spreadRowLength(Place row, Tree where) {
    String kind = kindOf(typeOf(row));
    if (!isWhole || !inApp || isFixed(row) || isSharedWithLibrary(kind)) {
      program.refuse(where, UNEVEN_ROWS);
    } else if (unevenKinds.add(kind)) {
      intoRows(kind).forEach(edge -> spreadLength(edge.from, edge.where));
    }
  }

  private String cause(Place place) {
    return Symbols.describe(readOnly.get(place)) + ", which is constant and may lie in flash";
  }

  /** Whether code that the translator cannot see may write through a holder. */
  private static boolean isOpen(Element holder) {
    if (holder.getKind() == ElementKind.PARAMETER) {
      return Symbols.isSlot((ExecutableElement) holder.getEnclosingElement());
    }
    return Symbols.isPublic(holder);
  }

  private boolean isFixed(Place place) {
    return inApp
        && place.holder instanceof Element holder
        && program.declares(holder)
        && !program.inApp(holder);
  }

  private void seedReadOnly(Element holder) {
    int innermost = Symbols.dimensions(Symbols.valueType(holder)) - 1;
    if (isTable(holder) || (isWhole && inApp && isSetStatically(holder))) {
      for (int depth = 0; depth <= innermost; depth++) {
        spreadReadOnly(new Place(holder, depth), holder);
      }
    } else if (Symbols.has(holder, Const.class)) {
      spreadReadOnly(new Place(holder, innermost), holder);
    }
  }

  /** Whether a field is constant data in flash, and no part of an object. */
  public static boolean isTable(Element holder) {
    return Symbols.isField(holder)
        && (Symbols.isStatic(holder) || Symbols.isEnum(Symbols.owner(holder)));
  }

  private void spreadReadOnly(Place place, Element cause) {
    readOnly.putIfAbsent(place, cause);
    for (Edge edge : outgoing.getOrDefault(place, List.of())) {
      if (isFixed(edge.to) && !isConst(edge.to)) {
        program.refuse(
            edge.where,
            "the library may write to " + cause(place) + "; pass an array made with new");
      } else if (!readOnly.containsKey(edge.to) && !isFixed(edge.to)) {
        spreadReadOnly(edge.to, cause);
      }
    }
  }

  private void spreadWritable(Place place) {
    if (!readOnly.containsKey(place) && !isFixed(place) && writable.add(place)) {
      spreadWritableBack(place);
    }
  }

  private void spreadWritableBack(Place place) {
    incoming.getOrDefault(place, List.of()).forEach(edge -> spreadWritable(edge.from));
  }

  private void spreadLength(Place place, Tree where) {
    if (place.depth > 0) {
      if (!isMeasured(place)) {
        spreadRowLength(place, where);
      }
    } else if (!(place.holder instanceof Element holder)
        || isTable(holder)
        || measured.contains(place)) {
      return;
    } else if (isFixed(place)) {
      if (Fields.embeddedLength(program, holder) == null) {
        program.refuse(
            where,
            "the library keeps no length for "
                + Symbols.describe(holder)
                + " in C; work the length out from its other values");
      }
    } else {
      measured.add(place);
      incoming.getOrDefault(place, List.of()).forEach(edge -> spreadLength(edge.from, edge.where));
    }
  }

  private void collect(ExecutableElement method) {
    holders.add(method);
    holders.addAll(method.getParameters());
    Tree declaration = program.declaration(method);
    for (VariableElement parameter : method.getParameters()) {
      if (Symbols.isArray(parameter.asType()) && StandIns.covers(program, method)) {
        // Its C function keeps one signature, whatever the stand-in comes to do.
        lengthReads.add(Map.entry(new Place(parameter, 0), declaration));
        if (!Symbols.has(parameter, Const.class)) {
          writes.add(Map.entry(new Place(parameter, 0), declaration));
        }
      }
    }
    for (ExecutableElement slot : program.implemented(method)) {
      connect(new Place(method, 0), new Place(slot, 0), slot.getReturnType(), declaration);
      for (int i = 0; i < slot.getParameters().size(); i++) {
        VariableElement declared = slot.getParameters().get(i);
        connect(
            new Place(declared, 0),
            new Place(method.getParameters().get(i), 0),
            declared.asType(),
            declaration);
      }
    }
    reach.trees(method).forEach(tree -> collect(tree, method));
  }

  private void collect(Tree tree, ExecutableElement method) {
    if (Syntax.target(tree) instanceof ArrayAccessTree element) {
      note(writes, element.getExpression(), tree);
    }
    if (isWhole && inApp && tree instanceof ArrayAccessTree element) {
      indexed.add(element.getExpression());
    }
    if (tree instanceof ConditionalExpressionTree
        || tree instanceof SwitchExpressionTree
        || tree instanceof TypeCastTree) {
      places((ExpressionTree) tree)
          .forEach(from -> meet(typeOf(from), program.type(tree), false, tree));
    } else if (tree instanceof BinaryTree test
        && Symbols.isArray(program.type(test.getLeftOperand()))) {
      meet(program.type(test.getLeftOperand()), program.type(test.getRightOperand()), false, tree);
    }
    if (tree instanceof VariableTree variable) {
      holders.add(program.element(variable));
      flow(variable.getInitializer(), new Place(program.element(variable), 0));
    } else if (tree instanceof AssignmentTree assignment && Symbols.isArray(program.type(tree))) {
      places(assignment.getVariable()).forEach(to -> flow(assignment.getExpression(), to));
    } else if (tree instanceof ReturnTree result) {
      flow(result.getExpression(), new Place(method, 0));
    } else if (tree instanceof NewArrayTree creation && creation.getInitializers() != null) {
      creation.getInitializers().forEach(row -> flow(row, new Place(creation, 1)));
    } else if (tree instanceof EnhancedForLoopTree loop) {
      note(lengthReads, loop.getExpression(), loop);
      Element row = program.element(loop.getVariable());
      places(loop.getExpression())
          .forEach(p -> connect(p.row(), new Place(row, 0), row.asType(), loop));
    } else if (tree instanceof MemberSelectTree select
        && select.getIdentifier().contentEquals("length")) {
      note(lengthReads, select.getExpression(), select);
    } else if (Syntax.isCall(tree)) {
      collectCall(tree, program.callee(tree), Syntax.arguments(tree));
    }
  }

  private void collectCall(
      Tree call, ExecutableElement callee, List<? extends ExpressionTree> arguments) {
    if (program.declares(callee)) {
      for (int i = 0; i < arguments.size(); i++) {
        flow(arguments.get(i), new Place(callee.getParameters().get(i), 0));
      }
    } else if (Intrinsics.writtenArgument(callee) >= 0) {
      ExpressionTree written = arguments.get(Intrinsics.writtenArgument(callee));
      note(writes, written, call);
      if (isWhole && inApp) {
        indexed.addAll(List.of(arguments.get(0), written));
      }
      if (Intrinsics.id(callee).equals(Intrinsics.COPY) && Symbols.isArray(program.type(written))) {
        TypeMirror row = Symbols.component(program.type(written));
        meet(program.type(arguments.get(0)), program.type(written), false, call);
        for (Place from : places(arguments.get(0))) {
          places(written).forEach(to -> connect(from.row(), to.row(), row, call));
        }
      } else if (Intrinsics.id(callee).equals(Intrinsics.FILL)) {
        places(written).forEach(to -> flow(arguments.get(arguments.size() - 1), to.row()));
        if (arguments.size() == 2) {
          note(lengthReads, written, call);
        }
      }
    }
  }

  private void note(List<Map.Entry<Place, Tree>> uses, ExpressionTree array, Tree where) {
    places(array).forEach(place -> uses.add(Map.entry(place, where)));
  }

  private void flow(ExpressionTree value, Place to) {
    if (value != null) {
      places(value).forEach(from -> connect(from, to, program.type(value), value));
    }
  }

  private void meet(TypeMirror from, TypeMirror to, boolean withLibrary, Tree where) {
    TypeElement one = Symbols.classOf(Symbols.base(from));
    TypeElement other = Symbols.classOf(Symbols.base(to));
    if (program.declares(one) && program.declares(other)) {
      meetings.get(inApp).add(new Meeting(one, other, withLibrary, where));
    }
  }

  private void connect(Place from, Place to, TypeMirror type, Tree where) {
    if (!Symbols.isArray(type)) {
      return;
    }
    meet(typeOf(from), typeOf(to), isFixed(from) || isFixed(to), where);
    add(new Edge(from, to, where));
    // C adds const only to the outermost level of a pointer, so rows must agree both ways.
    for (int depth = 1; depth < Symbols.dimensions(type); depth++) {
      Place fromRow = new Place(from.holder, from.depth + depth);
      Place toRow = new Place(to.holder, to.depth + depth);
      add(new Edge(fromRow, toRow, where));
      add(new Edge(toRow, fromRow, where));
    }
  }

  private void add(Edge edge) {
    if (inApp) {
      appEdges.add(edge);
    }
    outgoing.computeIfAbsent(edge.from, key -> new ArrayList<>()).add(edge);
    incoming.computeIfAbsent(edge.to, key -> new ArrayList<>()).add(edge);
  }

  private List<Place> places(ExpressionTree value) {
    List<Place> places = new ArrayList<>();
    if (program.type(value) == null || !Symbols.isArray(program.type(value))) {
      return places;
    }
    for (ExpressionTree source : Syntax.alternatives(value)) {
      if (source instanceof ArrayAccessTree element) {
        places(element.getExpression()).forEach(array -> places.add(array.row()));
      } else if (source instanceof NewArrayTree) {
        places.add(new Place(source, 0));
      } else if (source instanceof MethodInvocationTree || program.variable(source) != null) {
        places.add(new Place(program.element(source), 0));
      }
    }
    return places;
  }
}
