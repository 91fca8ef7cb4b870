package org.facet3d.boards.project;

import java.awt.Dimension;
import java.util.Locale;
import java.util.function.BiFunction;
import org.facet3d.desktop.Panel;
import org.facet3d.panel.TftModule;

/** The controller of a colour panel on SPI or a parallel bus. */
public enum Controller {
  ST7735(TftModule::st7735, 128, 160, 27),
  ST7789(TftModule::st7789, 240, 320, 62.5),
  ST7796(TftModule::st7796, 320, 480, 62.5),
  ILI9341(TftModule::ili9341, 240, 320, 62.5),
  GC9A01(TftModule::gc9a01, 240, 240, 62.5);

  /** The fastest SPI that a project gives it unasked. */
  final double maxMhz;

  @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
  private final BiFunction<Integer, Integer, TftModule> modules;

  private final int width;
  private final int height;

  Controller(
      BiFunction<Integer, Integer, TftModule> modules, int width, int height, double maxMhz) {
    this.modules = modules;
    this.width = width;
    this.height = height;
    this.maxMhz = maxMhz;
  }

  /** The controller that a panel of this size, as it scans, most often has. */
  static Controller usualFor(Mounting panel, Panel pixels) {
    if (pixels == Panel.ROUND && panel.fits(GC9A01.usualPanel())) {
      return GC9A01;
    }
    return panel.fits(ST7735.usualPanel())
        ? ST7735
        : panel.fits(ST7789.usualPanel()) ? ST7789 : ST7796;
  }

  Dimension usualPanel() {
    return new Dimension(width, height);
  }

  Dimension largestPanel() {
    TftModule smallest = modules.apply(1, 1);
    return new Dimension(smallest.columns, smallest.rows);
  }

  TftModule moduleOf(Mounting panel) {
    return modules.apply(panel.width(), panel.height());
  }

  /** What {@code --controller} calls it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
