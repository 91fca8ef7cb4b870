package org.facet3d.translator;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.facet3d.device.Raw;

/** Puts javac's messages on one line, and adds the remedy for a name that it cannot find. */
final class CompilerMessages {
  private static final Pattern UNKNOWN_NAME =
      Pattern.compile(
          "cannot find symbol; symbol: (?:class|variable) (\\w+).*|package (\\w+) does not exist");
  private static final Pattern UNKNOWN_METHOD =
      Pattern.compile("cannot find symbol; symbol: method (\\w+)\\(.*; location: .* ([\\w.]+)");

  /** The letters in a row that two names must share to be taken for each other. */
  private static final int SHARED_LETTERS = 4;

  private final List<String> libraryClasses;

  /** Takes the binary names of the classes that sources can import without compiling them. */
  CompilerMessages(List<String> libraryClasses) {
    this.libraryClasses = libraryClasses;
  }

  String explain(String javacMessage) {
    String message =
        javacMessage
            .lines()
            .map(line -> line.strip().replaceAll(" +", " ").replaceFirst(";$", ""))
            .collect(Collectors.joining("; "));
    Matcher name = UNKNOWN_NAME.matcher(message);
    Matcher method = UNKNOWN_METHOD.matcher(message);
    if (name.matches()) {
      return missingImport(name.group(name.group(1) == null ? 2 : 1)).orElse(message);
    }
    return method.matches() && libraryClasses.contains(method.group(2))
        ? missingMethod(load(method.group(2)), method.group(1))
        : message;
  }

  private Optional<String> missingImport(String name) {
    String imports =
        libraryClasses.stream()
            .filter(type -> type.endsWith("." + name))
            .filter(type -> Modifier.isPublic(load(type).getModifiers()))
            .sorted()
            .map(type -> "\"import " + type + ";\"")
            .collect(Collectors.joining(" or "));
    return imports.isEmpty()
        ? Optional.empty()
        : Optional.of(name + " is not imported; put " + imports + " at the top");
  }

  private static String missingMethod(Class<?> type, String wanted) {
    List<String> names =
        Stream.of(type.getMethods())
            .filter(it -> it.getDeclaringClass() == type)
            .map(Method::getName)
            .distinct()
            .sorted()
            .toList();
    int most = names.stream().mapToInt(name -> sharedLetters(name, wanted)).max().orElse(0);
    String nearest =
        names.stream()
            .filter(name -> sharedLetters(name, wanted) == most)
            .collect(Collectors.joining(" or "));
    return type.getSimpleName()
        + " has no method "
        + wanted
        + (most < SHARED_LETTERS
            ? "; it has " + String.join(", ", names)
            : "; did you mean " + nearest + "?");
  }

  /** The length of the longest run of letters in both names, whatever their case. */
  private static int sharedLetters(String name, String other) {
    String whole = name.toLowerCase(Locale.ROOT);
    String parts = other.toLowerCase(Locale.ROOT);
    int longest = 0;
    for (int from = 0; from < parts.length(); from++) {
      while (from + longest < parts.length()
          && whole.contains(parts.substring(from, from + longest + 1))) {
        longest++;
      }
    }
    return longest;
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name, false, Raw.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
