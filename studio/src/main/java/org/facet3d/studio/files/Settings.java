package org.facet3d.studio.files;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.facet3d.studio.message.Json;

/**
 * A project's choices, in its one file of the Studio's own. Keys that it does not know are kept.
 */
public final class Settings {
  public static final String NAME = "facet-studio.json";
  private static final int VERSION = 1;

  private final Folder project;

  public Settings(Folder project) {
    this.project = project;
  }

  public ObjectNode read() throws IOException {
    Path file = project.resolve(NAME);
    return Files.exists(file) ? Json.readStored(file, VERSION) : Json.newStored(VERSION);
  }

  /** Changes only the keys given, so that two tabs do not undo each other's choices. */
  public synchronized void merge(ObjectNode changes) throws IOException {
    ObjectNode settings = read();
    for (Map.Entry<String, JsonNode> change : changes.properties()) {
      if (change.getKey().equals("models") && change.getValue() instanceof ObjectNode models) {
        settings.withObjectProperty("models").setAll(models);
      } else if (!change.getKey().equals("version")) {
        settings.set(change.getKey(), change.getValue());
      }
    }
    project.write(Map.of(NAME, Json.writeStored(settings)));
  }

  /** Lets the choices about a file follow it to a new path, which may be in the trash. */
  public synchronized void rename(String from, String to) throws IOException {
    ObjectNode settings = read();
    if (settings.get("models") instanceof ObjectNode models && models.has(from)) {
      models.set(to, models.remove(from));
    } else if (settings.path("app").asText().equals(from) && !to.startsWith(Trash.NAME)) {
      settings.put("app", to);
    }
    for (JsonNode clips : settings.findValues("clips")) {
      for (int i = 0; i < clips.size(); i++) {
        if (clips instanceof ArrayNode paths && paths.get(i).asText().equals(from)) {
          paths.set(i, to);
        }
      }
    }
    if (!settings.equals(read())) {
      project.write(Map.of(NAME, Json.writeStored(settings)));
    }
  }

  /** Drops the choices for models that are gone, lest a new one of the same name inherit them. */
  public synchronized void forgetMissing() throws IOException {
    ObjectNode settings = read();
    if (settings.get("models") instanceof ObjectNode models
        && models.properties().removeIf(it -> !Files.exists(project.root().resolve(it.getKey())))) {
      project.write(Map.of(NAME, Json.writeStored(settings)));
    }
  }
}
