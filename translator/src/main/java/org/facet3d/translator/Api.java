package org.facet3d.translator;

import java.util.List;
import java.util.Optional;
import org.facet3d.translator.source.Identifiers;
import org.facet3d.translator.source.Javadoc;
import org.facet3d.translator.source.Library;
import org.facet3d.translator.source.Quantity;
import org.facet3d.translator.source.RefusalException;

/**
 * What a library's public header declares, as plain data from which another language's bindings can
 * be written.
 */
public record Api(List<Type> types) {
  /** The kinds of type. A struct is a class whose fields are all public numbers. */
  public enum Kind {
    CLASS,
    STRUCT,
    INTERFACE,
    ENUM
  }

  /**
   * A class, interface or enum.
   *
   * @param qualifiedName its name with its package, as {@link Value#type} has it
   * @param interfaces the qualified names of those that it implements
   * @param mayLieInFlash whether a constant holds one, so that not all are made by {@code new}
   * @param fields the public fields of its objects
   * @param constants its static fields, or an enum's constants
   */
  public record Type(
      String qualifiedName,
      String name,
      String cName,
      Kind kind,
      Javadoc doc,
      List<String> interfaces,
      boolean mayLieInFlash,
      List<Method> methods,
      List<Field> fields,
      List<Field> constants) {}

  /**
   * A method or a constructor.
   *
   * @param cName its function
   * @param cDeclaration that function's head, as the header has it
   * @param member an interface's pointer to it; or else null
   * @param receiver its object, unless it is static or a constructor
   * @param allocates whether it takes the arena
   * @param usesInterfaces whether it may call through an interface, and so reach the caller's code
   */
  public record Method(
      String name,
      String cName,
      String cDeclaration,
      String member,
      Javadoc doc,
      Optional<Value> receiver,
      List<Value> parameters,
      Value result,
      boolean isConstructor,
      boolean isAbstract,
      boolean allocates,
      boolean usesInterfaces) {}

  /**
   * A receiver, parameter or result.
   *
   * @param type as Java spells it in full, such as {@code int[]} or {@code java.lang.String}
   * @param quantity what it or its elements stand for, if it is marked
   * @param hasLength whether C passes an array's length beside it
   * @param isWritten whether the method may write to what it points to
   * @param count for a number such as {@code clip}, the C that reads {@code clipCount} from {@code
   *     self}, if the object has one
   * @param bounds the constants that the method, or one that it passes the number to, clamps it to
   * @param isUntestedIndex whether the method indexes an array with it, and never tests it
   */
  public record Value(
      String name,
      String type,
      String cType,
      Optional<Quantity> quantity,
      boolean hasLength,
      boolean isWritten,
      Optional<String> count,
      Optional<Bounds> bounds,
      boolean isUntestedIndex) {}

  /** The minimum and the maximum that a number may be. */
  public record Bounds(long min, long max) {}

  /**
   * A field or a constant.
   *
   * @param cName the struct's member, or the constant's macro
   * @param value that of a constant expression; or else null
   */
  public record Field(
      String name,
      String cName,
      String type,
      Optional<Quantity> quantity,
      Javadoc doc,
      boolean isFinal,
      Object value) {}

  /** The type with a qualified name, if it is public. */
  public Optional<Type> find(String qualifiedName) {
    return types.stream().filter(type -> type.qualifiedName.equals(qualifiedName)).findFirst();
  }

  /** {@code drawRGBLine} as {@code draw_rgb_line}, which is how C spells it. */
  public static String snake(String name) {
    return Identifiers.snake(name);
  }

  /**
   * Reads a library's API.
   *
   * @throws RefusalException if a source is not device Java
   */
  public static Api of(Library library) {
    return ApiReader.read(library);
  }
}
