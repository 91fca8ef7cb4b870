package org.facet3d.translator;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Writes what static initialisers made, as macros and const data. */
final class Tables {
  private final Analysis analysis;
  private final Program program;
  private final Names names;
  private final StaticValues values;

  /** The C names of the arrays and objects written so far, in the file that is being written. */
  private final IdentityHashMap<Object, String> written = new IdentityHashMap<>();

  /** The C names of constants that any file can see. */
  private final IdentityHashMap<Object, String> shared = new IdentityHashMap<>();

  Tables(Analysis analysis, StaticValues values) {
    this.analysis = analysis;
    this.values = values;
    program = analysis.program();
    names = analysis.names();
  }

  /** Whether a constant is a macro or an enumerator in C, as opposed to an array. */
  static boolean isMacro(VariableElement field) {
    return field.getConstantValue() != null
        || (Symbols.isStatic(field) && !Symbols.isArray(field.asType()));
  }

  static boolean isConstant(VariableElement field) {
    return (ArrayFlow.isTable(field) || field.getConstantValue() != null)
        && field.getKind() != ElementKind.ENUM_CONSTANT;
  }

  private Object value(VariableElement field) {
    return values.of(field, null);
  }

  /** The macros and declarations through which code sees a constant. */
  void declare(VariableElement field, Code code) {
    String name = names.of(field);
    TypeMirror type = field.asType();
    boolean isShared = analysis.linkage().isShared(field);
    if (!Symbols.isStatic(field) && field.getConstantValue() == null) {
      code.line("extern " + CTypes.declare(column(type), name) + "[];");
      if (Symbols.isArray(type)) {
        code.line("extern const int32_t " + name + "_lengths[];");
      }
    } else if (!Symbols.isObjectOrArray(type) || value(field) == null) {
      code.line(
          "#define " + name + " " + scalar(value(field), type, field, spelling(field)).primary());
      if (Symbols.isArray(type)) {
        code.line("#define " + names.length(field) + " 0");
      }
    } else if (Symbols.isArray(type)) {
      code.line("#define " + names.length(field) + " " + Array.getLength(value(field)));
      if (isShared) {
        code.line(
            "extern "
                + CTypes.declare(analysis.types().element(type, depth -> true), name)
                + "[];");
        shared.putIfAbsent(value(field), name);
      }
    } else {
      String struct = names.of(Symbols.classOf(type));
      code.line("extern const " + struct + " " + objectName(field) + ";");
      code.line("#define " + name + " ((" + struct + " *)&" + objectName(field) + ")");
    }
  }

  private String objectName(VariableElement field) {
    return names.of(Symbols.owner(field))
        + "_"
        + Identifiers.snake(field.getSimpleName())
        + "_value";
  }

  private String spelling(VariableElement field) {
    ExpressionTree first = program.initializer(field);
    return first instanceof LiteralTree ? program.text(first) : "";
  }

  /** The element type of the table that holds one field of each constant of an enum. */
  private String column(TypeMirror type) {
    return CTypes.constant(analysis.types().of(type, depth -> true));
  }

  /** Forgets the data of the last file, which the next cannot name. */
  void startFile() {
    written.clear();
  }

  /** The data of a constant, if it has any. */
  void define(VariableElement field, Code code) {
    TypeMirror type = field.asType();
    String name = names.of(field);
    if (!Symbols.isStatic(field) && field.getConstantValue() == null) {
      List<Object> cells =
          Symbols.enumConstants(Symbols.owner(field)).stream()
              .map(c -> values.of(field, value(c)))
              .toList();
      List<String> items = cells.stream().map(cell -> item(cell, type, field, code)).toList();
      list(CTypes.declare(column(type), name) + "[]", items, code);
      if (Symbols.isArray(type)) {
        list(
            "const int32_t " + name + "_lengths[]",
            cells.stream().map(Tables::length).toList(),
            code);
      }
    } else if (Symbols.isArray(type) && value(field) != null) {
      array(value(field), type, name, analysis.linkage().isShared(field), field, code);
    } else if (Symbols.isObjectOrArray(type) && value(field) != null) {
      object(value(field), Symbols.classOf(type), objectName(field), true, field, code);
    }
  }

