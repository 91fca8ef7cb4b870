package org.facet3d.boards.micropython;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.facet3d.translator.Api;

/**
 * The part of the engine's API that Python gets. A method whose arguments the boundary could not
 * check is left out, with the reason, so that nothing new in Java can break the module.
 */
final class PythonApi {
  /** {@code FACET_PY_MAX_PARAMETERS}, less the two that a renderer gains. */
  private static final int MAX_PARAMETERS = 12;

  private static final String DISPLAY = "org.facet3d.engine.Display";
  private static final String STATUS = "org.facet3d.engine.AssetStatus";

  /** Public API whose job MicroPython does itself: running programs, drivers and arithmetic. */
  private static final String NOT_FOR_PYTHON =
      "org\\.facet3d\\.((app|panel|display|fidget)\\..*|math\\.(Fixed|RandomSource))";

  /** By an array's type and the next parameter: how many elements that counts as one. */
  private static final Map<String, Integer> ITEM_SIZES =
      Map.of("byte[] length", 1, "int[] corners", 2);

  private static final Set<String> KEYWORDS =
      Set.of(
          ("and as async await def del elif except from global in is lambda nonlocal not or pass"
                  + " raise with yield")
              .split(" "));

  /** A reason why Python cannot have a method. */
  private static final class Unbound extends Exception {
    private static final long serialVersionUID = 1;

    Unbound(String reason) {
      super(reason);
    }
  }

  private final Api api;
  private final Map<String, Api.Type> classes = new LinkedHashMap<>();
  private final Map<String, List<Binding>> bindings = new LinkedHashMap<>();
  private final Map<String, Binding> callbacks = new LinkedHashMap<>();
  private final List<String> omissions = new ArrayList<>();

  PythonApi(Api api) {
    this.api = api;
    for (Api.Type type : api.types()) {
      // An adapter or a driver trusts the sizes that it is sent.
      if (!type.qualifiedName().matches(NOT_FOR_PYTHON)
          && !type.qualifiedName().equals(STATUS)
          && !type.interfaces().contains(DISPLAY)
          && type.kind() != Api.Kind.INTERFACE) {
        classes.putIfAbsent(type.name(), type);
      }
    }
    for (Api.Type type : classes.values()) {
      List<Binding> methods = new ArrayList<>();
      for (Api.Method method : type.methods()) {
        try {
          methods.add(bind(type, method));
        } catch (Unbound e) {
          omissions.add(type.name() + "." + nameOf(type, method) + ": " + e.getMessage());
        }
      }
      bindings.put(type.name(), methods);
    }
  }

  /** The classes and enums. */
  Collection<Api.Type> classes() {
    return classes.values();
  }

  List<Binding> methods(Api.Type type) {
    return bindings.get(type.name());
  }

  /** The one method of an interface that a Python function can stand for. */
  Binding callback(Api.Type face) {
    return callbacks.get(face.qualifiedName());
  }

  Collection<Binding> callbacks() {
    return callbacks.values();
  }

  /** Each method that is left out, with the reason. */
  List<String> omissions() {
    return omissions;
  }

  /** The constants of {@code AssetStatus}, which become exceptions. */
  List<Api.Field> statuses() {
    return api.find(STATUS).orElseThrow().constants();
  }

  /** Whether Python can come to hold an object of a class. */
  boolean hasObjects(Api.Type type) {
    return constants(type).stream().anyMatch(constant -> constant.value() == null)
        || Stream.concat(bindings.values().stream().flatMap(List::stream), callbacks().stream())
            .anyMatch(binding -> classesOf(binding).contains(type.name()));
  }

  /** The public numbers in a class's objects. */
  List<Api.Field> fields(Api.Type type) {
    return type.fields().stream()
        .filter(field -> type.kind() != Api.Kind.ENUM && field.type().matches("int|boolean"))
        .toList();
  }

