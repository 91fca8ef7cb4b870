package org.facet3d.panel;

import java.util.Arrays;
import org.facet3d.canvas.Align;
import org.facet3d.canvas.Canvas;
import org.facet3d.canvas.Painter;
import org.facet3d.engine.Display;
import org.facet3d.math.Colors;

/**
 * A picture that tells which of a display's settings is wrong, and shows the controls.
 *
 * <p>Each row is a statement about the picture, beside the setting to change if it is false. Work
 * from the top: no fault disturbs a row above its own. On a small panel the rows come in pages.
 */
public final class TestCard implements Painter {
  /** How many raw readings, such as touch pads' counts, the card can show. */
  public static final int READINGS = 6;

  private static final int STRIP_ROWS = 8;
  private static final int PAGE_TIME = 4000;
  private static final int MARGIN = 3;
  private static final int PITCH = 10;

  /** The minimum width at which a statement and its setting share a line, in the font's pixels. */
  private static final int ONE_LINE = 120;

  /** The minimum height at which all rows share a page, in the font's pixels. */
  private static final int ONE_PAGE = 112;

  private static final String[] LETTERS = {"U", "D", "L", "R", "A", "B", "P"};
  private static final int POINTER = 6;

  private enum Row {
    HEADING("If untrue,", "change:"),
    BLACK("On black", "INVERT"),
    MIRROR("Readable", "MIRROR"),
    UP("Points up", "ROTATION"),
    EDGES("4 edges", "OFFSET_X, _Y"),
    GREY("All grey", "SWAP_BYTES"),
    RAMP("", ""),
    NAMES("As named", "BGR"),
    BARS("", ""),
    CONTROLS("", ""),
    RAW("", "");

    final String statement;
    final String setting;

    Row(String statement, String setting) {
      this.statement = statement;
      this.setting = setting;
    }
  }

  private final Canvas own;
  private final byte[] strip;
  private final boolean mono;

  /** Screen pixels to one of the font's. */
  private final int scale;

  private final boolean narrow;
  private final int[] readings = new int[READINGS];
  private int readingCount;
  private int time;
  private int buttons;
  private int slider;
  private int pointerX;
  private int pointerY;

  /** Makes a card for a picture of this size. On a one-bit panel it leaves out the colours. */
  public TestCard(int width, int height, boolean mono) {
    this.mono = mono;
    own = new Canvas(width, height);
    strip = new byte[2 * width * STRIP_ROWS];
    scale = Math.max(1, Math.min(width / ONE_LINE, height / ONE_PAGE));
    narrow = width < ONE_LINE;
  }

  /** Gives the milliseconds since start-up, by which the pages turn. */
  public void setTime(int milliseconds) {
    time = milliseconds;
  }

  /** Gives the controls, as a Player takes them: a mask of buttons, 0 to 255, and a pixel. */
  public void setControls(int buttons, int slider, int pointerX, int pointerY) {
    this.buttons = buttons;
    this.slider = slider;
    this.pointerX = pointerX;
    this.pointerY = pointerY;
  }

  /** Shows a raw number, for choosing a threshold. An index past the card's room is ignored. */
  public void setReading(int index, int value) {
    if (index >= 0 && index < READINGS) {
      readings[index] = value;
      readingCount = Math.max(readingCount, index + 1);
    }
  }

  /** Sends the card as one frame, with no need of a renderer. */
  public void draw(Display display, boolean highByteFirst) {
    drawCentred(display, highByteFirst, own.width(), own.height());
  }

  /** The same on black, in the middle of a panel of up to eight times the card's width. */
  public void drawCentred(Display display, boolean highByteFirst, int width, int height) {
    int x = (width - own.width()) >> 1;
    int y = (height - own.height()) >> 1;
    display.beginFrame();
    for (int top = 0; top < own.height(); top += STRIP_ROWS) {
      int rows = Math.min(STRIP_ROWS, own.height() - top);
      own.bind(strip, top, rows, highByteFirst);
      paint(own);
      display.send(x, y + top, own.width(), rows, strip);
      display.await();
    }
    Arrays.fill(strip, 0, 2 * own.width() * STRIP_ROWS, (byte) 0);
    blank(display, 0, 0, width, y);
    blank(display, 0, y, x, own.height());
    blank(display, x + own.width(), y, width - x - own.width(), own.height());
    blank(display, 0, y + own.height(), width, height - y - own.height());
    display.endFrame();
  }

  private void blank(Display display, int x, int y, int width, int height) {
    int rows = own.width() * STRIP_ROWS / Math.max(1, width);
    for (int top = 0; width > 0 && rows > 0 && top < height; top += rows) {
      display.send(x, y + top, width, Math.min(rows, height - top), strip);
      display.await();
    }
  }

