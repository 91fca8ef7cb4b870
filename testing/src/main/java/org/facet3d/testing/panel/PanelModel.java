package org.facet3d.testing.panel;

/**
 * A display module as its bus sees it: a controller that decodes bytes, and a panel wired to part
 * of its memory. It fails the test on what the controller would not understand.
 */
public interface PanelModel {
  /** Takes one byte, with the level of the D/C pin as it ends. */
  void accept(boolean isData, int value);

  /** Lets time pass. Bytes take none. */
  void elapse(int milliseconds);

  /** What a viewer sees, as RGB565 in rows. Fails if the panel is not on. */
  int[] shown();

  /** Takes bytes at one level of the D/C pin. */
  default void acceptAll(boolean isData, byte[] bytes) {
    for (byte value : bytes) {
      accept(isData, value & 0xFF);
    }
  }
}
