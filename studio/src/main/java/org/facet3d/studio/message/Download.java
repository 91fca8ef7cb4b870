package org.facet3d.studio.message;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Map;
import org.facet3d.boards.Zips;

/** A file for the browser to save. */
public record Download(String name, byte[] content) {
  /** A zip that unpacks to one folder. */
  public static Download zip(String folder, Map<String, byte[]> files) {
    return new Download(
        folder + ".zip", Zips.of(folder, files, LocalDateTime.now(ZoneId.systemDefault())));
  }

  public byte[] toPacket() {
    return Packet.of(Map.of("name", name), content);
  }
}
