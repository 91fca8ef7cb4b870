package org.facet3d.translator;

import java.lang.reflect.Field;
import java.util.List;
import javax.lang.model.element.VariableElement;

/** Runs static initialisers on this JVM, and reads what they made. */
final class StaticValues {
  private final Program program;
  private final Library library;
  private final List<Source> app;

  /** Made when first needed, since it takes a second run of the compiler. */
  private ClassLoader loader;

  StaticValues(Program program, Library library, List<Source> app) {
    this.program = program;
    this.library = library;
    this.app = app;
  }

  static Object read(Field field, Object object) {
    try {
      field.setAccessible(true);
      return field.get(object);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A field of an object, or with null a static one. */
  Object of(VariableElement field, Object object) {
    if (field.getConstantValue() != null) {
      return field.getConstantValue();
    }
    if (loader == null) {
      loader = Javac.load(library.with(WatchedLoops.of(app)));
    }
    try {
      Class<?> owner = Class.forName(program.binaryName(Symbols.owner(field)), true, loader);
      return read(owner.getDeclaredField(field.getSimpleName().toString()), object);
    } catch (ExceptionInInitializerError
        | AssertionError
        | StackOverflowError
        | OutOfMemoryError e) {
      throw blame(field, e.getCause() == null ? e : e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Names the app's line that failed, or else the field that was wanted. */
  private RefusalException blame(VariableElement field, Throwable failure) {
    String message =
        failure instanceof AssertionError && failure.getMessage() != null
            ? failure.getMessage()
            : "computing the static values of %s threw %s; correct its initialisers"
                .formatted(Symbols.owner(field).getSimpleName(), failure);
    for (StackTraceElement call : failure.getStackTrace()) {
      for (Source source : app) {
        if (call.getModuleName() == null && source.fileName().equals(call.getFileName())) {
          return new RefusalException(
              List.of(new Refusal(source.name(), call.getLineNumber(), message)));
        }
      }
    }
    return program.refuseNow(field, message);
  }
}
