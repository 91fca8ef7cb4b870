package org.facet3d.boards.micropython;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.facet3d.translator.Api;

/**
 * A method as Python sees it.
 *
 * @param name its name, which for the first constructor is its class's
 * @param parameters with the receiver first, if there is one
 */
record Binding(
    Api.Type owner, Api.Method java, String name, List<Parameter> parameters, Parameter result) {
  private static final Pattern FULL =
      Pattern.compile("returns false if (.*?)(?: or [\\w ]+ is null)?\\.");

  /** Whether Python reaches it by calling the class. */
  boolean isConstructor() {
    return name.equals(owner.name());
  }

  /** Why it fails, if it adds something and says with its result whether there was room. */
  Optional<String> refusal() {
    if (!name.startsWith("add") || result.kind() != Kind.BOOL) {
      return Optional.empty();
    }
    return FULL.matcher(java.doc().text())
        .results()
        .map(cause -> Docstrings.inPython(cause.group(1)))
        .findFirst();
  }

  /** The parameters, and then the result. */
  List<Parameter> values() {
    return Stream.concat(parameters.stream(), Stream.of(result)).toList();
  }

  /** The place of the parameter with a name, or -1. */
  int placeOf(String parameter) {
    return parameters.stream().map(Parameter::name).toList().indexOf(parameter);
  }
}
