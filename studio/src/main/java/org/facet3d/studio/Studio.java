package org.facet3d.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinBindException;
import jakarta.servlet.http.HttpServletResponse;
import java.awt.Desktop;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.facet3d.desktop.UserFolders;
import org.facet3d.importer.BadInputException;
import org.facet3d.studio.add.MyAssets;
import org.facet3d.studio.emulator.Emulators;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.message.Failures;

/** The workshop in the browser, serving one project folder to this computer alone. */
public final class Studio implements AutoCloseable {
  /** The port to prefer, since a browser keeps unsaved edits by address. */
  public static final int USUAL_PORT = 8420;

  private static final long LARGEST_UPLOAD_MEGABYTES = 512;

  private final Gate gate = new Gate();
  private final Folder project;
  private final Emulators emulators;
  private final Javalin server;

  private Studio(Path folder, int port, Path myAssets) throws IOException {
    project = new Folder(folder);
    emulators = new Emulators(project.root());
    Api api = new Api(project, new MyAssets(myAssets));
    server = Javalin.create(config -> configure(config, api));
    try {
      server.start(Gate.HOST, port);
    } catch (JavalinBindException e) {
      throw new BadInputException(
          "port " + port + " is in use or not allowed; choose another with --port", e);
    }
  }

  /**
   * Opens a project, making its folder if need be. None of its code is run.
   *
   * @param port 0 for any that is free; if empty, the usual one or else any
   * @throws BadInputException if the project is from a newer Facet, or the port is taken
   */
  public static Studio open(Path folder, OptionalInt port) throws IOException {
    return open(
        folder, port.orElseGet(Studio::usualPort), UserFolders.configuration().resolve("assets"));
  }

  static Studio open(Path folder, int port, Path myAssets) throws IOException {
    return new Studio(folder, port, myAssets);
  }

  /** The page's address, which holds the token that every request needs. */
  public URI address() {
    return server.jettyServer().server().getURI().resolve(gate.prefix());
  }

  /** Shows the page in the user's browser, and tells whether there is one. */
  public boolean browse() {
    if (!Desktop.isDesktopSupported() || !Desktop.getDesktop().isSupported(Desktop.Action.BROWSE)) {
      return false;
    }
    try {
      Desktop.getDesktop().browse(address());
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  /** Stops the apps and the server. */
  @Override
  public void close() {
    emulators.close();
    server.stop();
  }

  private void configure(JavalinConfig config, Api api) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.router.ignoreTrailingSlashes = false;
    config.jetty.multipartConfig.maxTotalRequestSize(LARGEST_UPLOAD_MEGABYTES, SizeUnit.MB);
    // On loopback, compressing a frame takes longer than sending it.
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.jetty.modifyWebSocketServletFactory(
        sockets -> sockets.getAvailableExtensionNames().remove("permessage-deflate"));

    String home = gate.prefix();
    config.routes.before(gate::check);
    config.routes.wsBeforeUpgrade(gate::check);
    config.routes.ws(home + "emulator", emulators::serve);
    config.routes.post(home + "upload", api::upload);
    config.routes.post(home + "api/{call}", api::answer);
    config.routes.get(home.substring(0, home.length() - 1), request -> request.redirect(home));
    config.routes.get(home, request -> Pages.serve(request, "index.html"));
    config.routes.get(home + "reference", Pages::serveReference);
    config.routes.get(home + "<file>", request -> Pages.serve(request, request.pathParam("file")));
    config.routes.exception(Exception.class, (failure, request) -> explain(request.res(), failure));
    config.router.javaLangErrorHandler(this::explain);
  }

  private void explain(HttpServletResponse reply, Throwable failure) {
    if (System.getenv("FACET_DEBUG") != null) {
      failure.printStackTrace(System.err);
    }
    reply.setStatus(HttpStatus.UNPROCESSABLE_CONTENT.getCode());
    reply.setContentType("text/plain; charset=utf-8");
    try {
      reply.getOutputStream().write(project.shorten(Failures.explain(failure)).getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int usualPort() {
    try (ServerSocket trial = new ServerSocket(USUAL_PORT, 1, InetAddress.getLoopbackAddress())) {
      return trial.getLocalPort();
    } catch (IOException taken) {
      return 0;
    }
  }
}
