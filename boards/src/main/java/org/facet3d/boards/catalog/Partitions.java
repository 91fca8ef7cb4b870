package org.facet3d.boards.catalog;

import java.util.Locale;
import java.util.Optional;

/**
 * The flash of an ESP32's project: one program, of the board's {@code app_bytes}, after the pages
 * where Arduino keeps settings and before one for a core dump.
 */
public record Partitions(int appBytes) {
  /** Where Arduino looks for a sketch's table. */
  public static final String FILE = "partitions.csv";

  private static final int PAGE = 0x10000;
  private static final int MIN_FLASH_MB = 4;

  /** The program's partition in arduino-esp32's default.csv. */
  private static final int ARDUINO_BYTES = 0x140000;

  /** The same in ESP-IDF's partitions_singleapp.csv. */
  private static final int ESP_IDF_BYTES = 0x100000;

  /** The table for a board, unless its chip has none. */
  public static Optional<Partitions> of(Board board) {
    return Chip.isKnown(board) && Chip.of(board).family() == Chip.Family.ESP32
        ? Optional.of(new Partitions(-Math.floorDiv(-board.appBytes(), PAGE) * PAGE))
        : Optional.empty();
  }

  /** Says so, if this much of Facet's code and assets fits only with a table of ours. */
  public static Optional<String> note(Board board, long flashBytes) {
    return of(board)
        .filter(table -> flashBytes <= board.freeFlashBytes())
        .filter(table -> outgrowsDefault(board, board.framework(), flashBytes))
        .map(table -> "more than the default partition holds; facet new writes a " + FILE);
  }

  /** Whether this much of Facet's code and assets is too much for a framework's own table. */
  public static boolean outgrowsDefault(Board board, String framework, long flashBytes) {
    return flashBytes + board.frameworkBytes()
        > (framework.equals("esp-idf") ? ESP_IDF_BYTES : ARDUINO_BYTES);
  }

  /** The smallest flash chip that holds the table. */
  public int flashMegabytes() {
    int needed = (int) ((appBytes + 2L * PAGE - 1) >> 20) + 1;
    return Math.max(MIN_FLASH_MB, Integer.highestOneBit(2 * needed - 1));
  }

  /** The text of {@link #FILE}. */
  public String table() {
    return String.format(
        Locale.ROOT,
        """
        # One program, in all the flash that the board allows. This file is yours.
        # Name,   Type, SubType,  Offset,  Size
        nvs,      data, nvs,      0x9000,  0x5000
        otadata,  data, ota,      0xe000,  0x2000
        app0,     app,  factory,  %#x, %#x
        coredump, data, coredump, %#x, %#x
        """,
        PAGE,
        appBytes,
        PAGE + appBytes,
        PAGE);
  }
}
