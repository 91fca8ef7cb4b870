package org.facet3d.studio.emulator;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.facet3d.desktop.Gif;
import org.facet3d.studio.message.Download;
import org.facet3d.studio.message.Packet;

/** A GIF of one page's emulator. The server keeps it, so that it outlives the app's process. */
final class Recording {
  private static final int LONGEST_MILLISECONDS = 15_000;
  private static final long MAX_PIXELS = 32 << 20;
  private static final int SHORTEST_FRAME_MILLISECONDS = 40;

  /** The replies to steps that were kept, and how long each is shown. */
  private final List<byte[]> frames = new ArrayList<>();

  private final List<Integer> milliseconds = new ArrayList<>();
  private byte[] showing;
  private int room;

  /** Takes the reply to a step, which may be a failure's, and passes it on. */
  byte[] add(byte[] reply) {
    JsonNode facts = Packet.factsOf(reply);
    if (!facts.has("elapsed")) {
      return reply;
    }
    showing = reply;
    if (room > 0) {
      int elapsed = facts.get("elapsed").asInt();
      int last = frames.size() - 1;
      room -= elapsed;
      milliseconds.set(last, milliseconds.get(last) + elapsed);
      if (milliseconds.get(last) >= SHORTEST_FRAME_MILLISECONDS) {
        keep(reply);
      }
    }
    return reply;
  }

  /** Starts with the frame that is showing, and tells how much of the app's time will fit. */
  byte[] start() {
    room = 0;
    frames.clear();
    milliseconds.clear();
    if (showing != null) {
      keep(showing);
      long maxFrames = MAX_PIXELS * Integer.BYTES / showing.length;
      room = (int) Math.min(LONGEST_MILLISECONDS, maxFrames * SHORTEST_FRAME_MILLISECONDS);
    }
    return Packet.of(Map.of("milliseconds", room));
  }

  Download finish() {
    Gif gif = new Gif();
    for (int i = 0; i < frames.size(); i++) {
      int shown = Math.max(SHORTEST_FRAME_MILLISECONDS, milliseconds.get(i));
      gif.add(Packet.pictureOf(frames.get(i)), shown / 1000.0);
    }
    String app = Packet.factsOf(frames.get(0)).get("app").asText();
    frames.clear();
    room = 0;
    return new Download(app + ".gif", gif.finish());
  }

  private void keep(byte[] frame) {
    frames.add(frame);
    milliseconds.add(0);
  }
}
