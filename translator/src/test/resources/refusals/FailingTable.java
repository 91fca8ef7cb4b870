public final class FailingTable {
  public static final int[] TABLE = table();

  private static int[] table() {
    return new int[Integer.signum(-5)]; // refused: computing the static values of FailingTable threw java.lang.NegativeArraySizeException: -1; correct its initialisers
  }
}
