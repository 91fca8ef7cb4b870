public final class JoinedStrings {
  enum Suit { CLUBS, DIAMONDS }

  interface Sink { void take(String text); }

  static final class Spy implements Sink {
    Trace t;
    public void take(String text) { show(t, "<" + text + ">"); }
  }

  private static final String[] NAMES = {"Al", "Bérénice", null};
  private int count;

  static void show(Trace t, String text) {
    t.put(text.length());
    for (int i = 0; i < text.length(); i++) t.put(text.charAt(i));
  }

  int next() { return ++count; }

  public static void run(Trace t) {
    int min = t.hide(Integer.MIN_VALUE);
    show(t, "Score " + min + ' ' + (long) min * min * -2 + (min < 0) + (byte) 200 + Suit.DIAMONDS);
    show(t, 1 + t.hide(2) + "=" + 1 + (2 + t.hide(3)) + String.valueOf(min) + Integer.toString(0));
    Spy spy = new Spy();
    spy.t = t;
    Sink sink = spy;
    for (int i = 0; i < NAMES.length; i++) {
      String line = NAMES[i] + ": ";
      if (i > 0) line += i;
      line += i == 1 ? "°" + (char) (0x20AC + i) : "";
      String copy = line;
      line = line + line;
      sink.take(line);
      show(t, copy);
    }
    String rocket = "\uD83D\uDE80";
    t.flag(("" + rocket.charAt(0) + rocket.charAt(1)).equals(rocket));
    show(t, "a" + (char) t.hide(0) + "b");
    JoinedStrings counter = new JoinedStrings();
    t.flag((counter.count + "," + counter.next()).equals(counter.count - 1 + "," + counter.count));
    show(t, switch (t.hide(1)) { case 0 -> "none"; default -> counter.next() + " more"; });
  }
}
