package org.facet3d.cli;

import static org.facet3d.cli.Outcome.CAR;
import static org.facet3d.cli.Outcome.facet;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.facet3d.desktop.Png;
import org.facet3d.importer.Resources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No command replaces what it read, or source that is the user's. */
class NothingLostTest {
  private static final String READ = "one of the files that were read";
  private static final String KEPT = "--force";

  @TempDir private Path folder;

  private Path picture(String name) {
    Png.write(new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB), folder.resolve(name));
    return folder.resolve(name);
  }

  @Test
  void aModelsTextureIsNotReplacedUnderAnyName() throws IOException {
    Path texture = picture("wood.png");
    byte[] before = Files.readAllBytes(texture);
    Files.writeString(folder.resolve("plank.mtl"), "newmtl wood\nmap_Kd wood.png\n");
    Path model =
        Files.writeString(
            folder.resolve("plank.obj"),
            "mtllib plank.mtl\nusemtl wood\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    Path link = Files.createSymbolicLink(folder.resolve("link.png"), texture);

    facet("render", model, "-o", texture).assertFailed(1, READ);
    facet("check", model, "--sheet", link).assertFailed(1, READ);
    facet("convert", model, "--format", "c", "--force", "-o", folder.resolve("plank.mtl"))
        .assertFailed(1, READ);
    assertArrayEquals(before, Files.readAllBytes(texture));
  }

  @Test
  void anAppsSpriteIsNotReplaced() throws IOException {
    Path sprite = picture("badge.png");
    Path app =
        Files.writeString(
            folder.resolve("Badge.java"),
            """
            import org.facet3d.app.*;
            public final class Badge implements App {
              public void begin(Device device) { device.sprite("badge.png"); }
              public void update(Device device) {}
            }
            """);
    facet("run", app, "--frames", 1, "-o", sprite).assertFailed(1, READ);
  }

  @ParameterizedTest
  @CsvSource({
    "c,car.h,car.h",
    "c,car.inc,car.inc",
    "gles,car.h,car.h",
    "fidget-header,car.h,car.h",
    "processing,Car,Car/Car.pde"
  })
  void sourceIsReplacedUntilItIsEdited(String format, String output, String source)
      throws IOException {
    Path out = folder.resolve(output);
    Path file = folder.resolve(source);
    facet("convert", CAR, "--format", format, "--triangles", 30, "-o", out).assertDone();
    Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
    facet("convert", CAR, "--format", format, "--triangles", 40, "-o", out).assertDone();
    String written = Files.readString(file);

    String unsigned = written.replaceFirst(".*checksum.*\n", "").replace("\n\n", "\n\n\n");
    for (String edited :
        List.of(written + "int mine;\n", "// Mine.\n" + written, unsigned, "int main;")) {
      Files.writeString(file, edited);
      facet("convert", CAR, "--format", format, "--triangles", 40, "-o", out).assertFailed(1, KEPT);
      assertEquals(edited, Files.readString(file));
    }
    facet("convert", CAR, "--format", format, "--triangles", 40, "-o", out, "--force").assertDone();
    assertEquals(written, Files.readString(file));
  }

  @ParameterizedTest
  @CsvSource({"asset.h", "asset.c", "fidget.h"})
  void whatVersionOneWroteIsReplacedUnlessCodeWasAdded(String name) throws IOException {
    String old = Resources.text(NothingLostTest.class, "version1/" + name + ".txt");
    Path file = Files.writeString(folder.resolve(name), old + "int mine;\n");
    facet("convert", CAR, "-o", file).assertFailed(1, KEPT);
    facet("convert", CAR, "-o", Files.writeString(file, old)).assertDone();
  }

  @Test
  void anEditedExampleStopsTheLibrarysUpdate() throws IOException {
    facet("library", folder).assertDone();
    facet("library", folder).assertDone();
    Path example = folder.resolve("examples/Viewer/Viewer.ino");
    Files.writeString(example, "// Mine.\n" + Files.readString(example));
    facet("library", folder).assertFailed(1, example.toString());
    facet("library", folder, "--force").assertDone();
    assertFalse(Files.readString(example).contains("Mine"));
  }

  @Test
  void anEditInAProjectsGeneratedFolderStopsItsRefresh() throws IOException {
    Path project = folder.resolve("car");
    facet("new", project, "--board", "pico", "--framework", "pico-sdk").assertDone();
    Path edited = project.resolve("src/generated/project_run.h");
    Files.writeString(edited, "// Mine.\n" + Files.readString(edited));
    facet("new", project).assertFailed(1, edited.toString());
    facet("new", project, "--force").assertDone();
  }
}
