package org.facet3d.device;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * Little-endian, aligned reads and writes in a byte array, each one instruction in C.
 *
 * <p>Places are named by <em>addresses</em>. {@link #address} gives one, and adding n moves it n
 * bytes on. An address is the offset on the JVM and on 64-bit hosts, and the pointer itself on
 * 32-bit cores, where the array argument then costs no register. So compare addresses only by
 * equality or by their difference. The JVM checks bounds and alignment; C checks neither.
 */
public final class Raw {
  private static final VarHandle SHORTS =
      MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Raw() {}

  /** The address of {@code bytes[offset]}. */
  public static int address(@Const byte[] bytes, int offset) {
    return offset;
  }

  /** Whether the array starts on a multiple of four bytes, as all that {@code new} makes do. */
  public static boolean isAligned(@Const byte[] bytes) {
    return true;
  }

  /** Reads an unsigned byte. */
  public static int u8(@Const byte[] bytes, int address) {
    return bytes[address] & 0xFF;
  }

  /** Reads a signed byte. */
  public static int s8(@Const byte[] bytes, int address) {
    return bytes[address];
  }

  /** Reads an unsigned 16-bit value at an even address. */
  public static int u16(@Const byte[] bytes, int address) {
    return s16(bytes, address) & 0xFFFF;
  }

  /** Reads a signed 16-bit value at an even address. */
  public static int s16(@Const byte[] bytes, int address) {
    return (short) SHORTS.get(bytes, aligned(address, 2));
  }

  /** Reads 32 bits at a multiple of four. */
  public static int s32(@Const byte[] bytes, int address) {
    return (int) INTS.get(bytes, aligned(address, 4));
  }

  /** Reads 32 bits at an even address. */
  public static int pair(@Const byte[] bytes, int address) {
    return (int) INTS.get(bytes, aligned(address, 2));
  }

  /** The UTF-8 text at an address, which must end in a zero. In C it is those very bytes. */
  public static String text(@Const byte[] bytes, int address) {
    int end = address;
    while (bytes[end] != 0) {
      end++;
    }
    return new String(bytes, address, end - address, StandardCharsets.UTF_8);
  }

  /** Writes the low 8 bits of a value. */
  public static void put8(byte[] bytes, int address, int value) {
    bytes[address] = (byte) value;
  }

  /** Writes the low 16 bits of a value at an even address. */
  public static void put16(byte[] bytes, int address, int value) {
    SHORTS.set(bytes, aligned(address, 2), (short) value);
  }

  /** Writes 32 bits at a multiple of four. */
  public static void put32(byte[] bytes, int address, int value) {
    INTS.set(bytes, aligned(address, 4), value);
  }

  /** Writes 32 bits at an even address. */
  public static void putPair(byte[] bytes, int address, int value) {
    INTS.set(bytes, aligned(address, 2), value);
  }

  /** Writes four words from a multiple of four, and returns the next address. */
  public static int put128(
      byte[] bytes, int address, int first, int second, int third, int fourth) {
    LONGS.set(bytes, aligned(address, 4), (long) second << 32 | Integer.toUnsignedLong(first));
    LONGS.set(bytes, address + 8, (long) fourth << 32 | Integer.toUnsignedLong(third));
    return address + 16;
  }

  private static int aligned(int address, int size) {
    if ((address & (size - 1)) != 0) {
      throw new IllegalArgumentException("address " + address + " is not a multiple of " + size);
    }
    return address;
  }
}
