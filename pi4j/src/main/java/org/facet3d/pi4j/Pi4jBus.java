package org.facet3d.pi4j;

import com.pi4j.exception.Pi4JException;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.i2c.I2C;
import com.pi4j.io.spi.Spi;
import java.util.Arrays;
import org.facet3d.panel.Bus;

/** A panel's bus on a Raspberry Pi. Writes block, and the devices stay the caller's to close. */
public final class Pi4jBus implements Bus {
  /** The maximum that Linux's spidev takes at once, unless it is configured otherwise. */
  private static final int MAX_BYTES = 4096;

  /** Sends one piece, and returns the bytes written: on failure 0 or less, by provider. */
  private interface Port {
    int write(boolean isData, byte[] piece);
  }

  private final String name;
  private final Port port;

  private Pi4jBus(String name, Port port) {
    this.name = name;
    this.port = port;
  }

  /** A panel on SPI, with the pin that is wired to its D/C. */
  public static Pi4jBus spi(Spi device, DigitalOutput dataCommand) {
    return new Pi4jBus(
        device.id(),
        (isData, piece) -> {
          dataCommand.setState(isData);
          return device.write(piece);
        });
  }

  /** An OLED on I2C. */
  public static Pi4jBus i2c(I2C device) {
    return new Pi4jBus(
        device.id(),
        (isData, piece) -> {
          byte[] transfer = new byte[1 + piece.length];
          transfer[0] = (byte) (isData ? 0x40 : 0x00);
          System.arraycopy(piece, 0, transfer, 1, piece.length);
          return device.write(transfer);
        });
  }

  @Override
  public void write(boolean isData, byte[] bytes, int offset, int count) {
    int end = offset + count;
    for (int from = offset; from < end; from += MAX_BYTES) {
      byte[] piece = Arrays.copyOfRange(bytes, from, Math.min(end, from + MAX_BYTES));
      if (port.write(isData, piece) < piece.length) {
        throw new Pi4JException(name + ": a write failed; check the panel's wiring and address");
      }
    }
  }

  @Override
  public void delay(int milliseconds) {
    try {
      Thread.sleep(milliseconds);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Pi4JException(name + ": interrupted while the panel was starting", e);
    }
  }
}
