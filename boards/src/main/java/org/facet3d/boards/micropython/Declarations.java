package org.facet3d.boards.micropython;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.facet3d.translator.Api;

/** The API as Python declares and describes it, for the stubs and the reference. */
public final class Declarations {
  /**
   * A class or one of its members.
   *
   * @param code its lines, without a closing colon
   * @param paragraphs its Javadoc in Python's names and units, as plain text
   */
  public record Declaration(String code, List<String> paragraphs) {}

  private final PythonApi api;

  /** Those of the part of an API that Python gets. */
  public Declarations(Api api) {
    this(new PythonApi(api));
  }

  Declarations(PythonApi api) {
    this.api = api;
  }

  /** A class or an enum, if Python has it. */
  public Optional<Declaration> of(Api.Type type) {
    return api.classes().contains(type)
        ? Optional.of(new Declaration("class " + type.name(), Docstrings.of(type.doc())))
        : Optional.empty();
  }

  /** A constant or a field, if Python has it. */
  public Optional<Declaration> of(Api.Type type, Api.Field field) {
    String code;
    if (of(type).isEmpty()) {
      return Optional.empty();
    } else if (api.constants(type).contains(field)) {
      boolean isNumber = type.kind() == Api.Kind.ENUM || field.value() != null;
      code = field.name() + ": " + (isNumber ? "int" : type.name());
    } else if (api.fields(type).contains(field)) {
      Parameter value = PythonApi.field(field);
      code = value.name() + ": " + annotation(value);
    } else {
      return Optional.empty();
    }
    return Optional.of(new Declaration(code, Docstrings.of(field.doc())));
  }

  /** A method, if Python has it. */
  public Optional<Declaration> of(Api.Type type, Api.Method method) {
    return of(type)
        .flatMap(
            unused -> api.methods(type).stream().filter(it -> it.java().equals(method)).findFirst())
        .map(binding -> new Declaration(signature(binding), paragraphs(binding)));
  }

  private String signature(Binding binding) {
    List<String> parameters =
        new ArrayList<>(binding.parameters().stream().map(this::parameter).toList());
    if (binding.isConstructor()) {
      parameters.add(0, "self");
      return "def __init__(" + String.join(", ", parameters) + ") -> None";
    }
    boolean isStatic = binding.java().receiver().isEmpty();
    if (!isStatic) {
      parameters.set(0, "self");
    }
    boolean mayGiveNone =
        binding.result().kind().isPointer() && binding.java().doc().mentionsNull();
    return (isStatic ? "@staticmethod\n" : "")
        + "def %s(%s) -> %s"
            .formatted(binding.name(), String.join(", ", parameters), annotation(binding.result()))
        + (mayGiveNone ? " | None" : "");
  }

  private static List<String> paragraphs(Binding binding) {
    List<String> paragraphs = new ArrayList<>(Docstrings.of(binding.java().doc()));
    if (binding.result().kind() == Kind.STATUS) {
      paragraphs.removeIf(paragraph -> paragraph.startsWith("Returns "));
      paragraphs.add("Raises ValueError if a model cannot be used.");
    }
    binding
        .refusal()
        .ifPresent(
            cause ->
                paragraphs.replaceAll(
                    p ->
                        p.replaceFirst("returns False if [^.]*", "raises ValueError if " + cause)));
    return paragraphs;
  }

  private String parameter(Parameter parameter) {
    String fallback = parameter.fallback().map(value -> " = " + value.inPython()).orElse("");
    boolean takesNone = parameter.isNullable() || fallback.endsWith("None");
    return parameter.name()
        + ": "
        + annotation(parameter)
        + (takesNone ? " | None" : "")
        + fallback;
  }

  private String annotation(Parameter value) {
    if (value.kind() == Kind.FUNCTION) {
      Binding callback = api.callback(value.type());
      return "Callable[[%s], %s]"
          .formatted(
              callback.parameters().stream().map(this::annotation).collect(joining(", ")),
              annotation(callback.result()));
    }
    return value.kind() == Kind.OBJECT ? value.type().name() : value.kind().annotation;
  }
}
