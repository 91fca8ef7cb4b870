package org.facet3d.translator.analysis;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.facet3d.device.Arithmetic;
import org.facet3d.device.Core;
import org.facet3d.device.Raw;
import org.facet3d.device.Text;
import org.facet3d.translator.source.Identifiers;
import org.facet3d.translator.source.Symbols;

/** The methods outside the sources that device Java may call, and their C functions. */
public final class Intrinsics {
  public static final String FILL = "java.util.Arrays.fill";
  public static final String COPY = "java.lang.System.arraycopy";
  public static final String ORDINAL = "java.lang.Enum.ordinal";
  public static final String NAME = "java.lang.Enum.name";
  public static final String CHAR_AT = "java.lang.String.charAt";

  static final String SAME_CONSTANT = "java.lang.Enum.equals";
  public static final String ORDER = "java.lang.Enum.compareTo";
  private static final Set<String> SPECIAL =
      Set.of(FILL, COPY, ORDINAL, NAME, SAME_CONSTANT, ORDER);
  private static final Set<String> SPELLINGS =
      Set.of("java.lang.String.valueOf", "java.lang.Integer.toString", "java.lang.Long.toString");
  private static final Set<String> OF_FLOATS =
      Set.of(
          "min",
          "max",
          "abs",
          "round",
          "signum",
          "compare",
          "isNaN",
          "isFinite",
          "isInfinite",
          "floatToIntBits",
          "intBitsToFloat");
  private static final Set<String> MATH = Set.of("min", "max", "abs", "floorDiv", "floorMod");
  private static final Set<String> BITS =
      Set.of(
          "min",
          "max",
          "signum",
          "compare",
          "compareUnsigned",
          "divideUnsigned",
          "remainderUnsigned",
          "numberOfLeadingZeros",
          "numberOfTrailingZeros",
          "bitCount",
          "highestOneBit",
          "lowestOneBit",
          "rotateLeft",
          "rotateRight",
          "reverseBytes");
  private static final Map<String, String> OTHERS =
      Map.of(
          "java.lang.String.length",
          "string_length",
          CHAR_AT,
          "string_char_at",
          "java.lang.String.isEmpty",
          "string_is_empty",
          "java.lang.String.equals",
          "string_equals",
          "java.lang.Integer.toUnsignedLong",
          "int_to_unsigned_long",
          "java.lang.Short.toUnsignedInt",
          "short_to_unsigned_int",
          "java.lang.Short.reverseBytes",
          "short_reverse_bytes",
          "java.lang.Byte.toUnsignedInt",
          "byte_to_unsigned_int");

  private Intrinsics() {}

  /** A method's class and name, such as {@code java.lang.Math.min}. */
  public static String id(ExecutableElement method) {
    return Symbols.owner(method).getQualifiedName() + "." + method.getSimpleName();
  }

  static boolean exists(ExecutableElement method) {
    return SPECIAL.contains(id(method)) || function(method) != null;
  }

  /** Whether a method spells its one argument, as joining it to a string would. */
  static boolean spells(ExecutableElement method) {
    return SPELLINGS.contains(id(method))
        && method.getParameters().size() == 1
        && method.getParameters().get(0).asType().getKind().isPrimitive();
  }

  /** Whether a method is the {@code values()} that javac gives each enum. */
  public static boolean isValues(ExecutableElement method) {
    return Symbols.isEnum(Symbols.owner(method))
        && method.getSimpleName().contentEquals("values")
        && method.getParameters().isEmpty();
  }

  /** The runtime's function that takes the same arguments, without its prefix; or null. */
  public static String function(ExecutableElement method) {
    String owner = Symbols.owner(method).getQualifiedName().toString();
    String name = method.getSimpleName().toString();
    if (owner.equals(Raw.class.getName())) {
      return "raw_" + Identifiers.snake(name);
    }
    if (owner.equals(Arithmetic.class.getName()) || owner.equals(Core.class.getName())) {
      return "core_" + Identifiers.snake(name);
    }
    if (owner.equals(Text.class.getName())) {
      return "text_" + name;
    }
    boolean isOfFloats =
        owner.equals("java.lang.Float")
            ? Symbols.isStatic(method)
            : owner.equals("java.lang.Math")
                && method.getParameters().stream()
                    .anyMatch(p -> p.asType().getKind() == TypeKind.FLOAT);
    if (isOfFloats) {
      return OF_FLOATS.contains(name)
          ? "float_" + Identifiers.snake(name.replace("NaN", "Nan"))
          : null;
    }
    boolean isBits = owner.equals("java.lang.Integer") || owner.equals("java.lang.Long");
    if ((isBits && BITS.contains(name))
        || (owner.equals("java.lang.Math") && MATH.contains(name))) {
      TypeMirror first = method.getParameters().get(0).asType();
      boolean isInteger = first.getKind() == TypeKind.INT || first.getKind() == TypeKind.LONG;
      return isInteger
          ? first.getKind().name().toLowerCase(Locale.ROOT) + "_" + Identifiers.snake(name)
          : null;
    }
    return OTHERS.get(id(method));
  }

  /** The position of the array that a method writes to, or -1. */
  static int writtenArgument(ExecutableElement method) {
    String id = id(method);
    if (id.equals(COPY)) {
      return 2;
    }
    return id.equals(FILL) || id.startsWith(Raw.class.getName() + ".put") ? 0 : -1;
  }

  /** Whether a method loads or stores at the address that is its second argument. */
  static boolean accessesRawMemory(ExecutableElement method) {
    return id(method).matches(Pattern.quote(Raw.class.getName()) + "\\.(put.+|[us]\\d+|pair)");
  }
}
