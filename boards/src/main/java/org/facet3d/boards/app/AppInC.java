package org.facet3d.boards.app;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.facet3d.boards.library.CAsset;
import org.facet3d.desktop.app.AppFiles;
import org.facet3d.desktop.app.CompiledApp;
import org.facet3d.importer.Resources;
import org.facet3d.importer.export.SourceText;

/** An app and its imported files as C, to compile with the library. {@code app_start.h} runs it. */
public final class AppInC {
  private static final String HEADER =
      """
      /* What the app asks for, and the files that were imported for it. */
      #ifndef APP_FILES_H
      #define APP_FILES_H

      #include <stdint.h>

      #define APP_PACE %d
      #define APP_DRAWINGS %d
      #define APP_BUFFER_BYTES %d
      #define APP_NEEDS_EFFECTS %d
      %s

      typedef struct app_file {
        const char *name;
        int32_t form;
        const uint8_t *bytes;
        int32_t length;
        int32_t header;
      } app_file;

      extern const app_file app_files[];

      #endif
      """;

  private static final String FILE = "file";

  private AppInC() {}

  /** The name in C of the app's file with this number. */
  static String identifier(int file) {
    return new CAsset(FILE + file, new byte[1], "").identifier();
  }

  /**
   * The text of each file by its name.
   *
   * @param files what the app opened when it began on the JVM, on the panel that it will have
   */
  public static Map<String, String> files(CompiledApp app, AppFiles files) {
    Map<String, String> all = new TreeMap<>();
    for (String name : List.of("app_start.h", "app_start.c")) {
      all.put(name, Resources.text(AppInC.class, name));
    }
    all.put(
        "app_files.h",
        HEADER.formatted(
            app.pace(),
            app.setup().drawings(),
            app.setup().bufferBytes(),
            files.needsEffects() ? 1 : 0,
            Stream.of(Peripheral.values())
                .map(part -> "#define APP_USES_" + part + (part.isUsedBy(app) ? " 1" : " 0"))
                .collect(Collectors.joining("\n"))));
    StringBuilder includes = new StringBuilder("#include \"app_files.h\"\n\n");
    StringBuilder table = new StringBuilder("\nconst app_file app_files[] = {\n");
    List<AppFiles.Entry> entries = files.entries();
    Map<byte[], CAsset> arrays = new IdentityHashMap<>();
    for (AppFiles.Entry entry : entries) {
      CAsset asset = arrays.get(entry.bytes());
      if (asset == null) {
        // C has no empty arrays.
        byte[] bytes = entry.bytes().length == 0 ? new byte[1] : entry.bytes();
        asset = new CAsset(FILE + arrays.size(), bytes, creditsOf(entry.bytes(), entries));
        arrays.put(entry.bytes(), asset);
        all.put(asset.identifier() + ".h", asset.header());
        includes.append("#include \"" + asset.identifier() + ".h\"\n");
      }
      table.append(
          "    {%s, %d, %s, %d, %d},\n"
              .formatted(
                  SourceText.literal(entry.name()),
                  entry.form(),
                  asset.identifier(),
                  entry.bytes().length,
                  entry.header()));
    }
    all.put("app_files.c", includes.toString() + table + "    {0, 0, 0, 0, 0},\n};\n");
    all.putAll(app.translation().files());
    return all;
  }

  /** The models of a kit have the very same array. */
  private static String creditsOf(byte[] bytes, List<AppFiles.Entry> entries) {
    return entries.stream()
        .filter(entry -> entry.bytes() == bytes && !entry.credits().isEmpty())
        .map(AppFiles.Entry::credits)
        .distinct()
        .collect(Collectors.joining("\n"));
  }
}
