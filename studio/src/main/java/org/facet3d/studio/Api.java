package org.facet3d.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.Resources;
import org.facet3d.importer.cfmesh.CfMesh;
import org.facet3d.importer.cfmesh.CfMeshJson;
import org.facet3d.studio.add.Imports;
import org.facet3d.studio.add.MyAssets;
import org.facet3d.studio.add.Starters;
import org.facet3d.studio.add.Thumbnails;
import org.facet3d.studio.edit.Completions;
import org.facet3d.studio.edit.Documents;
import org.facet3d.studio.edit.JavaText;
import org.facet3d.studio.edit.Renames;
import org.facet3d.studio.edit.WirePreview;
import org.facet3d.studio.export.Exports;
import org.facet3d.studio.export.Identifiers;
import org.facet3d.studio.export.Projects;
import org.facet3d.studio.export.Snippets;
import org.facet3d.studio.files.Bundle;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.files.Kind;
import org.facet3d.studio.files.Names;
import org.facet3d.studio.files.Settings;
import org.facet3d.studio.files.Trash;
import org.facet3d.studio.message.Download;
import org.facet3d.studio.message.Json;
import org.facet3d.studio.message.Packet;
import org.facet3d.studio.preview.Boards;
import org.facet3d.studio.preview.Firmware;
import org.facet3d.studio.preview.ModelView;
import org.facet3d.studio.preview.Models;
import org.facet3d.studio.preview.Subject;
import org.facet3d.studio.preview.Typeface;
import org.facet3d.tools.convert.OutputFormat;

/** What the page can ask of the server, by name. Each call takes JSON and gives a packet. */
final class Api {
  /** Room for the largest file that can be edited, at the six bytes that JSON may take for each. */
  private static final int LARGEST_CALL = 25 << 20;

  /** One call. Its result is a {@link Packet}, or facts to make one of. */
  private interface Call<T> {
    Object answer(T request) throws IOException;
  }

  private record Place(String path) {}

  private record Naming(String path, String name) {}

  private record Start(String starter, String name, String folder) {}

  private record Settlement(Documents.Document document, boolean keepMine) {}

  private record Export(Subject subject, OutputFormat format) {}

  /** A model to walk through, from where the page's camera is. */
  private record Walk(Subject subject, double[] eye, double yaw) {}

  /** A model to use in an app, which lies in the folder {@code from}. */
  private record Use(Subject subject, String from) {}

  private record FontExport(Typeface font, OutputFormat format) {}

  private record FontUse(Typeface font, String from) {}

  private final Folder project;
  private final Trash trash;
  private final Settings settings;
  private final Boards boards;
  private final Models models;
  private final Exports exports;
  private final Starters starters;
  private final Map<String, Call<byte[]>> calls = new HashMap<>();

  Api(Folder project, MyAssets assets) throws IOException {
    this.project = project;
    trash = new Trash(project);
    settings = new Settings(project);
    settings.read();
    boards = new Boards(project);
    models = new Models(project, boards);
    exports = new Exports(project, models);
    starters = new Starters(project);
    offerFiles();
    offerStarters();
    offerModels();
    offerFonts();
    offerAssets(assets);
  }

  void answer(Context request) throws IOException {
    Call<byte[]> call = calls.get(request.pathParam("call"));
    if (call == null) {
      throw new NotFoundResponse();
    }
    InputStream input = request.bodyInputStream();
    byte[] body = input.readNBytes(LARGEST_CALL);
    // The rest is read too, since a browser takes no answer while it is still sending.
    if (input.transferTo(OutputStream.nullOutputStream()) > 0) {
      throw new BadInputException("That is too much to take: " + Documents.LIMIT + "; shorten it");
    }
    reply(request, call.answer(body));
  }

