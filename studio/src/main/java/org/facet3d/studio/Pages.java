package org.facet3d.studio;

import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.Map;

/** Serves the page's own files, and the code editor from its jar. */
final class Pages {
  private static final String EDITOR = "codemirror/";
  private static final String EDITOR_HOME = "/META-INF/resources/webjars/codemirror/5.65.19/";
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "svg", "image/svg+xml",
          "gif", "image/gif");

  private Pages() {}

  static void serve(Context request, String path) throws IOException {
    String type = TYPES.get(path.substring(path.lastIndexOf('.') + 1));
    if (type == null || !path.matches("([\\w-]+/)*[\\w-]+\\.\\w+")) {
      throw new NotFoundResponse();
    }
    String resource =
        path.startsWith(EDITOR) ? EDITOR_HOME + path.substring(EDITOR.length()) : "web/" + path;
    request.contentType(type).result(Bundled.find(resource).orElseThrow(NotFoundResponse::new));
  }
}
