package org.facet3d.boards.catalog;

import org.facet3d.engine.Renderer;

/**
 * What a new project turns on for speed, which every estimate assumes too. Each takes only RAM that
 * the scene leaves, so none decides whether it fits.
 *
 * @param codeInRam whether the library's hottest code runs from RAM
 * @param onlyDrawn whether only what was drawn is sent
 * @param workers the cores that draw
 * @param ramBytes what all that takes of the board's RAM
 */
public record BoardUse(boolean codeInRam, boolean onlyDrawn, int workers, int ramBytes) {
  /** What any viewer's hot code stays within. */
  public static final int HOT_CODE_BYTES = 24 * 1024;

  /** A second worker's own objects, and room for its buffer to grow to the minimum that works. */
  public static final int SECOND_WORKER_BYTES = 6 * 1024;

  /** As in the two executors' headers. */
  private static final int SECOND_STACK_BYTES = 4096;

  /** The trimmer's object, besides its two bytes for each row. */
  private static final int TRIMMER_BYTES = 96;

  /**
   * The choices for a scene with 3D.
   *
   * @param sceneBytes the RAM that it takes with one worker
   * @param bufferBytes the renderer's buffer, of that
   */
  public static BoardUse of(Board board, long sceneBytes, int bufferBytes) {
    BoardUse flat = flat(board);
    if (!isFirmware(board) || !Chip.isKnown(board)) {
      return flat;
    }
    Chip chip = Chip.of(board);
    long spare = board.ramBytes() - sceneBytes - flat.ramBytes;
    int hotBytes = "shared".equals(chip.codeRam()) ? HOT_CODE_BYTES : 0;
    boolean codeInRam = chip.codeRam() != null && hotBytes <= spare;
    int taken = codeInRam ? hotBytes : 0;
    // With less, what halving the memory costs is all that the second core gains.
    int options = board.rendererOptions() | Renderer.TWO_WORKERS;
    int width = board.rotate() % 180 == 0 ? board.width() : board.height();
    int worthwhile = Renderer.leastBufferBytes(width, options) * 3 / 2;
    boolean twoWorkers =
        chip.family().isConfigurable()
            && board.processors() > 1
            && bufferBytes >= worthwhile
            && taken + SECOND_WORKER_BYTES + SECOND_STACK_BYTES <= spare;
    taken += twoWorkers ? SECOND_WORKER_BYTES + SECOND_STACK_BYTES : 0;
    return new BoardUse(codeInRam, flat.onlyDrawn, twoWorkers ? 2 : 1, flat.ramBytes + taken);
  }

  /** The choices for an app with no 3D, which links next to no hot code. */
  public static BoardUse flat(Board board) {
    // Other panels are sent whole frames from an adapter's buffer.
    boolean onlyDrawn = isFirmware(board) && board.pixels().isColor();
    return new BoardUse(false, onlyDrawn, 1, onlyDrawn ? trimmerBytes(board) : 0);
  }

  /** The arena that sending only what was drawn takes, however the picture is turned. */
  public static int trimmerBytes(Board board) {
    return TRIMMER_BYTES + 2 * Math.max(board.width(), board.height());
  }

  /**
   * The maximum RAM that a scene gets by default, so that half of the board's is left to its user.
   */
  public static int usualLimit(Board board) {
    int half = board.ramBytes() / 2;
    return (half - of(board, half, half).ramBytes) / 1024 * 1024;
  }

  /** The same on one core. */
  public BoardUse alone() {
    int freed = workers > 1 ? SECOND_WORKER_BYTES + SECOND_STACK_BYTES : 0;
    return new BoardUse(codeInRam, onlyDrawn, 1, ramBytes - freed);
  }

  /** What it is, for a person to read. */
  public String describe() {
    return (workers > 1 ? "both cores draw" : "one core draws")
        + (codeInRam ? ", hot code runs from RAM" : "")
        + (onlyDrawn ? ", only what was drawn is sent" : "");
  }

  private static boolean isFirmware(Board board) {
    return !board.framework().equals(Board.MICROPYTHON);
  }
}