  @Override
  public void paint(Canvas canvas) {
    canvas.setColor(0);
    canvas.fill();
    canvas.setColor(Colors.WHITE);
    canvas.rectangle(0, 0, canvas.width(), canvas.height());
    canvas.setTextSize(scale);

    int rowHeight = scale * PITCH * (narrow ? 2 : 1);
    int count = 0;
    for (Row row : Row.values()) {
      count += isShown(row) ? 1 : 0;
    }
    // Rows end in a gap, so this leaves two of the font's pixels above and below the text.
    int room = canvas.height() - scale;
    int pages = (count - 1) / Math.max(1, room / rowHeight) + 1;
    int perPage = (count - 1) / pages + 1;
    int pitch = Math.min(room / perPage, 2 * rowHeight);
    int first = (canvas.height() - (perPage - 1) * pitch - rowHeight + scale * MARGIN) >> 1;
    // A press brings up the last rows, which show it.
    int place = buttons != 0 ? perPage - count : -perPage * Math.floorMod(time / PAGE_TIME, pages);
    for (Row row : Row.values()) {
      if (isShown(row)) {
        if (place >= 0 && place < perPage) {
          paintRow(canvas, row, first + place * pitch);
        }
        place++;
      }
    }
    if ((buttons >> POINTER & 1) != 0) {
      canvas.setColor(Colors.WHITE);
      canvas.line(pointerX, 0, pointerX, canvas.height());
      canvas.line(0, pointerY, canvas.width(), pointerY);
    }
  }

  private boolean isShown(Row row) {
    return switch (row) {
      case GREY, RAMP, NAMES, BARS -> !mono;
      case RAW -> readingCount > 0;
      // One page of a 128x64 OLED has room for the four checks and the inputs.
      case HEADING -> own.height() > 64;
      default -> true;
    };
  }

  private void paintRow(Canvas canvas, Row row, int y) {
    int left = scale * MARGIN;
    int width = canvas.width() - 2 * left;
    int second = narrow ? y + scale * PITCH : y;
    canvas.setColor(Colors.WHITE);
    canvas.setAlign(Align.RIGHT);
    canvas.text(left + width, second, row.setting);
    canvas.setAlign(Align.LEFT);
    int end = canvas.text(left, y, row.statement);
    switch (row) {
      case UP -> paintArrow(canvas, end + 6 * scale, y);
      case RAMP -> paintRamp(canvas, left, y, width);
      case BARS -> paintBars(canvas, left, y, width / 3);
      case CONTROLS -> paintControls(canvas, left, y, second);
      case RAW -> paintReadings(canvas, left, y, width);
      default -> {}
    }
  }

  private void paintArrow(Canvas canvas, int x, int y) {
    canvas.fillTriangle(x, y, x - 3 * scale, y + 3 * scale, x + 3 * scale, y + 3 * scale);
    canvas.fillRectangle(x - scale, y + 3 * scale, 2 * scale + 1, 4 * scale);
  }

  /** Exchanging red and blue leaves grey alone, but exchanging bytes makes stripes of colour. */
  private void paintRamp(Canvas canvas, int left, int y, int width) {
    for (int step = 0; step < 32; step++) {
      int from = width * step >> 5;
      canvas.setColor(0x010101 * (step << 3 | step >> 2));
      canvas.fillRectangle(left + from, y - scale, (width * (step + 1) >> 5) - from, 9 * scale);
    }
  }

  private void paintBars(Canvas canvas, int left, int y, int width) {
    canvas.setAlign(Align.CENTER);
    for (int bar = 0; bar < 3; bar++) {
      canvas.setColor(0xFF0000 >> 8 * bar);
      canvas.fillRectangle(left + bar * width, y - scale, width, 9 * scale);
      canvas.setColor(bar == 1 ? 0 : Colors.WHITE);
      canvas.text(
          left + bar * width + (width >> 1), y, bar == 0 ? "RED" : bar == 1 ? "GREEN" : "BLUE");
    }
  }

  /** A letter for each button, lit while it is down, and the slider's position. */
  private void paintControls(Canvas canvas, int left, int y, int second) {
    canvas.setAlign(Align.RIGHT);
    canvas.number(canvas.width() - left, second, slider);
    canvas.setAlign(Align.CENTER);
    for (int button = 0; button <= POINTER; button++) {
      int x = left + 8 * scale * button;
      boolean down = (buttons >> button & 1) != 0;
      canvas.setColor(down ? Colors.WHITE : 0);
      canvas.fillRectangle(x, y - scale, 8 * scale, 9 * scale);
      canvas.setColor(down ? 0 : Colors.WHITE);
      canvas.text(x + 4 * scale, y, LETTERS[button]);
    }
  }

  private void paintReadings(Canvas canvas, int left, int y, int width) {
    int across = narrow ? READINGS / 2 : READINGS;
    canvas.setTextSize((scale + 1) >> 1);
    canvas.setAlign(Align.RIGHT);
    for (int i = 0; i < readingCount; i++) {
      int x = left + width * (i % across + 1) / across;
      canvas.number(x, y + i / across * scale * PITCH, readings[i]);
    }
  }
}