  private static String length(Object array) {
    return array == null ? "0" : Integer.toString(Array.getLength(array));
  }

  private void array(
      Object array,
      TypeMirror type,
      String name,
      boolean isExtern,
      VariableElement field,
      Code code) {
    written.putIfAbsent(array, name);
    boolean isBytes = array instanceof byte[];
    List<String> items = items(array, type, field, code);
    String declaration = CTypes.declare(analysis.types().element(type, depth -> true), name) + "[]";
    list(
        (isExtern ? "" : "static ")
            + declaration
            + (isBytes ? " " + names.macro("word_aligned") : ""),
        items,
        code);
  }

  private List<String> items(Object array, TypeMirror type, VariableElement field, Code code) {
    return IntStream.range(0, Array.getLength(array))
        .mapToObj(
            i ->
                array instanceof byte[] bytes
                    ? Integer.toString(bytes[i] & 0xFF)
                    : item(Array.get(array, i), Symbols.component(type), field, code))
        .toList();
  }

  private void object(
      Object object,
      TypeElement type,
      String name,
      boolean isExtern,
      VariableElement field,
      Code code) {
    written.putIfAbsent(object, name);
    List<String> items = new ArrayList<>();
    for (VariableElement member : Layouts.storedFields(type)) {
      Object value = values.of(member, object);
      boolean isInside = Layouts.embeddedLength(program, member) != null;
      String item =
          isInside
              ? "{" + String.join(", ", items(value, member.asType(), field, code)) + "}"
              : item(value, member.asType(), field, code);
      items.add("." + names.of(member) + " = " + item);
      if (analysis.arrays().hasLength(member) && !isInside) {
        items.add("." + names.length(member) + " = " + length(value));
      }
    }
    list((isExtern ? "" : "static ") + "const " + names.of(type) + " " + name, items, code);
  }

  /** One value inside a table. What it points to is written first. */
  private String item(Object value, TypeMirror type, VariableElement field, Code code) {
    if (value == null || !Symbols.isObjectOrArray(type)) {
      return scalar(value, type, field, "").code();
    }
    TypeElement struct = Symbols.classOf(type);
    String name = written.getOrDefault(value, shared.get(value));
    if (name == null) {
      name = names.fresh(names.of(field).toLowerCase(Locale.ROOT) + "_part");
      if (struct == null) {
        array(value, type, name, false, field, code);
      } else {
        object(value, struct, name, false, field, code);
      }
    }
    return struct == null ? name : "(" + names.of(struct) + " *)&" + name;
  }

  private Expr scalar(Object value, TypeMirror type, VariableElement field, String spelling) {
    if (!Literals.fitsC(value)) {
      throw program.refuseNow(field, Literals.BAD_TEXT);
    }
    if (Symbols.isEnum(type)) {
      if (value == null) {
        throw program.refuseNow(field, "an enum is never null in C; add a constant, such as NONE");
      }
      return Expr.of(
          names.of(Symbols.enumConstants(Symbols.classOf(type)).get(((Enum<?>) value).ordinal())));
    }
    return Literals.of(Constants.narrow(value, type.getKind()), type.getKind(), spelling)
        .signed(type.getKind() == TypeKind.LONG);
  }

  /** A definition with values in braces, as many to a line as fit. */
  static void list(String declaration, List<String> items, Code code) {
    String oneLine =
        declaration + " = {" + (items.isEmpty() ? "0" : String.join(", ", items)) + "};";
    if (oneLine.length() <= Code.WIDTH || items.isEmpty()) {
      code.line(oneLine);
      return;
    }
    code.open(declaration + " =");
    StringBuilder line = new StringBuilder();
    for (String item : items) {
      if (!line.isEmpty() && line.length() + item.length() + 4 > Code.WIDTH) {
        code.line(line.toString().strip());
        line.setLength(0);
      }
      line.append(item).append(", ");
    }
    code.line(line.toString().strip()).close(";");
  }
}
