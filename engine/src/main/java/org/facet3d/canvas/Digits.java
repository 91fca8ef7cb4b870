package org.facet3d.canvas;

/** Spells numbers and times into a small buffer, from the last character to the first. */
final class Digits {
  /** Room for the longest: "-596:31:23.648". */
  static final int END = 16;

  final byte[] characters = new byte[END];

  /** The index of the first character. */
  int start;

  void number(int value, int minDigits) {
    start = END;
    prependDigits(Math.abs(value), Math.min(minDigits, 10));
    prependSign(value < 0);
  }

  void decimal(int value, int places) {
    int count = Math.max(0, Math.min(4, places));
    int scale = powerOfTen(count);
    int magnitude = Math.abs(value);
    int whole = magnitude >>> 16;
    int fraction = ((magnitude & 0xFFFF) * scale + 0x8000) >> 16;
    if (fraction == scale) {
      whole++;
      fraction = 0;
    }
    startWithFraction(fraction, count);
    prependDigits(whole, 1);
    prependSign(value < 0 && (whole | fraction) != 0);
  }

  void clock(int milliseconds, int places) {
    int count = Math.max(0, Math.min(3, places));
    int magnitude = Math.abs(milliseconds);
    int seconds = Integer.divideUnsigned(magnitude, 1000);
    int minutes = seconds / 60;
    startWithFraction((magnitude - seconds * 1000) / powerOfTen(3 - count), count);
    prependDigits(seconds % 60, 2);
    prepend(':');
    if (minutes < 60) {
      prependDigits(minutes, 1);
    } else {
      prependDigits(minutes % 60, 2);
      prepend(':');
      prependDigits(minutes / 60, 1);
    }
    prependSign(milliseconds < 0);
  }

  private void startWithFraction(int fraction, int places) {
    start = END;
    if (places > 0) {
      prependDigits(fraction, places);
      prepend('.');
    }
  }

  private void prependDigits(int unsigned, int min) {
    int rest = unsigned;
    for (int count = 0; count == 0 || count < min || rest != 0; count++) {
      int tens = Integer.divideUnsigned(rest, 10);
      prepend('0' + rest - tens * 10);
      rest = tens;
    }
  }

  private void prependSign(boolean negative) {
    if (negative) {
      prepend('-');
    }
  }

  private void prepend(int character) {
    start--;
    characters[start] = (byte) character;
  }

  private static int powerOfTen(int exponent) {
    int power = 1;
    for (int i = 0; i < exponent; i++) {
      power *= 10;
    }
    return power;
  }
}