  /** Takes dropped files, each named by its URL-encoded path. */
  void upload(Context request) throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    for (UploadedFile file : request.uploadedFiles()) {
      try (InputStream content = file.content()) {
        files.put(URLDecoder.decode(file.filename(), UTF_8), content.readAllBytes());
      }
    }
    settings.forgetMissing();
    Imports drop = new Imports(project, trash, files);
    String model = Objects.requireNonNullElse(request.queryParam("model"), "");
    reply(
        request,
        request.queryParam("wireframe") == null ? drop.add(model) : drop.addAsWireframes());
  }

  private void offerFiles() {
    Documents documents = new Documents(project, trash);
    offer("about", Object.class, none -> about());
    offer(
        "state",
        Object.class,
        none ->
            Map.of(
                "overwritten",
                documents.overwritten(),
                "files",
                files(),
                "settings",
                settings.read()));
    offer("apps", Object.class, none -> Map.of("apps", apps()));
    offer("complete", Completions.Caret.class, it -> Map.of("items", Completions.at(project, it)));
    offer("open", Place.class, file -> documents.open(file.path()));
    offer("save", Documents.Document.class, documents::save);
    offer(
        "delete",
        Place.class,
        file -> {
          String id = documents.delete(file.path());
          settings.rename(file.path(), Trash.NAME + "/" + id);
          return new Place(id);
        });
    offerAdding(
        "restore",
        Place.class,
        kept -> {
          String path = trash.restore(kept.path());
          settings.rename(Trash.NAME + "/" + kept.path(), path);
          return path;
        });
    offer("trash", Object.class, none -> Map.of("items", trash.list()));
    offer("download", Place.class, file -> raw(file.path()));
    offer("settle", Settlement.class, it -> documents.settle(it.document, it.keepMine));
    offer(
        "choose",
        ObjectNode.class,
        changes -> {
          settings.merge(changes);
          return Map.of();
        });
    offerAdding(
        "rename",
        Naming.class,
        it -> {
          String to = new Renames(project, documents).rename(it.path(), it.name());
          settings.rename(it.path(), to);
          return to;
        });
  }

  private void offerStarters() {
    offer(
        "new-wireframe", Start.class, it -> new Place(starters.addWireframe(it.starter, it.name)));
    offerAdding("new-example", Start.class, it -> starters.addExample(it.starter));
    offerAdding("new-car", Object.class, none -> starters.addCar());
    offer(
        "new-code",
        Start.class,
        it -> {
          String text =
              Resources.text(Api.class, "starters/new-" + Names.last(it.starter) + ".txt");
          return new Place(
              starters.addClass(Objects.requireNonNullElse(it.folder, ""), it.name, text));
        });
  }

  private void offerModels() {
    offer("wire", WirePreview.TurnedShape.class, WirePreview::draw);
    offer("draw", ModelView.Request.class, it -> ModelView.draw(models.prepare(it.subject()), it));
    offer("describe", Subject.class, subject -> ModelView.describe(models.prepare(subject)));
    offer("estimate", Subject.class, subject -> ModelView.estimate(models.prepare(subject)));
    offer("export", Export.class, it -> exports.convert(it.subject, it.format).toPacket());
    offer(
        "export-level",
        Export.class,
        it -> exports.convertToLevel(it.subject, it.format).toPacket());
    offer("walker", Walk.class, this::walker);
    offer(
        "firmwares",
        Firmware.class,
        it -> Map.of("choices", Firmware.choicesFor(boards.named(it.board()))));
    offer("panel", Firmware.class, it -> it.settledPanel(boards));
    offer(
        "flash",
        Subject.class,
        it -> new Projects(project, boards).ofModel(models.prepare(it).subject()).toPacket());
    offer("snippets", Use.class, use -> snippets(use).lines());
    offer(
        "viewer",
        Subject.class,
        subject -> {
          String text = snippets(new Use(subject, "")).viewer();
          return new Place(starters.addClass("", Names.stem(subject.path()) + " Viewer", text));
        });
    offer(
        "to-wireframe",
        Subject.class,
        subject -> {
          Download lines = exports.convert(subject, OutputFormat.CFMESH);
          return new Place(project.add(lines.name(), lines.content()));
        });
  }

  private void offerFonts() {
    offer("font-draw", Typeface.class, font -> font.draw(project, boards));
    offer(
        "font-export",
        FontExport.class,
        it -> exports.convert(it.font, it.font.isSmoothOn(boards), it.format).toPacket());
    offer("font-snippets", FontUse.class, it -> Snippets.ofFont(it.font, it.from).lines());
  }

  private void offerAssets(MyAssets assets) {
    offer("assets", Object.class, none -> Map.of("items", assets.list()));
    offer("removed-assets", Object.class, none -> Map.of("items", assets.removed().list()));
    offer(
        "asset-save",
        Naming.class,
        it -> new Place(assets.save(it.name, Bundle.of(project, it.path))));
    offerAdding("asset-use", Place.class, it -> project.add(it.path, assets.open(it.path)));
    offer(
        "asset-rename",
        Naming.class,
        it -> {
          assets.rename(it.path, it.name);
          return Map.of();
        });
    offer("asset-remove", Place.class, it -> new Place(assets.remove(it.path)));
    offer("asset-restore", Place.class, it -> new Place(assets.restore(it.path)));
    offer("asset-picture", Place.class, it -> Packet.of(Map.of(), assets.picture(it.path)));
    offer("starter-picture", Start.class, it -> Packet.of(Map.of(), Thumbnails.of(it.starter)));
  }

  private Map<String, Object> about() {
    return Map.of(
        "folder", project.root().toString(),
        "name", String.valueOf(project.root().getFileName()),
        "boards",
            boards.all().stream()
                .map(it -> Map.of("name", it.name(), "title", it.title()))
                .toList(),
        "maxPoints", CfMesh.MAX_POINTS,
        "maxLines", CfMesh.MAX_LINES);
  }

  private List<Folder.Entry> files() throws IOException {
    return project.list().stream().filter(entry -> !entry.path().equals(Settings.NAME)).toList();
  }

  /** Finds apps by their text, since compiling one would run it. */
  private List<String> apps() throws IOException {
    List<String> apps = new ArrayList<>();
    for (Folder.Entry entry : files()) {
      if (entry.kind() == Kind.CODE) {
        String text = new String(Files.readAllBytes(project.resolve(entry.path())), UTF_8);
        if (JavaText.isApp(text)) {
          apps.add(entry.path());
        }
      }
    }
    return apps;
  }

  private byte[] raw(String path) throws IOException {
    return new Download(Names.last(path), Files.readAllBytes(project.resolve(path))).toPacket();
  }

  /** An app imports a model as it is, so one that was changed is first saved as an asset. */
  private Snippets snippets(Use use) throws IOException {
    Subject subject = use.subject();
    String id = Identifiers.of(project, subject.path());
    if (Kind.of(subject.path()) == Kind.PICTURE) {
      return Snippets.ofPicture(id, subject.path(), use.from());
    }
    if (Kind.of(subject.path()) == Kind.WIREFRAME) {
      CfMesh mesh = CfMeshJson.read(project.resolve(subject.path()));
      return Snippets.ofWireframe(id, subject.path(), use.from(), mesh);
    }
    Models.Prepared model = models.prepare(subject);
    String path = model.differsFromFile() ? exports.saveAsset(subject) : subject.path();
    return Snippets.ofModel(id, path, use.from(), model);
  }

  private Place walker(Walk walk) throws IOException {
    Subject subject = walk.subject();
    boolean isChanged = subject.recipe().changesAsset() && !Kind.isAsset(subject.path());
    String opened = isChanged ? exports.saveLevel(subject) : subject.path();
    String text = Snippets.walker(opened, models.prepare(subject), walk.eye(), walk.yaw());
    return new Place(starters.addClass("", Names.stem(subject.path()) + " Walk", text));
  }

  private <T> void offer(String name, Class<T> type, Call<T> call) {
    calls.put(name, body -> call.answer(Json.read(body, type)));
  }

  /** Offers a call that may put a model at a new path, and gives that path. */
  private <T> void offerAdding(String name, Class<T> type, Call<T> call) {
    offer(
        name,
        type,
        request -> {
          settings.forgetMissing();
          return Map.of("path", call.answer(request));
        });
  }

  private static void reply(Context request, Object result) {
    request.contentType("application/octet-stream");
    request.result(result instanceof byte[] packet ? packet : Packet.of(result));
  }
}
