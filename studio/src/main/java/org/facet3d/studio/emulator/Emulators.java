package org.facet3d.studio.emulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import io.javalin.websocket.WsMessageContext;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.facet3d.studio.message.Json;

/** Gives each page's WebSocket an app process of its own, which ends when the socket does. */
public final class Emulators implements AutoCloseable {
  private static final int MAX = 4;
  private static final int TRY_AGAIN_LATER = 1013;

  /** The worker waits for the app, which leaves the socket free to notice that it was closed. */
  private record Link(AppProcess process, ExecutorService worker, Recording recording) {
    byte[] answer(Command command) throws IOException, InterruptedException {
      return switch (command.action()) {
        case RECORD -> recording.start();
        case GIF -> recording.finish().toPacket();
        case STEP -> recording.add(process.ask(command));
        default -> process.ask(command);
      };
    }

    void close() {
      worker.shutdownNow();
      process.close();
    }
  }

  private final Path project;
  private final Map<String, Link> links = new ConcurrentHashMap<>();

  public Emulators(Path project) {
    this.project = project;
  }

  public void serve(WsConfig socket) {
    socket.onConnect(this::open);
    socket.onMessage(this::relay);
    socket.onClose(this::drop);
    socket.onError(this::drop);
  }

  @Override
  public void close() {
    links.values().forEach(Link::close);
  }

  private synchronized void open(WsContext page) throws IOException {
    if (links.size() >= MAX) {
      page.closeSession(TRY_AGAIN_LATER, MAX + " other tabs have an emulator; close one of them.");
      return;
    }
    Link link =
        new Link(new AppProcess(project), Executors.newSingleThreadExecutor(), new Recording());
    links.put(page.sessionId(), link);
    page.session.setIdleTimeout(Duration.ZERO);
    link.process().start();
  }

  private void relay(WsMessageContext page) {
    Link link = links.get(page.sessionId());
    Command command = Json.read(page.message().getBytes(UTF_8), Command.class);
    link.worker()
        .execute(
            () -> {
              try {
                page.send(ByteBuffer.wrap(link.answer(command)));
              } catch (IOException | InterruptedException | RuntimeException e) {
                page.closeSession();
              }
            });
  }

  private void drop(WsContext page) {
    Link link = links.remove(page.sessionId());
    if (link != null) {
      link.close();
    }
  }
}
