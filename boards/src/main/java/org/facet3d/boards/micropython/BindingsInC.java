package org.facet3d.boards.micropython;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.facet3d.importer.export.SourceText;
import org.facet3d.translator.Api;

/** Writes {@code facet_py_bindings.c}: the tables that describe the API to {@code facet_py.h}. */
final class BindingsInC {
  private final PythonApi api;
  private final List<String> lines = new ArrayList<>();
  private final Set<String> names = new TreeSet<>();

  private BindingsInC(PythonApi api) {
    this.api = api;
  }

  static String write(PythonApi api) {
    BindingsInC writer = new BindingsInC(api);
    writer.statuses();
    api.classes().forEach(writer::declare);
    api.callbacks().forEach(writer::callback);
    api.classes().forEach(writer::define);
    writer.module();
    return writer.head() + String.join("\n", writer.lines) + "\n";
  }

  /** Writes {@code facet_py_features.h}, which says which classes a build has. */
  static String features(PythonApi api) {
    StringBuilder text =
        new StringBuilder(
            "/* A build has every class, unless it defines FACET_PY_CHOSEN and names those that it"
                + " wants. */\n\n#define FACET_PY_WITH_Viewer 1\n");
    for (Api.Type type : api.classes()) {
      text.append("\n#if !defined(FACET_PY_CHOSEN) || defined(" + with(type.name()) + ")\n");
      api.withCompanions(type.name())
          .forEach(name -> text.append("#define " + with(name) + " 1\n"));
      text.append("#endif\n");
    }
    return text.toString();
  }

  private static String with(String className) {
    return "FACET_PY_WITH_" + className;
  }

  private String head() {
    StringBuilder text =
        new StringBuilder(
            """
            /* Written by `facet micropython` from the engine's Java. Edits are lost when that runs again. */

            #include "facet_py.h"

            #if FACET_PY_IS_MPY
            enum {
            """);
    names.forEach(name -> text.append("  NAME_" + name + ",\n"));
    text.append("};\n\nFACET_PY_VARIABLE uint16_t facet_py_names[" + names.size() + "];\n\n");
    text.append("static void facet_py_learn_names(void) {\n");
    names.forEach(
        name -> text.append("  facet_py_names[NAME_" + name + "] = MP_QSTR_" + name + ";\n"));
    text.append(
        "}\n#define NAME(name) NAME_##name\n#else\n#define NAME(name) MP_QSTR_##name\n#endif\n");
    return text.toString();
  }

  private String name(String name) {
    names.add(name);
    return "NAME(" + name + ")";
  }

  private void add(String... text) {
    lines.addAll(List.of(text));
  }

  private void open(Collection<String> classes) {
    String test =
        classes.stream().map(name -> "defined(" + with(name) + ")").collect(joining(" && "));
    add("#if " + (test.isEmpty() ? "1" : test));
  }

  private void statuses() {
    add("", "const char *const facet_py_statuses[] = {");
    for (Api.Field status : api.statuses()) {
      if (status.value() == null) {
        String meaning = SourceText.literal(Docstrings.inPython(status.doc().text()));
        add("  [" + status.cName() + "] = " + meaning + ",");
      }
    }
    add("};", "");
  }

  private void declare(Api.Type type) {
    add("FACET_PY_DECLARE_TYPE(" + typeOf(type) + ");");
    if (type.kind() == Api.Kind.ENUM || !api.hasObjects(type)) {
      return;
    }
    open(List.of(type.name()));
    List<Api.Field> fields = api.fields(type);
    add("static const facet_py_class " + classOf(type) + " __attribute__((unused)) = {");
    add(
        "  &"
            + typeOf(type)
            + ", "
            + (type.mayLieInFlash() ? "0" : "sizeof(" + type.cName() + ")")
            + ",");
    add(fields.isEmpty() ? "  NULL," : "  (const facet_py_parameter[]){");
    for (Api.Field field : fields) {
      Parameter value = PythonApi.field(field);
      boolean isWritable = type.kind() == Api.Kind.STRUCT && !field.isFinal();
      add(
          "    {%s, %s, %s, (const void *)offsetof(%s, %s)},"
              .formatted(
                  name(value.name()),
                  value.kind().inC(),
                  isWritable ? "FACET_PY_WRITTEN" : "0",
                  type.cName(),
                  field.cName()));
    }
    add(
        (fields.isEmpty() ? "  " : "  }, ")
            + fields.size()
            + ", "
            + (type.kind() == Api.Kind.STRUCT));
    add("};", "#endif");
  }

