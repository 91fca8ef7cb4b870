package org.facet3d.desktop;

import java.util.List;
import java.util.OptionalInt;
import org.facet3d.engine.Renderer;
import org.facet3d.importer.BadInputException;
import org.facet3d.translator.layout.ArenaSizes;

/** A stage that also budgets the RAM in which a board would draw it. */
public final class BoardStage extends Stage {
  /** The RAM that a board is given unless it needs more, in bytes. */
  private static final int DEFAULT_RAM = 32768;

  /** What a board needs besides the engine's objects: its deepest stack, and static data. */
  private static final int STACK_BYTES = 1024;

  /** The same with any optional look. The effects' loops take up to 1,276 bytes on a Cortex-M0+. */
  private static final int STACK_BYTES_WITH_EFFECTS = 1536;

  private int boardOptions;
  private OptionalInt ram = OptionalInt.empty();

  /** Makes an empty stage with room for so many actors, each of which costs RAM. */
  public BoardStage(int width, int height, int capacity) {
    super(width, height, capacity);
  }

  /** Draws within the RAM of a board, stack included. This changes speed and never a pixel. */
  public void setRam(int bytes) {
    ram = OptionalInt.of(bytes);
  }

  /** Tells whether {@link #setRam} was called. */
  public boolean hasRamBound() {
    return ram.isPresent();
  }

  /** Sets the options of a board's {@link Renderer}, which change its RAM and not the picture. */
  public void setBoardOptions(int options) {
    boardOptions = options;
  }

  /** Returns the options of a board's {@link Renderer}; none at first. */
  public int boardOptions() {
    return boardOptions;
  }

  /** Returns the minimum RAM in which a board can draw the stage, stack included. */
  public int minRamBytes() {
    List<Object> objects = engineObjects();
    objects.add(newRenderer(leastBufferBytes(), boardOptions));
    return Math.toIntExact(
        ArenaSizes.UNTRANSLATED.bytesBeyond(outsideRam(), objects.toArray())
            + (hasExtras() ? STACK_BYTES_WITH_EFFECTS : STACK_BYTES));
  }

  /**
   * Returns the RAM that a board would use: what was set, or else 32 KiB or the minimum that works,
   * whichever is more.
   *
   * @throws BadInputException if the RAM that was set is too little
   */
  public int ramBytes() {
    int min = minRamBytes();
    if (ram.isPresent() && ram.getAsInt() < min) {
      throw new BadInputException(
          "%s bytes of RAM are too few for %sx%s; at least %s are needed"
              .formatted(ram.getAsInt(), width(), height(), min));
    }
    return ram.orElse(Math.max(DEFAULT_RAM, min));
  }

  /** Returns the buffer size to give a board's renderer, so that it stays in {@link #ramBytes}. */
  public int bufferBytes() {
    return leastBufferBytes() + ramBytes() - minRamBytes();
  }

  @Override
  int drawingBufferBytes() {
    return Math.min(super.drawingBufferBytes(), ram.isEmpty() ? Integer.MAX_VALUE : bufferBytes());
  }

  private int leastBufferBytes() {
    return Renderer.leastBufferBytes(
        pictureWidth(), boardOptions | antialiasing().rendererOption());
  }
}
