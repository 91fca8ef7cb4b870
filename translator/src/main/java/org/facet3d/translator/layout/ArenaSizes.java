package org.facet3d.translator.layout;

import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.facet3d.translator.analysis.StaticValues;

/**
 * Weighs objects that live on the JVM as they would lie in the arena of a 32-bit core.
 *
 * @param shapes the translated classes, by binary name
 * @param unevenKinds the kinds of array that keep a length beside each row; see {@link #kindOf}
 */
public record ArenaSizes(Map<String, Shape> shapes, List<String> unevenKinds)
    implements Serializable {
  /**
   * Sizes that need no translation, which takes seconds. They guess each struct from its class, and
   * err on the high side.
   */
  public static final ArenaSizes UNTRANSLATED = new ArenaSizes(Map.of(), List.of());

  private static final int GRAIN = 8;

  /** The function pointers and context of an interface that a class implements, at most. */
  private static final int INTERFACE_BYTES = 32;

  private static final Map<Class<?>, Integer> NARROW_OR_WIDE =
      Map.of(boolean.class, 1, byte.class, 1, short.class, 2, char.class, 2, long.class, 8);

  /**
   * One class in C.
   *
   * @param bytes what the arena gives to its struct
   * @param embedded the fields whose arrays lie inside the struct
   * @param borrowed the {@code @Const} fields, whose arrays lie in flash
   */
  public record Shape(int bytes, List<String> embedded, List<String> borrowed)
      implements Serializable {}

  /**
   * The bytes that objects and all that they refer to take, each counted once. Left out are
   * constants, arrays held only in {@code @Const} fields, and objects of classes that were not
   * translated, such as a display that draws to a picture. A C arena also keeps whatever start-up
   * code made and then dropped, which only {@link #bytesOfEach} can count.
   */
  public long bytesOf(Object... roots) {
    return bytesBeyond(List.of(), roots);
  }

  /** The same, leaving out some objects and all that only they lead to. */
  public long bytesBeyond(Collection<Object> leftOut, Object... roots) {
    Set<Object> free = Collections.newSetFromMap(new IdentityHashMap<>());
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    free.addAll(leftOut);
    seen.addAll(leftOut);
    Deque<Object> pending = new ArrayDeque<>();
    addAll(Arrays.asList(roots), pending);
    while (!pending.isEmpty()) {
      Object object = pending.remove();
      if (!seen.add(object)) {
        continue;
      }
      if (object instanceof Object[] elements) {
        addAll(Arrays.asList(elements), pending);
      } else if (shapeOf(object.getClass()) != null) {
        visitFields(object, pending, free);
      }
    }
    return seen.stream().filter(object -> !free.contains(object)).mapToLong(this::ownBytes).sum();
  }

  /** The bytes that the objects in an {@code AllocationLog} take, whatever refers to them. */
  public long bytesOfEach(Set<Object> made) {
    Set<Object> embedded = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Object object : made) {
      Shape shape = shapeOf(object.getClass());
      for (Field field : object.getClass().getDeclaredFields()) {
        if (shape != null && shape.embedded.contains(field.getName())) {
          embedded.add(StaticValues.read(field, object));
        }
      }
    }
    return made.stream().filter(it -> !embedded.contains(it)).mapToLong(this::ownBytes).sum();
  }

  private static void addAll(Collection<Object> objects, Deque<Object> pending) {
    objects.stream().filter(Objects::nonNull).forEach(pending::add);
  }

  private void visitFields(Object object, Deque<Object> pending, Set<Object> free) {
    Shape shape = shapeOf(object.getClass());
    for (Field field : object.getClass().getDeclaredFields()) {
      Object value = field.getType().isPrimitive() ? null : StaticValues.read(field, object);
      if (value == null) {
        continue;
      }
      if (Modifier.isStatic(field.getModifiers()) || shape.embedded.contains(field.getName())) {
        free.add(value);
      }
      if (shape.borrowed.contains(field.getName())) {
        if (value instanceof Object[] rows) {
          free.addAll(Arrays.asList(rows));
          pending.add(value);
        }
      } else if (!Modifier.isStatic(field.getModifiers())) {
        pending.add(value);
      }
    }
  }

  private long ownBytes(Object object) {
    Class<?> element = object.getClass().getComponentType();
    if (element != null) {
      int size = element.isEnum() ? 1 : NARROW_OR_WIDE.getOrDefault(element, 4);
      if (element.isArray() && unevenKinds.contains(kindOf(element))) {
        size *= 2;
      }
      return rounded((long) size * Array.getLength(object));
    }
    Shape shape = shapeOf(object.getClass());
    return shape == null ? 0 : shape.bytes;
  }

  /** Null for a class that takes no room in the arena. */
  private Shape shapeOf(Class<?> type) {
    if (!shapes.isEmpty()) {
      return shapes.get(type.getName());
    }
    if (type.isEnum() || type.isHidden() || !type.getName().startsWith("org.facet3d.")) {
      return null;
    }
    long bytes = (long) INTERFACE_BYTES * type.getInterfaces().length;
    for (Field field : type.getDeclaredFields()) {
      bytes += Modifier.isStatic(field.getModifiers()) ? 0 : field.getType() == long.class ? 8 : 4;
    }
    return new Shape((int) rounded(bytes), List.of(), List.of());
  }

  /** A type's name, in which every class is "declared", as in {@code declared[]}. */
  private static String kindOf(Class<?> type) {
    return type.isArray()
        ? kindOf(type.getComponentType()) + "[]"
        : type.isPrimitive() ? type.getName() : "declared";
  }

  /** The arena deals in multiples of eight bytes, so that the order of requests does not matter. */
  static long rounded(long bytes) {
    return (bytes + GRAIN - 1) / GRAIN * GRAIN;
  }
}
