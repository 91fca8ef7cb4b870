package org.facet3d.boards.project;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.facet3d.engine.Display;
import org.facet3d.panel.Bus;
import org.facet3d.panel.Gc9a01;
import org.facet3d.panel.Glass;
import org.facet3d.panel.Ili9341;
import org.facet3d.panel.Sh1106;
import org.facet3d.panel.Ssd1306;
import org.facet3d.panel.St7735;
import org.facet3d.panel.St7789;
import org.facet3d.panel.St7796;

/** Listens to one of Facet's drivers, so that a few lines of Python can send what it sends. */
final class RecordedDriver implements Bus {
  /** The drivers that {@link #begin} knows. */
  static final Set<DisplayKind> KINDS =
      Set.of(
          DisplayKind.SSD1306,
          DisplayKind.SH1106,
          DisplayKind.ST7735,
          DisplayKind.ST7789,
          DisplayKind.ST7796,
          DisplayKind.ILI9341,
          DisplayKind.GC9A01);

  /** What a step does. {@code panel.py} has the same names. */
  private enum Action {
    COMMAND,
    DATA,
    WAIT
  }

  /** Bytes in hexadecimal, or the milliseconds of a wait. */
  private record Step(Action action, String content) {
    String inPython() {
      if (action == Action.WAIT) {
        return content;
      }
      return content.matches("0{16,}")
          ? "bytes(" + content.length() / 2 + ")"
          : "b\"" + content.replaceAll("\\w\\w", "\\\\x$0") + '"';
    }
  }

  private final List<Step> steps = new ArrayList<>();

  private RecordedDriver() {}

  /** What the template of {@code panel.py} needs. */
  static Map<String, Object> values(Target target) {
    RecordedDriver bus = new RecordedDriver();
    Display driver = bus.begin(target);
    List<String> start =
        bus.steps.stream().map(step -> step.action + ", " + step.inPython()).toList();
    bus.steps.clear();
    int width = target.picture().width();
    int height = target.picture().height();
    if (target.board().pixels().isMono()) {
      driver.send(0, 0, width, height, new byte[width * ((height + 7) / 8)]);
      return Map.of(
          "start",
          start,
          "pages",
          bus.stepsOf(Action.COMMAND).stream().map(Step::inPython).toList());
    }
    // The window of one pixel tells where the picture lies. A round panel has only the middle.
    driver.send(width / 2, height / 2, 1, 1, new byte[2]);
    List<Step> ranges = bus.stepsOf(Action.DATA);
    return Map.of(
        "start", start,
        "left", HexFormat.fromHexDigits(ranges.get(0).content, 0, 4) - width / 2,
        "top", HexFormat.fromHexDigits(ranges.get(1).content, 0, 4) - height / 2);
  }

  private Display begin(Target target) {
    Glass glass = new Glass(target.mounting().width(), target.mounting().height());
    glass.rotation = target.mounting().quarterTurns();
    glass.invert = target.board().wiring().invert();
    glass.bgr = target.board().wiring().bgr();
    return switch (target.display()) {
      case SSD1306 -> begun(new Ssd1306(this, glass), Ssd1306::begin);
      case SH1106 -> begun(new Sh1106(this, glass), Sh1106::begin);
      case ST7735 -> begun(new St7735(this, glass), St7735::begin);
      case ST7789 -> begun(new St7789(this, glass), St7789::begin);
      case ST7796 -> begun(new St7796(this, glass), St7796::begin);
      case ILI9341 -> begun(new Ili9341(this, glass), Ili9341::begin);
      case GC9A01 -> begun(new Gc9a01(this, glass), Gc9a01::begin);
      default -> throw new IllegalArgumentException(target.display() + " is not recorded");
    };
  }

  private static <T extends Display> T begun(T driver, Consumer<T> begin) {
    begin.accept(driver);
    return driver;
  }

  private List<Step> stepsOf(Action action) {
    return steps.stream().filter(step -> step.action == action).toList();
  }

  @Override
  public void write(boolean isData, byte[] bytes, int offset, int count) {
    String content = HexFormat.of().formatHex(bytes, offset, offset + count);
    if (isData && !steps.isEmpty() && steps.get(steps.size() - 1).action == Action.DATA) {
      content = steps.remove(steps.size() - 1).content + content;
    }
    steps.add(new Step(isData ? Action.DATA : Action.COMMAND, content));
  }

  @Override
  public void delay(int milliseconds) {
    steps.add(new Step(Action.WAIT, String.valueOf(milliseconds)));
  }
}