  /** An enum's constants, small numbers with no unit, and objects of the class itself. */
  List<Api.Field> constants(Api.Type type) {
    return type.constants().stream()
        .filter(
            constant ->
                constant.type().equals(type.qualifiedName())
                    || (constant.value() instanceof Integer number
                        && Math.abs((long) number) < 1 << 30
                        && Units.isPlain(constant)))
        .toList();
  }

  /** The classes that must be in a build for a method to be there. */
  Set<String> classesOf(Binding binding) {
    Set<String> names = new LinkedHashSet<>();
    for (Parameter value : binding.values()) {
      if (value.kind() == Kind.FUNCTION) {
        names.addAll(classesOf(callback(value.type())));
      } else if (value.kind() == Kind.OBJECT) {
        names.add(value.type().name());
      }
    }
    return names;
  }

  /** A class, and those that it is no use without: what it is made from, gives, and is told in. */
  Set<String> withCompanions(String name) {
    Set<String> found = new LinkedHashSet<>();
    addWithCompanions(name, found);
    return found;
  }

  private void addWithCompanions(String name, Set<String> found) {
    if (!classes.containsKey(name) || !found.add(name)) {
      return;
    }
    for (Binding binding : bindings.get(name)) {
      for (Parameter value : binding.values()) {
        boolean isEssential = binding.isConstructor() || value.equals(binding.result());
        if (value.kind() == Kind.FUNCTION && isEssential) {
          classesOf(callback(value.type())).forEach(lent -> addWithCompanions(lent, found));
        } else if (value.type() != null && (isEssential || value.type().kind() != Api.Kind.CLASS)) {
          addWithCompanions(value.type().name(), found);
        }
      }
    }
  }

  static String identifier(String javaName) {
    String name = Api.snake(javaName);
    return KEYWORDS.contains(name) ? name + "_" : name;
  }

  /** C's name without the class's, so that overloads are told apart in the same way. */
  private static String nameOf(Api.Type type, Api.Method method) {
    String name = identifier(method.cName().substring(type.cName().length() + 1));
    return method.isConstructor() && name.equals("new") ? type.name() : name;
  }

  private Binding bind(Api.Type type, Api.Method method) throws Unbound {
    if (type.kind() == Api.Kind.ENUM) {
      throw new Unbound("an enum's constants are plain numbers");
    }
    List<Parameter> parameters = new ArrayList<>();
    method
        .receiver()
        .filter(self -> type.kind() != Api.Kind.INTERFACE)
        .ifPresent(self -> parameters.add(simple("self", Kind.OBJECT, type, self)));
    List<Api.Value> declared = method.parameters();
    for (int i = 0; i < declared.size(); i++) {
      Api.Value value = declared.get(i);
      if (value.type().endsWith("[]")) {
        String next = i + 1 < declared.size() ? declared.get(i + 1).name() : "";
        int itemSize =
            value.hasLength() ? 1 : ITEM_SIZES.getOrDefault(value.type() + " " + next, 0);
        parameters.add(array(value, itemSize));
        i += value.hasLength() ? 0 : 1;
      } else {
        parameters.add(parameter(method, value));
      }
    }
    if (method.isConstructor() && declared.isEmpty() && type.kind() == Api.Kind.STRUCT) {
      fields(type).stream()
          .filter(field -> !field.isFinal())
          .forEach(field -> parameters.add(field(field).withFallback(Conveniences.AS_MADE)));
    }
    if (parameters.size() > MAX_PARAMETERS) {
      throw new Unbound("it has over " + MAX_PARAMETERS + " parameters");
    }
    return new Binding(
        type,
        method,
        nameOf(type, method),
        Conveniences.complete(type, method, parameters),
        result(method));
  }

  static Parameter field(Api.Field field) {
    Kind kind = field.type().equals("boolean") ? Kind.BOOL : Units.of(field.quantity());
    return simple(identifier(field.name()), kind, null, null);
  }

