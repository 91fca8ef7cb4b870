package org.facet3d.cli;

import java.awt.Dimension;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.facet3d.desktop.Panel;
import org.facet3d.engine.Renderer;
import org.facet3d.engine.Shading;
import org.facet3d.importer.asset.AssetOptions;
import org.facet3d.importer.read.Sides;
import org.facet3d.tools.convert.OutputFormat;
import org.joml.Vector3d;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Parsers for options' values. Each refusal says what was expected. */
final class Values {
  private Values() {}

  /** Parses a whole number from {@code min} to {@code max}. */
  static int whole(String text, int min, int max) {
    long value = text.matches("[+-]?[0-9]{1,18}") ? Long.parseLong(text) : Long.MIN_VALUE;
    if (value < min || value > max) {
      throw expected("a whole number from " + min + " to " + max, text);
    }
    return (int) value;
  }

  private static TypeConversionException expected(String what, String text) {
    return new TypeConversionException("expected " + what + " but was '" + text + "'");
  }

  /** A whole number above zero. */
  static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return whole(text, 1, Integer.MAX_VALUE);
    }
  }

  /** A finite decimal number. */
  static final class Decimal implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      if (!text.matches("[+-]?([0-9]{1,30}\\.?[0-9]*|\\.[0-9]+)([eE][+-]?[0-9]{1,2})?")) {
        throw expected("a number such as 2.5", text);
      }
      return Double.valueOf(text);
    }
  }

  /** A finite decimal number above zero. */
  static final class Positive implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      Double value = new Decimal().convert(text);
      if (value <= 0) {
        throw expected("a number above 0", text);
      }
      return value;
    }
  }

  /** Three decimal numbers with commas between. */
  static final class Triple implements ITypeConverter<Vector3d> {
    @Override
    public Vector3d convert(String text) {
      String[] parts = text.split(",", -1);
      if (parts.length != 3) {
        throw expected("three numbers such as 90,0,0", text);
      }
      return new Vector3d(
          Arrays.stream(parts).map(String::strip).mapToDouble(new Decimal()::convert).toArray());
    }
  }

  /** RRGGBB in hexadecimal, perhaps after # or 0x. */
  static final class Color implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("(#|0x)?\\p{XDigit}{6}")) {
        throw expected("six hexadecimal digits such as 20242C", text);
      }
      return Integer.parseInt(text.substring(text.length() - 6), 16);
    }
  }

  /** Width and height in pixels, as WxH. */
  static final class Size implements ITypeConverter<Dimension> {
    @Override
    public Dimension convert(String text) {
      Matcher sides =
          Pattern.compile("([0-9]+)[x×]([0-9]+)").matcher(text.toLowerCase(Locale.ROOT));
      if (!sides.matches()) {
        throw expected("a width and height such as 240x320", text);
      }
      return new Dimension(
          whole(sides.group(1), 1, Renderer.LARGEST_PANEL),
          whole(sides.group(2), 1, Renderer.LARGEST_PANEL));
    }
  }

  /** The longest side of a texture. */
  static final class TextureSize implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return whole(text, 1, AssetOptions.LARGEST_TEXTURE);
    }
  }

  /** How a panel is mounted, in degrees. */
  static final class Rotation implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("-?(0|90|180|270)")) {
        throw expected("0, 90, 180 or 270", text);
      }
      return Math.floorMod(Integer.parseInt(text), 360);
    }
  }

  /** An enum's constants, written in lower case with hyphens. */
  abstract static class Choice<E extends Enum<E>> implements ITypeConverter<E>, Iterable<String> {
    private final E[] constants;

    Choice(E[] constants) {
      this.constants = constants;
    }

    @Override
    public E convert(String text) {
      for (E constant : constants) {
        if (constant.name().equalsIgnoreCase(text.replace('-', '_'))) {
          return constant;
        }
      }
      throw expected("one of " + String.join(", ", this), text);
    }

    @Override
    public Iterator<String> iterator() {
      return Arrays.stream(constants).map(this::word).iterator();
    }

    String word(E constant) {
      return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  static final class Shadings extends Choice<Shading> {
    Shadings() {
      super(Shading.values());
    }
  }

  enum Switch {
    ON,
    OFF
  }

  static final class Switches extends Choice<Switch> {
    Switches() {
      super(Switch.values());
    }
  }

  static final class SideRules extends Choice<Sides> {
    SideRules() {
      super(Sides.values());
    }
  }

  static final class Panels extends Choice<Panel> {
    Panels() {
      super(Panel.values());
    }
  }

  static final class OutputFormats extends Choice<OutputFormat> {
    OutputFormats() {
      super(OutputFormat.values());
    }
  }
}
