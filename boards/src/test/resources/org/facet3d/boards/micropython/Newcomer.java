package org.facet3d.future;

import org.facet3d.device.Angle;
import org.facet3d.device.Const;
import org.facet3d.device.Q16;
import org.facet3d.engine.Display;
import org.facet3d.engine.Instance;

/** A class that the bindings have never seen, with "awkward" members. */
public final class Newcomer {
  public static final int LIMIT = 7;
  public static final int HUGE = Integer.MAX_VALUE;
  public static final long WIDE = 1L << 40;
  public static final String NAME = "new";

  public enum Mood {
    CALM,
    WILD;

    public boolean isWild() {
      return this == WILD;
    }
  }

  /** Objects that lie in flash. */
  public static final class Size {
    public static final Size SMALL = new Size(3);
    public final int count;

    private Size(int count) {
      this.count = count;
    }

    public static Size usual() {
      return SMALL;
    }
  }

  public static final class Empty {
    private Empty() {}
  }

  public interface Judge {
    boolean accepts(int index, Instance instance);
  }

  private final int[] slots = new int[4];
  private final int slotCount = slots.length;
  private int heading;

  public Newcomer() {}

  public Newcomer(@Angle int heading) {
    this.heading = heading;
  }

  @Angle
  public int heading() {
    return heading;
  }

  public void put(int slot, @Q16 int from) {
    slots[slot] = from;
  }

  @Q16
  public int get(int slot) {
    return slots[slot];
  }

  public int peek(int place) {
    return slots[place];
  }

  @Q16
  public int sum(@Const @Q16 int[] lengths) {
    int sum = 0;
    for (int length : lengths) {
      sum += length;
    }
    return sum;
  }

  public int first(@Const int[] lengths) {
    return lengths[0];
  }

  public void clear(int[] lengths) {
    java.util.Arrays.fill(lengths, 0);
  }

  public long wide(long number) {
    return number;
  }

  public static int countPerSide(int count, int sides) {
    return count / sides;
  }

  public String name() {
    return NAME;
  }

  public Mood flip(Mood mood) {
    return mood.isWild() ? Mood.CALM : Mood.WILD;
  }

  public int letterNumber(char letter) {
    return letter;
  }

  public boolean ask(Judge judge, Instance instance) {
    return judge.accepts(2, instance);
  }

  public void show(Display display) {
    display.beginFrame();
  }
}
