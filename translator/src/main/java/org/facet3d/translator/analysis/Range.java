package org.facet3d.translator.analysis;

import com.sun.source.tree.Tree;
import java.util.function.LongBinaryOperator;
import java.util.stream.LongStream;
import javax.lang.model.type.TypeKind;

/** The minimum and the maximum value that an integer may have. */
public record Range(long low, long high) {
  public static final Range INT = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);
  static final Range LONG = new Range(Long.MIN_VALUE, Long.MAX_VALUE);

  /** Every value of a type. */
  public static Range of(TypeKind kind) {
    return switch (kind) {
      case BYTE -> new Range(Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SHORT -> new Range(Short.MIN_VALUE, Short.MAX_VALUE);
      case CHAR -> new Range(0, Character.MAX_VALUE);
      case LONG, FLOAT -> LONG;
      default -> INT;
    };
  }

  /** The range of a constant. */
  public static Range exactly(long value) {
    return new Range(value, value);
  }

  /** Whether the other range holds all of this one. */
  public boolean within(Range outer) {
    return low >= outer.low && high <= outer.high;
  }

  /** Whether a value is possible. */
  public boolean contains(long value) {
    return low <= value && value <= high;
  }

  Range union(Range other) {
    return new Range(Math.min(low, other.low), Math.max(high, other.high));
  }

  /** This range if a type holds it, or else all of the type. */
  Range as(TypeKind kind) {
    return within(of(kind)) ? this : of(kind);
  }

  /** The shift counts that a type allows without masking. */
  public static Range shiftCounts(TypeKind kind) {
    return new Range(0, kind == TypeKind.LONG ? 63 : 31);
  }

  /** The range of {@code this operator right} in a type, or null if that may overflow. */
  public Range apply(Tree.Kind operator, Range right, TypeKind kind) {
    Range counts = shiftCounts(kind);
    Range count = right.within(counts) ? right : counts;
    try {
      Range result =
          switch (operator) {
            case PLUS -> corners(right, Math::addExact);
            case MINUS -> corners(right, Math::subtractExact);
            case MULTIPLY -> corners(right, Math::multiplyExact);
            case DIVIDE -> right.low > 0 ? corners(right, (a, b) -> a / b) : of(kind);
            case REMAINDER ->
                right.low > 0 ? new Range(low < 0 ? 1 - right.high : 0, right.high - 1) : of(kind);
            case LEFT_SHIFT ->
                count.high > 62 ? null : corners(count, (a, n) -> Math.multiplyExact(a, 1L << n));
            case RIGHT_SHIFT -> corners(count, (a, n) -> a >> n);
            case UNSIGNED_RIGHT_SHIFT -> shiftedUnsigned(count, kind);
            case AND -> and(right, kind);
            default ->
                low < 0 || right.low < 0 ? of(kind) : new Range(0, filled(high | right.high));
          };
      return result != null && result.within(of(kind)) ? result : null;
    } catch (ArithmeticException overflow) {
      return null;
    }
  }

  private Range shiftedUnsigned(Range count, TypeKind kind) {
    if (low >= 0) {
      return corners(count, (a, n) -> a >> n);
    }
    return count.low == 0 ? of(kind) : new Range(0, of(kind).high >> (count.low - 1));
  }

  private Range and(Range right, TypeKind kind) {
    if (low < 0 && right.low < 0) {
      return of(kind);
    }
    return new Range(
        0, Math.min(low < 0 ? Long.MAX_VALUE : high, right.low < 0 ? Long.MAX_VALUE : right.high));
  }

  private static long filled(long bits) {
    return bits == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(bits);
  }

  /** The range of a function that is monotonic in each argument. */
  Range corners(Range right, LongBinaryOperator function) {
    var values =
        LongStream.of(
                function.applyAsLong(low, right.low),
                function.applyAsLong(low, right.high),
                function.applyAsLong(high, right.low),
                function.applyAsLong(high, right.high))
            .summaryStatistics();
    return new Range(values.getMin(), values.getMax());
  }
}
