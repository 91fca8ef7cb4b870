package org.facet3d.device;

/** What the code is running on, and hints for its compiler. None may change a result. */
public final class Core {
  private Core() {}

  /** Whether dividing is one instruction: a constant in C, and false on a Cortex-M0+. */
  public static boolean hasDivide() {
    return true;
  }

  /** Whether rotating a word is free or one instruction: a constant in C, true on a Cortex-M4. */
  public static boolean hasRotate() {
    return true;
  }

  /** Whether there are about 32 registers, and not 16: a constant in C, true on RISC-V. */
  public static boolean hasManyRegisters() {
    return true;
  }

  /**
   * Whether {@link Raw#pair} and {@link Raw#putPair} are one instruction: a constant in C, true on
   * a Cortex-M4. The JVM is quicker without them.
   */
  public static boolean hasUnaligned() {
    return false;
  }

  /**
   * Returns its argument. A C compiler must have worked the value out by this point, and forgets
   * how, so that it cannot keep the operands in registers that are wanted for something else.
   */
  public static int settle(int value) {
    return value;
  }

  /**
   * Returns a value that a loop only adds or compares. A Cortex-M0+ can do that much with its high
   * registers, so it is asked to keep the value in one and leave the low eight for the rest.
   */
  public static int keepHigh(int value) {
    return value;
  }
}
