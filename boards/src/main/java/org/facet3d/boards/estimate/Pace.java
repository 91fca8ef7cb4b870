package org.facet3d.boards.estimate;

import org.facet3d.boards.catalog.Board;
import org.facet3d.boards.catalog.BoardUse;
import org.facet3d.boards.catalog.Bus;
import org.facet3d.desktop.Panel;

/**
 * How long a frame takes on a board, given its work.
 *
 * @param cycles of all the work, on whichever core
 * @param serial the fraction of those that a second core does not shorten
 * @param sentPixels those that cross the bus
 */
public record Pace(
    Board board, BoardUse use, Panel panel, double cycles, double serial, double sentPixels) {
  /** How much longer the timed scenes take on an RP2040 with all code in flash, in the mean. */
  private static final double SLOWER_FROM_FLASH = 1.2;

  /** The cycles of some instructions; {@code modelled} is an RP2040's with hot code in RAM. */
  public static double cyclesOf(Board board, boolean asModelled, long instructions, long modelled) {
    if (!board.hasCycleModel()) {
      return instructions * board.cyclesPerInstruction();
    }
    return modelled * (asModelled ? 1 : SLOWER_FROM_FLASH);
  }

  /** The same with so many times the work. */
  public Pace times(double factor) {
    return new Pace(board, use, panel, cycles * factor, serial, sentPixels);
  }

  /** The time that sending a frame takes. */
  public double busSeconds() {
    long bytes = Math.round(sentPixels * panel.bits() / 8);
    return board.bus().seconds(bytes, board.busMhz()) + panel.refreshSeconds();
  }

  /** The time that drawing a frame takes. */
  public double processorSeconds() {
    return cycles * (serial + (1 - serial) / use.workers()) / (board.mhz() * 1e6);
  }

  /** Whether sending takes longer than drawing. */
  public boolean isLimitedByBus() {
    return busSeconds() > processorSeconds();
  }

  /** Whether anything is drawn while a strip is sent: with DMA, or by the other core. */
  public boolean overlaps() {
    return board.dma() || (use.workers() > 1 && panel.isColor());
  }

  /**
   * Frames a second. Drawing and sending overlap only strip by strip: where they take equally long,
   * an emulated RP2040 overlaps half of them.
   */
  public double fps() {
    double sending = busSeconds();
    // Without DMA, the two cores share the sending as well.
    double drawing = processorSeconds() + (overlaps() && !board.dma() ? sending / 2 : 0);
    double longer = Math.max(drawing, sending);
    double shorter = Math.min(drawing, sending);
    double exposed = !overlaps() ? 1 : board.bus() == Bus.DSI ? 0 : shorter / longer / 2;
    return 1 / (longer + exposed * shorter);
  }
}
