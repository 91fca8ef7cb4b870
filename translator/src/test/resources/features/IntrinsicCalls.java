import org.facet3d.device.Arithmetic;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;

@Hot
public final class IntrinsicCalls {
  @Inline
  private static int read(byte[] bytes, int address, boolean signed) {
    return signed
        ? Raw.s16(bytes, address) + Raw.s8(bytes, address + 1)
        : Raw.u16(bytes, address) + Raw.u8(bytes, address + 1);
  }

  @NoInline
  private static void raw(Trace t, byte[] bytes, int value) {
    int start = Raw.address(bytes, 4);
    Raw.put32(bytes, start, value);
    Raw.put16(bytes, start + 2, value * 3);
    Raw.put8(bytes, start + 1, -value);
    t.put(Raw.s32(bytes, start) + bytes[7]);
    bytes[4] = -2;
    t.put(read(bytes, start, true) * 7 + read(bytes, start + 2, false));
    t.put(Raw.address(bytes, 6) - start);
    t.flag(Raw.isAligned(bytes));
    t.put(Raw.put128(bytes, start + 4, value, ~value, value + 1, 7) - start);
    Raw.putPair(bytes, start + 6, value * 5);
    t.put(Raw.pair(bytes, start + 2));
    for (int at = 0; at <= 20; at += 4) {
      t.put(Raw.s32(bytes, start + at));
    }
  }

  private static void ints(Trace t, int a, int b) {
    t.put(Arithmetic.multiplyQ16(a, (short) b));
    t.put(Arithmetic.multiplyQ16(a, (short) (b >> 16)));
    t.put(Arithmetic.multiplyHigh(a, b));
    t.put(Arithmetic.multiplyLong(a, b));
    t.put(Arithmetic.highHalves(a, b));
    t.put(Math.min(a, b) - Math.max(a + 1, b));
    t.put(Integer.compare(a, b) * 3 + Integer.compareUnsigned(a, b));
    t.put(Integer.rotateLeft(a, b) - Integer.rotateRight(a, b));
    if (b != 0) {
      t.put(Math.floorDiv(a, b));
      t.put(Math.floorMod(a, b));
      t.put(Integer.divideUnsigned(a, b));
      t.put(Integer.remainderUnsigned(a, b));
    }
    if (b > 0) {
      t.put(Arithmetic.divide(a, b));
    }
  }

  private static void longs(Trace t, long a, long b) {
    t.put(Math.min(a, b) - Math.max(a, (int) b * 5));
    t.put(Long.compare(a, b) * 3 + Long.compareUnsigned(a, b));
    t.put(Long.rotateLeft(a, (int) b) - Long.rotateRight(a, (int) b));
    if (b != 0) {
      t.put(Math.floorDiv(a, b));
      t.put(Math.floorMod(a, b));
      t.put(Long.divideUnsigned(a, b) ^ Long.remainderUnsigned(a, b));
    }
    t.put(Math.floorMod(a, (int) b | 1));
  }

  public static void run(Trace t) {
    byte[] bytes = new byte[28];
    for (int a : Wrapping.INTS) {
      raw(t, bytes, a);
      t.put(Arithmetic.swapBytePairs(a * 0x01020305));
      t.put(Math.abs(a) + Integer.signum(a) + Integer.toUnsignedLong(a));
      t.put(Integer.numberOfLeadingZeros(a) * 64 + Integer.numberOfTrailingZeros(a));
      t.put(Integer.highestOneBit(a) + Integer.lowestOneBit(a) + Integer.bitCount(a));
      t.put(Integer.reverseBytes(a) + Short.reverseBytes((short) a));
      t.put(Byte.toUnsignedInt((byte) a) + Short.toUnsignedInt((short) a));
      for (int b : Wrapping.INTS) {
        ints(t, a, b);
      }
    }
    for (long a : Wrapping.LONGS) {
      t.put(Math.abs(a) + Long.signum(a) + Long.reverseBytes(a));
      t.put(Long.numberOfLeadingZeros(a) * 128 + Long.numberOfTrailingZeros(a));
      t.put(Long.highestOneBit(a) + Long.lowestOneBit(a) + Long.bitCount(a));
      for (long b : Wrapping.LONGS) {
        longs(t, a, b);
      }
    }
  }
}