  private static Parameter simple(String name, Kind kind, Api.Type type, Api.Value java) {
    return new Parameter(name, kind, type, null, java, 0, false, Optional.empty());
  }

  private Parameter parameter(Api.Method method, Api.Value value) throws Unbound {
    String name = identifier(value.name());
    if (value.isUntestedIndex() && value.count().isEmpty()) {
      throw new Unbound(name + " is an index that nothing checks");
    } else if (value.type().equals("int")) {
      return simple(name, Units.ofParameter(value), null, value);
    } else if (value.type().equals(DISPLAY)) {
      return simple(name, Kind.DISPLAY, null, value);
    }
    Api.Type type = api.find(value.type()).orElse(null);
    Kind kind = type != null && isCallback(type) ? Kind.FUNCTION : kindOf(value);
    boolean isNullable =
        kind.isPointer()
            && method.parameters().size() == 1
            && method.name().startsWith("set")
            && method.result().type().equals("void")
            && method.doc().mentionsNull();
    return new Parameter(name, kind, type, null, value, 0, isNullable, Optional.empty());
  }

  private static Parameter array(Api.Value value, int itemSize) throws Unbound {
    String name = identifier(value.name());
    if (value.isWritten()) {
      throw new Unbound(name + " is an array that it writes to");
    } else if (itemSize == 0) {
      throw new Unbound(name + " is an array whose length it does not check");
    }
    Kind kind =
        switch (value.type()) {
          case "byte[]" -> Kind.BYTES;
          case "short[]", "char[]" -> Kind.SHORTS;
          case "int[]" -> Kind.INTS;
          default -> throw new Unbound(name + " is a " + value.type());
        };
    Kind element = kind == Kind.INTS ? Units.ofParameter(value) : Kind.INTEGER;
    return new Parameter(name, kind, null, element, value, itemSize, false, Optional.empty());
  }

  private Parameter result(Api.Method method) throws Unbound {
    Api.Value value = method.result();
    Kind kind =
        switch (value.type()) {
          case "void" -> Kind.NOTHING;
          case "int" -> Units.of(value.quantity());
          case "char" -> Kind.INTEGER;
          case STATUS -> Kind.STATUS;
          default -> kindOf(value);
        };
    return simple("result", kind, kind == Kind.STATUS ? null : typeOf(value), value);
  }

  /** The kind of what means the same as a parameter and as a result. */
  private Kind kindOf(Api.Value value) throws Unbound {
    Api.Type type = typeOf(value);
    if (type != null) {
      return type.kind() == Api.Kind.ENUM ? Kind.INTEGER : Kind.OBJECT;
    }
    return switch (value.type()) {
      case "boolean" -> Kind.BOOL;
      case "char" -> Kind.CHARACTER;
      case "java.lang.String" -> Kind.TEXT;
      default -> throw new Unbound("Python has no " + value.type().replaceFirst(".*\\.", ""));
    };
  }

  private Api.Type typeOf(Api.Value value) {
    return classes.values().stream()
        .filter(type -> type.qualifiedName().equals(value.type()))
        .findFirst()
        .orElse(null);
  }

  /** Whether a type is an interface with one method, of numbers and objects that can be lent. */
  private boolean isCallback(Api.Type type) throws Unbound {
    List<Api.Method> methods = type.methods().stream().filter(Api.Method::isAbstract).toList();
    if (type.kind() != Api.Kind.INTERFACE
        || methods.size() != 1
        || methods.get(0).allocates()
        || methods.get(0).parameters().stream()
            .anyMatch(p -> typeOf(p) == null && !p.type().matches("int|boolean"))) {
      return false;
    }
    Binding binding = bind(type, methods.get(0));
    Parameter result = binding.result();
    if (result.kind().isPointer() || result.kind() == Kind.STATUS || result.isEnum()) {
      return false;
    }
    callbacks.put(type.qualifiedName(), binding);
    return true;
  }
}
