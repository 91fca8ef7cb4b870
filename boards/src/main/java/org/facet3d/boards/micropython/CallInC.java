package org.facet3d.boards.micropython;

import java.util.ArrayList;
import java.util.List;
import org.facet3d.importer.export.SourceText;
import org.facet3d.translator.Api;

/** Writes the statements that check a method's converted arguments, and call the engine. */
final class CallInC {
  private static final String SIZES = "capacity|width|height|rows|columns|\\w+_(count|bytes)";

  private final Binding binding;
  private final List<String> statements = new ArrayList<>();
  private final List<String> arguments = new ArrayList<>();

  private CallInC(Binding binding) {
    this.binding = binding;
  }

  /** The statements, which see {@code call} and {@code values}. */
  static List<String> of(Binding binding) {
    CallInC writer = new CallInC(binding);
    writer.statements.add("(void)call, (void)values;");
    for (int i = 0; i < binding.parameters().size(); i++) {
      if (binding.parameters().get(i).java() != null) {
        writer.pass(binding.parameters().get(i), i);
      }
    }
    writer.call();
    return writer.statements;
  }

  private void pass(Parameter parameter, int place) {
    String value = "values[" + place + "]";
    if (place == 0 && binding.java().receiver().isPresent()) {
      statements.add(parameter.java().cType() + "self = values[0].pointer;");
      arguments.add("self");
    } else if (parameter.kind() == Kind.DISPLAY) {
      arguments.add("facet_py_display(call, &" + value + ")");
    } else if (parameter.kind().isPointer()) {
      arguments.add(value + ".pointer");
      if (parameter.itemSize() > 1) {
        statements.add(
            "facet_py_check_groups(call, %d, %d);".formatted(place, parameter.itemSize()));
        arguments.add(value + ".number / " + parameter.itemSize());
      } else if (parameter.itemSize() == 1) {
        arguments.add(value + ".number");
      }
    } else if (parameter.name().equals("options") && binding.placeOf("high_byte_first") > place) {
      arguments.add("facet_py_options(" + Conveniences.choices(binding) + ")");
    } else {
      check(parameter, place);
      parameter
          .fallback()
          .filter(fallback -> !fallback.inC().equals("0"))
          .ifPresent(
              fallback ->
                  statements.add(
                      "%1$s.number = %1$s.is_given ? %1$s.number : (%2$s);"
                          .formatted(value, fallback.inC())));
      arguments.add("(" + parameter.java().cType() + ")" + value + ".number");
    }
  }

  private void check(Parameter parameter, int place) {
    Api.Value java = parameter.java();
    boolean isSize =
        binding.java().allocates()
            && (parameter.kind() == Kind.INTEGER || parameter.kind() == Kind.ROUNDED);
    if (parameter.isEnum()) {
      long count =
          parameter.type().constants().stream().filter(c -> c.type().equals(java.type())).count();
      checkRange(place, 0, count - 1);
    } else if (java.count().isPresent()) {
      boolean hasNone =
          binding.owner().constants().stream()
              .anyMatch(c -> c.name().equals("NONE") && Integer.valueOf(-1).equals(c.value()));
      statements.add(
          "facet_py_check_index(call, %d, %d, %s);"
              .formatted(place, hasNone && !java.isUntestedIndex() ? -1 : 0, java.count().get()));
    } else if (isSize && java.bounds().isPresent()) {
      checkRange(place, java.bounds().get().min(), java.bounds().get().max());
    } else if (isSize && parameter.name().matches(SIZES)) {
      checkRange(place, 0, Integer.MAX_VALUE);
    }
  }

  private void checkRange(int place, long min, long max) {
    statements.add("facet_py_check_range(call, %d, %d, %d);".formatted(place, min, max));
  }

  private void call() {
    Api.Method method = binding.java();
    if (method.allocates()) {
      arguments.add(method.receiver().isPresent() ? 1 : 0, "&call->arena");
    }
    String call = method.cName() + "(" + String.join(", ", arguments) + ")";
    String result = "values[" + binding.parameters().size() + "]";
    Kind kind = binding.result().kind();
    if (method.isConstructor()) {
      statements.add(method.result().cType() + "made = " + result + ".pointer = " + call + ";");
      statements.add("if (made == NULL) return;");
      binding.owner().fields().forEach(this::setField);
    } else if (kind.isPointer()) {
      statements.add(result + ".pointer = (void *)" + call + ";");
    } else {
      statements.add((kind == Kind.NOTHING ? "" : result + ".number = (int32_t)") + call + ";");
    }
    statements.addAll(Conveniences.afterwards(binding));
    binding
        .refusal()
        .ifPresent(
            cause ->
                statements.add(
                    "if (!%s.number) facet_py_raise(call, MP_QSTR_ValueError, \"%%s\", %s);"
                        .formatted(result, SourceText.literal(cause))));
  }

  private void setField(Api.Field field) {
    int place = binding.placeOf(PythonApi.identifier(field.name()));
    if (place >= 0 && binding.java().parameters().isEmpty()) {
      statements.add(
          "if (values[%1$d].is_given) made->%2$s = values[%1$d].number;"
              .formatted(place, field.cName()));
    }
  }
}
