package org.facet3d.importer.read.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.facet3d.importer.BadInputException;

/** An open ZIP file whose entries are within the limits, and are no larger than they declare. */
public final class Zip implements AutoCloseable {
  private static final int PIECE_BYTES = 1 << 16;

  public final List<? extends ZipEntry> entries;
  private final ZipFile file;
  private long declaredBytes;

  /** Opens an archive and lists its entries. */
  public Zip(Path path) throws IOException {
    file = open(path);
    try {
      Limits.ARCHIVE_ENTRIES.check(file.size());
      entries = file.stream().filter(entry -> !entry.isDirectory()).toList();
      for (ZipEntry entry : entries) {
        declaredBytes += Math.min(Math.max(entry.getSize(), 0), Limits.UNPACKED_BYTES.max + 1);
      }
      Limits.UNPACKED_BYTES.check(declaredBytes);
    } catch (BadInputException | IllegalArgumentException e) {
      file.close();
      throw e instanceof BadInputException refusal ? refusal : damaged();
    }
  }

  /** The unpacked size of all entries, as the archive states it. */
  public long declaredBytes() {
    return declaredBytes;
  }

  /** Unpacks one entry into memory. */
  public byte[] read(ZipEntry entry) throws IOException {
    try (CheckedInputStream input = contentOf(entry)) {
      byte[] bytes = input.readNBytes((int) Math.max(entry.getSize(), 0));
      requireEnd(input, entry);
      return bytes;
    } catch (ZipException | EOFException e) {
      throw damaged();
    }
  }

  /** Unpacks an entry a piece at a time, so that its size costs no memory. */
  public void unpack(ZipEntry entry, Path target) throws IOException {
    try (CheckedInputStream input = contentOf(entry);
        OutputStream output = Files.newOutputStream(target)) {
      for (long left = entry.getSize(); left > 0; left -= PIECE_BYTES) {
        output.write(input.readNBytes((int) Math.min(left, PIECE_BYTES)));
      }
      requireEnd(input, entry);
    } catch (ZipException | EOFException e) {
      throw damaged();
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private CheckedInputStream contentOf(ZipEntry entry) throws IOException {
    Limits.FILE_BYTES.check(entry.getSize());
    return new CheckedInputStream(file.getInputStream(entry), new CRC32());
  }

  private static void requireEnd(CheckedInputStream input, ZipEntry entry) throws IOException {
    if (input.read() >= 0 || input.getChecksum().getValue() != entry.getCrc()) {
      throw damaged();
    }
  }

  private static ZipFile open(Path path) throws IOException {
    try {
      return new ZipFile(path.toFile());
    } catch (ZipException | EOFException namesMayNotBeUtf8) {
      try {
        return new ZipFile(path.toFile(), Charset.forName("IBM437"));
      } catch (ZipException | EOFException e) {
        throw damaged();
      }
    }
  }

  private static BadInputException damaged() {
    return new BadInputException(
        "it is not a ZIP archive, or is damaged, cut short, encrypted or packed in an unusual way;"
            + " download it again or unpack it yourself");
  }
}