  private void table(Binding binding) {
    add("  (const facet_py_parameter[]){");
    for (Parameter value : binding.values()) {
      List<String> flags = new ArrayList<>();
      value.fallback().ifPresent(unused -> flags.add("FACET_PY_OPTIONAL"));
      if (value.isNullable()) {
        flags.add("FACET_PY_NULLABLE");
      }
      if (value.java() != null && value.java().isWritten()) {
        flags.add("FACET_PY_WRITTEN");
      }
      String detail =
          switch (value.kind()) {
            case OBJECT -> "&" + classOf(value.type());
            case FUNCTION -> "&py_interface_" + value.type().cName();
            case SHORTS, INTS -> "(const void *)" + value.element().inC();
            default -> "NULL";
          };
      add(
          "    {%s, %s, %s, %s},"
              .formatted(
                  name(value.name()),
                  value.kind().inC(),
                  flags.isEmpty() ? "0" : String.join(" | ", flags),
                  detail));
    }
    add("  },");
  }

  private void callback(Binding binding) {
    Api.Method method = binding.java();
    String face = binding.owner().cName();
    List<Parameter> parameters = binding.parameters();
    StringBuilder head = new StringBuilder(face + " *self");
    List<String> values = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      head.append(", " + parameters.get(i).java().cType() + " a" + i);
      values.add(
          (parameters.get(i).kind().isPointer() ? "{.pointer = a" : "{.number = a") + i + "}");
    }
    values.add("{.number = 0}");
    add("");
    open(api.classesOf(binding));
    add("static " + method.result().cType() + " py_call_back_" + face + "(" + head + ") {");
    add("  facet_py_value values[] = {" + String.join(", ", values) + "};");
    add("  facet_py_call_back(FACET_CONTEXT(self), values);");
    if (binding.result().kind() != Kind.NOTHING) {
      add("  return values[" + parameters.size() + "].number;");
    }
    add("}", "static void *py_implement_" + face + "(void *context) {");
    add("  " + face + " *face = facet_py_allocate(sizeof *face);");
    add("  face->" + method.member() + " = py_call_back_" + face + ";");
    add("  FACET_CONTEXT(face) = context;", "  return face;", "}");
    add("static const facet_py_interface py_interface_" + face + " __attribute__((unused)) = {");
    add("  py_implement_" + face + ",");
    table(binding);
    add("  " + parameters.size(), "};", "#endif");
  }

  private void method(Binding binding) {
    Api.Method method = binding.java();
    add("");
    open(api.classesOf(binding));
    add("static void run_" + method.cName() + "(facet_py_call *call, facet_py_value *values) {");
    CallInC.of(binding).forEach(statement -> add("  " + statement));
    add("}", "static const facet_py_method " + objectOf(binding) + " = {");
    String type = method.receiver().isPresent() ? "method" : "function";
    add("  {(const mp_obj_type_t *)&facet_py_" + type + "_type}, run_" + method.cName() + ",");
    table(binding);
    add(
        "  %s, %s, %d, %s"
            .formatted(
                name(binding.owner().name()),
                name(binding.name()),
                binding.parameters().size(),
                method.allocates() || method.usesInterfaces()));
    add("};");
    if (binding.isConstructor()) {
      add("static mp_obj_t " + makerOf(binding.owner()));
      add("    (const mp_obj_type_t *type, size_t n_args, size_t n_kw, const mp_obj_t *args) {");
      add("  (void)type;");
      add(
          "  return facet_py_invoke(MP_OBJ_FROM_PTR(&"
              + objectOf(binding)
              + "), n_args, n_kw, args);");
      add("}");
    }
    add("#endif");
  }

  private void define(Api.Type type) {
    add("", "/* ---- " + type.name() + " ---- */", "");
    open(List.of(type.name()));
    api.methods(type).forEach(this::method);
    List<Api.Field> constants = api.constants(type);
    for (Api.Field constant : constants) {
      if (isObject(type, constant)) {
        add(
            "static const facet_py_object py_%1$s = {{(const mp_obj_type_t *)&%2$s}, &%3$s, %1$s, false};"
                .formatted(constant.cName(), typeOf(type), classOf(type)));
      }
    }
    add("", "static const mp_rom_map_elem_t " + membersOf(type) + "[] = {");
    for (Api.Field constant : constants) {
      String value =
          (isObject(type, constant) ? "MP_ROM_PTR(&py_" : "MP_ROM_INT(") + constant.cName();
      add("  {FACET_PY_KEY(" + name(constant.name()) + "), " + value + ")},");
    }
    for (Binding binding : api.methods(type)) {
      if (!binding.isConstructor()) {
        open(api.classesOf(binding));
        add(
            "  {FACET_PY_KEY("
                + name(binding.name())
                + "), MP_ROM_PTR(&"
                + objectOf(binding)
                + ")},");
        add("#endif");
      }
    }
    add("};", "", "#if FACET_PY_IS_MPY");
    add("FACET_PY_VARIABLE mp_obj_full_type_t " + typeOf(type) + ";", "#else");
    add("static MP_DEFINE_CONST_DICT(py_dict_" + type.name() + ", " + membersOf(type) + ");");
    add(
        "MP_DEFINE_CONST_OBJ_TYPE(%s, MP_QSTR_%s, MP_TYPE_FLAG_NONE,%s%s locals_dict, &py_dict_%2$s);"
            .formatted(
                typeOf(type),
                type.name(),
                hasConstructor(type) ? " make_new, " + makerOf(type) + "," : "",
                api.fields(type).isEmpty() ? "" : " attr, facet_py_attr, print, facet_py_print,"));
    add("#endif", "#endif");
  }

  private void module() {
    add("", "#if FACET_PY_IS_MPY", "static const facet_py_blueprint facet_py_blueprints[] = {");
    for (Api.Type type : api.classes()) {
      open(List.of(type.name()));
      add(
          "  {&%s, %s, %s, %s, MP_ARRAY_SIZE(%3$s), %s},"
              .formatted(
                  typeOf(type),
                  hasConstructor(type) ? makerOf(type) : "NULL",
                  membersOf(type),
                  name(type.name()),
                  !api.fields(type).isEmpty()),
          "#endif");
    }
    add("};", "#else");
    add("static const mp_rom_map_elem_t py_globals[] = {");
    add("  {MP_ROM_QSTR(MP_QSTR___name__), MP_ROM_QSTR(MP_QSTR_facet)},");
    for (Api.Type type : api.classes()) {
      open(List.of(type.name()));
      add(
          "  {MP_ROM_QSTR(MP_QSTR_" + type.name() + "), MP_ROM_PTR(&" + typeOf(type) + ")},",
          "#endif");
    }
    add("};", "static MP_DEFINE_CONST_DICT(py_module_dict, py_globals);");
    add(
        "const mp_obj_module_t facet_py_module = {{&mp_type_module}, (mp_obj_dict_t"
            + " *)&py_module_dict};");
    add("MP_REGISTER_MODULE(MP_QSTR_facet, facet_py_module);", "#endif");
  }

  private boolean hasConstructor(Api.Type type) {
    return api.methods(type).stream().anyMatch(Binding::isConstructor);
  }

  private static boolean isObject(Api.Type type, Api.Field constant) {
    return type.kind() != Api.Kind.ENUM && constant.value() == null;
  }

  private static String typeOf(Api.Type type) {
    return "facet_py_type_" + type.name();
  }

  private static String classOf(Api.Type type) {
    return "py_class_" + type.name();
  }

  private static String membersOf(Api.Type type) {
    return "py_members_" + type.name();
  }

  private static String makerOf(Api.Type type) {
    return "py_make_" + type.name();
  }

  private static String objectOf(Binding binding) {
    return "py_" + binding.java().cName();
  }
}
