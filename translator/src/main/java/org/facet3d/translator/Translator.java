package org.facet3d.translator;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.facet3d.device.Const;

/**
 * Translates device Java to C99.
 *
 * <p>Static initialisers are run on this JVM to compute tables, so translate only code that you
 * would run.
 */
public final class Translator {
  private Translator() {}

  /**
   * Translates a library to {@code PREFIX.h}, which is its public header, and files whose names
   * start with {@code PREFIX_}.
   *
   * @throws RefusalException if a source is not device Java
   */
  public static Translation translate(Library library) {
    return run(library, library.prefix(), library.guide(), List.of());
  }

  /**
   * Translates an app, to be compiled with the files that {@link #translate} gives for its library.
   * Its header {@code PREFIX.h} declares its public classes, and any top-level class that
   * implements an interface.
   *
   * @param prefix starts the app's C names and file names; not the library's
   * @throws RefusalException if a source is not device Java
   */
  public static Translation translateApp(Library library, String prefix, List<Source> app) {
    Library.requirePrefix(prefix);
    if (prefix.equals(library.prefix())) {
      throw new IllegalArgumentException("the app and its library both have the prefix " + prefix);
    }
    return run(library, prefix, "An app, translated from device Java.", app);
  }

  /**
   * Compiles sources in memory and loads them, to run on this JVM. They see the classes that lie
   * beside the device annotations. A loop that does not end throws an {@link AssertionError}.
   *
   * @throws RefusalException if a source is not Java
   */
  public static ClassLoader load(List<Source> sources) {
    return Javac.load(WatchedLoops.of(sources));
  }

  private static Translation run(Library library, String prefix, String guide, List<Source> app) {
    try (Javac javac = new Javac(library.with(app))) {
      Program program = new Program(javac, app);
      Analysis analysis = Analysis.of(program, library, prefix);
      boolean isApp = !prefix.equals(library.prefix());
      List<TypeElement> types =
          analysis.reach().types().stream().filter(t -> program.inApp(t) == isApp).toList();
      Unit unit =
          new Unit(prefix, library.prefix(), guide, types, analysis.reach().typesWithObjects());
      Tables tables = new Tables(analysis, new StaticValues(program, library, app));
      Map<String, String> files = write(analysis, unit, tables);
      program.stopOnRefusals();
      return new Translation(Collections.unmodifiableMap(files), sizes(analysis));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, String> write(Analysis analysis, Unit unit, Tables tables) {
    Map<String, String> files = new TreeMap<>();
    Headers headers = new Headers(analysis, unit, tables);
    files.put(unit.prefix() + ".h", headers.publicHeader());
    files.put(unit.prefix() + "_internal.h", headers.internalHeader());
    if (!unit.isApp()) {
      files.putAll(RuntimeFiles.whole(unit.prefix()));
    }
    for (TypeElement top : unit.types().stream().map(Symbols::topLevel).distinct().toList()) {
      String text = new ClassFile(analysis, unit, tables).write(top);
      if (text != null) {
        files.put(analysis.names().file(top) + ".c", text);
      }
    }
    return files;
  }

  private static ArenaSizes sizes(Analysis analysis) {
    Program program = analysis.program();
    Map<String, ArenaSizes.Shape> shapes = new TreeMap<>();
    for (TypeElement type : analysis.reach().types()) {
      if (!Symbols.isEnum(type) && !Symbols.isInterface(type)) {
        shapes.put(
            program.binaryName(type),
            new ArenaSizes.Shape(
                new Layouts(analysis).size(type),
                fieldNames(type, field -> Layouts.embeddedLength(program, field) != null),
                fieldNames(type, field -> Symbols.has(field, Const.class))));
      }
    }
    return new ArenaSizes(shapes);
  }

  private static List<String> fieldNames(TypeElement type, Predicate<VariableElement> test) {
    return Layouts.storedFields(type).stream()
        .filter(test)
        .map(f -> f.getSimpleName().toString())
        .toList();
  }
}
