package org.facet3d.studio.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.cfmesh.CfMesh;
import org.facet3d.importer.cfmesh.CfMeshJson;
import org.facet3d.importer.cfmesh.Meta;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.files.Kind;
import org.facet3d.studio.files.Names;
import org.facet3d.studio.files.Trash;
import org.facet3d.studio.message.Json;

/**
 * Opens and saves the files that the page edits. A save names the version that it started from, and
 * does not happen if another has been written since. Other programs take no such care, so what was
 * last saved here is remembered, and goes to the trash if one of them replaces it.
 */
public final class Documents {
  /** What the user is told of the largest file. */
  public static final String LIMIT = "only files of up to 4 MB can be edited here";

  private static final int MAX_BYTES = 4 << 20;
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /**
   * A file as an editor holds it.
   *
   * @param text with plain line ends; for a wireframe, the JSON of a {@link Shape}
   * @param version the file's digest, or empty if there is no file
   */
  public record Document(String path, String text, String version) {}

  /** Whether a save happened, and the version that is now on disk. */
  public record Saved(boolean conflict, String version) {}

  private final Folder project;
  private final Trash trash;
  private final Map<String, byte[]> lastSaved = new HashMap<>();

  /** The latest of each file's versions that other programs replaced. */
  private final Map<String, Trash.Item> overwritten = new TreeMap<>();

  public Documents(Folder project, Trash trash) {
    this.project = project;
    this.trash = trash;
  }

  public Document open(String path) throws IOException {
    byte[] content = read(path);
    String text =
        Kind.of(path) == Kind.WIREFRAME
            ? new String(Json.write(Shape.of(parse(path, content))), UTF_8)
            : decode(path, content).replaceFirst("^" + BYTE_ORDER_MARK, "").replace("\r\n", "\n");
    return new Document(path, text, digest(content));
  }

  public Saved save(Document edited) throws IOException {
    synchronized (project) {
      String path = edited.path();
      Optional<byte[]> old = readIfThere(path);
      String current = old.map(Documents::digest).orElse("");
      if (current.equals(edited.version())) {
        return write(path, openable(path, encode(edited, old)));
      }
      // Edits that go on from the last save hold it, and settling keeps them either way.
      lastSaved.computeIfPresent(
          path, (key, it) -> digest(it).equals(edited.version()) ? null : it);
      return new Saved(old.isEmpty() || !holds(old.get(), edited), current);
    }
  }

  /** Settles a conflict. The version that loses goes to the trash. */
  public Saved settle(Document mine, boolean keepMine) throws IOException {
    synchronized (project) {
      Optional<byte[]> theirs = readIfThere(mine.path());
      if (!keepMine) {
        trash.keep(mine.path(), encode(mine, Optional.empty()));
        return new Saved(false, theirs.map(Documents::digest).orElse(""));
      }
      byte[] content = openable(mine.path(), encodeOver(mine, theirs));
      if (theirs.isPresent()) {
        trash.keep(mine.path(), theirs.get());
      }
      return write(mine.path(), content);
    }
  }

  /** Rescues saved work that is no longer in its file, and lists what has been rescued. */
  public List<Trash.Item> overwritten() throws IOException {
    synchronized (project) {
      for (String path : List.copyOf(lastSaved.keySet())) {
        rescue(path);
      }
      return List.copyOf(overwritten.values());
    }
  }

  /** Moves a file to the trash, and returns its id there. */
  public String delete(String path) throws IOException {
    synchronized (project) {
      rescue(path);
      String id = trash.delete(path);
      lastSaved.remove(path);
      return id;
    }
  }

  public void move(String from, String to) throws IOException {
    synchronized (project) {
      project.rename(from, to);
      Optional.ofNullable(lastSaved.remove(from)).ifPresent(saved -> lastSaved.put(to, saved));
    }
  }

  /** Replaces a file with something made from it, which is no work of the user's to look after. */
  void rewrite(String path, byte[] content) throws IOException {
    synchronized (project) {
      rescue(path);
      project.write(Map.of(path, content));
      lastSaved.replace(path, content);
    }
  }

  private Saved write(String path, byte[] content) throws IOException {
    rewrite(path, content);
    lastSaved.put(path, content);
    return new Saved(false, digest(content));
  }

  private void rescue(String path) throws IOException {
    byte[] saved = lastSaved.get(path);
    if (saved != null && !isStored(path, saved)) {
      overwritten.put(path, trash.keep(path, saved));
      lastSaved.remove(path);
    }
  }

  private boolean isStored(String path, byte[] content) {
    try {
      return Arrays.equals(content, read(path));
    } catch (IOException | BadInputException goneOrHuge) {
      return false;
    }
  }

  /** The file of a wireframe under another name. */
  public static byte[] named(CfMesh mesh, String name) {
    CfMesh renamed = new CfMesh(mesh.meta().with("name", name), mesh.points(), mesh.lines());
    return CfMeshJson.write(renamed).getBytes(UTF_8);
  }

  /** Refuses to save what could not be opened again. */
  private static byte[] openable(String path, byte[] content) {
    if (content.length > MAX_BYTES) {
      throw new BadInputException(path + " is not saved: " + LIMIT + "; shorten it");
    } else if (Kind.of(path) == Kind.WIREFRAME) {
      parse(path, content);
    }
    return content;
  }

  /** Whether a file has these edits already, as when the reply to a save was lost. */
  private static boolean holds(byte[] stored, Document edited) {
    return Arrays.equals(stored, encodeOver(edited, Optional.of(stored)));
  }

  /** As {@link #encode}, over a file that another editor may have broken. */
  private static byte[] encodeOver(Document edited, Optional<byte[]> old) {
    try {
      return encode(edited, old);
    } catch (BadInputException broken) {
      return encode(edited, Optional.empty());
    }
  }

  /** Keeps the old file's line ends and byte order mark, or a wireframe's meta. */
  private static byte[] encode(Document edited, Optional<byte[]> old) {
    String path = edited.path();
    if (Kind.of(path) == Kind.WIREFRAME) {
      Meta meta = old.map(bytes -> parse(path, bytes).meta()).orElse(Meta.named(Names.stem(path)));
      Shape shape = Json.read(edited.text().getBytes(UTF_8), Shape.class);
      return CfMeshJson.write(shape.toMesh(meta)).getBytes(UTF_8);
    }
    String before = old.map(bytes -> new String(bytes, UTF_8)).orElse("");
    String text = before.contains("\r\n") ? edited.text().replace("\n", "\r\n") : edited.text();
    return ((before.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "") + text).getBytes(UTF_8);
  }

  private Optional<byte[]> readIfThere(String path) throws IOException {
    return Files.exists(project.resolve(path)) ? Optional.of(read(path)) : Optional.empty();
  }

  private byte[] read(String path) throws IOException {
    Path file = project.resolve(path);
    if (Files.size(file) > MAX_BYTES || !Files.isRegularFile(file)) {
      throw new BadInputException(path + ": " + LIMIT);
    }
    return Files.readAllBytes(file);
  }

  private static CfMesh parse(String path, byte[] content) {
    try {
      return CfMeshJson.parse(content);
    } catch (BadInputException e) {
      throw e.in(path);
    }
  }

  private static String decode(String path, byte[] content) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(content)).toString();
    } catch (CharacterCodingException e) {
      throw new BadInputException(path + ": it is not UTF-8 text; save it as UTF-8", e);
    }
  }

  private static String digest(byte[] content) {
    return UUID.nameUUIDFromBytes(content).toString();
  }
}
