package org.facet3d.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import org.facet3d.desktop.OutputFiles;
import org.facet3d.studio.files.Bundle;
import org.facet3d.studio.files.Folder;
import org.facet3d.studio.files.Trash;
import org.facet3d.studio.message.Download;
import org.facet3d.testing.Shared;
import org.junit.jupiter.api.Test;

/** A model has its own textures, wherever it goes, and no other model's. */
class TexturesTest extends InBrowser {
  private static final int RED = 0xFF0000;
  private static final int GREEN = 0x00FF00;

  @Test
  void assetHoldsExactlyTheFilesThatWereRead() throws IOException {
    OutputFiles.writeFolder(project.resolve("kit/models"), tile("../textures/oak.png"));
    OutputFiles.write(project.resolve("kit/textures/oak.png"), picture(RED, "png"));
    OutputFiles.write(project.resolve("kit/models/unrelated.png"), picture(GREEN, "png"));
    open("kit/models/tile.obj");
    button("Save to My Assets").click();
    answer("Floor");
    expectToast("Saved to My Assets as Floor");
    assertEquals(
        List.of("models/tile.mtl", "models/tile.obj", "textures/oak.png"),
        pathsIn(home.resolve("assets/Floor/files")));

    link("My Assets").click();
    button("Rename").last().click();
    answer("Oak Mk.II");
    expectText("#list-view", "Oak Mk.II");
    button("Add to project").click();
    expectText("#file-title", "Oak Mk.II/models/tile.obj");
    awaitColor(RED);
  }

  @Test
  void binaryGltfTakesItsOutsideTextureAlong() throws IOException {
    Folder kit = new Folder(Shared.path("reference/models/racing"));
    assertEquals(
        Set.of("vehicle-truck-red.glb", "Textures/colormap.png"),
        Bundle.of(kit, "vehicle-truck-red.glb").files().keySet());
  }

  @Test
  void missingTextureIsNotAnotherModelsAndADroppedOneIsUsed() throws IOException {
    expectsRefusals = true;
    OutputFiles.writeFolder(project.resolve("a"), tile("maps/diffuse.png"));
    OutputFiles.writeFolder(project.resolve("b"), tile("maps/diffuse.png"));
    OutputFiles.write(project.resolve("b/maps/diffuse.png"), picture(RED, "png"));
    open("a/tile.obj");
    expectText("#model-notes", "was not found in the model's own folders");

    open("b/tile.obj");
    awaitColor(RED);
    byte[] green = picture(GREEN, "png");
    drop(Files.write(home.resolve("diffuse.png"), Arrays.copyOf(green, green.length / 2)));
    expectToast("damaged");
    assertArrayEquals(
        picture(RED, "png"), Files.readAllBytes(project.resolve("b/maps/diffuse.png")));
    drop(Files.write(home.resolve("diffuse.png"), green));
    awaitColor(GREEN);
    drop(Files.write(home.resolve("logo.png"), green));
    expectToast("does not ask for logo.png");
    assertEquals(
        List.of("maps/diffuse.png", "tile.mtl", "tile.obj"), pathsIn(project.resolve("b")));
  }

  @Test
  void textureDroppedOnAZipGoesIntoIt() throws IOException {
    Files.write(project.resolve("tile.zip"), Download.zip("tile", tile("diffuse.png")).content());
    open("tile.zip");
    expectText("#model-notes", "was not found");
    for (int color : new int[] {RED, GREEN}) {
      drop(Files.write(home.resolve("diffuse.png"), picture(color, "png")));
      awaitColor(color);
    }
    assertEquals(List.of("tile.zip"), pathsIn(project));
    assertEquals(2, new Trash(new Folder(project)).list().size());
  }

  @Test
  void remedyForALoneGltfWorks() throws IOException {
    expectsRefusals = true;
    String gltf =
        """
        {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
         "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
         "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
         "bufferViews": [{"buffer": 0, "byteLength": 36}],
         "buffers": [{"uri": "sail.bin", "byteLength": 36}]}
        """;
    ByteBuffer corners = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
    corners.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
    open("");
    assertThat(page.locator("#home-view")).isVisible();
    drop(Files.writeString(home.resolve("sail.gltf"), gltf));
    expectToast("add the model and that file together");
    drop(home.resolve("sail.gltf"), Files.write(home.resolve("sail.bin"), corners.array()));
    expectText("#after-caption", "1 triangle,");
  }

  /** A picture of one colour, but for a corner, so that it stays a texture. */
  static byte[] picture(int color, String format) throws IOException {
    BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
    for (int i = 1; i < 64 * 64; i++) {
      image.setRGB(i % 64, i / 64, color);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, format, bytes);
    return bytes.toByteArray();
  }

  static Map<String, byte[]> tile(String texture) {
    String obj =
        """
        mtllib tile.mtl
        usemtl top
        v -1 -1 0
        v 1 -1 0
        v 1 1 0
        v -1 1 0
        vt 0 0
        vt 1 0
        vt 1 1
        vt 0 1
        f 1/1 2/2 3/3 4/4
        """;
    String mtl = "newmtl top\nKd 1 1 1\nmap_Kd " + texture + "\n";
    return Map.of("tile.obj", obj.getBytes(UTF_8), "tile.mtl", mtl.getBytes(UTF_8));
  }

  private void awaitColor(int color) {
    await(
        () -> {
          int[] picture = pixels("#model-picture");
          int middle = picture[picture.length / 2 + 120];
          return (middle & color) != 0 && (middle & ~color & 0xF0F0F0) == 0;
        });
  }

  private static List<String> pathsIn(Path folder) throws IOException {
    return new Folder(folder).list().stream().map(Folder.Entry::path).toList();
  }
}
