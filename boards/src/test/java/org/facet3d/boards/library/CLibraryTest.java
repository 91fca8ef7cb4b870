package org.facet3d.boards.library;

import static org.facet3d.testing.Images.pixels;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.facet3d.boards.core.Core;
import org.facet3d.boards.core.CoreTools;
import org.facet3d.boards.core.Tool;
import org.facet3d.desktop.ModelAsset;
import org.facet3d.desktop.Panel;
import org.facet3d.desktop.Screen;
import org.facet3d.desktop.Stage;
import org.facet3d.display.SwappedDisplay;
import org.facet3d.math.Fixed;
import org.facet3d.testing.Checkout;
import org.facet3d.testing.Needs;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CLibraryTest {
  private static final String STRICT = "-Wall -Wextra -pedantic -Werror";

  /** Stands in for the user's panel and main loop, round the README's example. */
  private static final String HOST =
      """
      #include <stdint.h>
      #include <stdio.h>
      #include <string.h>
      static uint8_t lcd[320][240][2];
      static void panel_write(int x, int y, int width, int height, const uint8_t *pixels) {
        for (int row = 0; row < height; row++) {
          memcpy(lcd[y + row][x], pixels + 2 * row * width, 2 * (size_t)width);
        }
      }
      #include "readme.c"
      int main(void) {
        if (!show_car()) return 1;
        return fwrite(lcd, sizeof lcd, 1, fopen("lcd", "wb")) != 1;
      }
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void writeLibrary() {
    LibraryFolder.write(folder.resolve("Facet"));
  }

  private static String run(String program, String arguments) {
    Needs.program(program);
    return new Tool(program, program).run(folder, List.of(arguments.split(" ")));
  }

  @Test
  void manualsProgramBuiltByCMakeDrawsWhatTheDesktopDraws() throws IOException {
    Matcher example =
        Pattern.compile("(?s)```c\n(.*?)```")
            .matcher(Files.readString(Checkout.root().resolve("docs/c-library.md")));
    assertTrue(example.find(), "the page has no C example");
    ModelAsset car = ModelAsset.load(Checkout.root().resolve("examples/models/car.glb"));
    Files.writeString(folder.resolve("car.h"), new CAsset("car", car.bytes(), "").header());
    Files.writeString(folder.resolve("readme.c"), example.group(1));
    Files.writeString(folder.resolve("host.c"), HOST);
    Files.writeString(
        folder.resolve("CMakeLists.txt"),
        """
        cmake_minimum_required(VERSION 3.13)
        project(host C)
        set(CMAKE_C_STANDARD 99)
        set(CMAKE_C_EXTENSIONS OFF)
        set(CMAKE_C_FLAGS "%s -fsanitize=undefined -fno-sanitize-recover=all")
        add_subdirectory(Facet)
        add_executable(host host.c)
        target_link_libraries(host PRIVATE facet)
        """
            .formatted(STRICT));

    run("cmake", "-S . -B build -DCMAKE_C_COMPILER=gcc");
    run("cmake", "--build build --parallel 2");
    new Tool(folder.resolve("build/host").toString(), "").run(folder, List.of());

    Screen screen = new Screen(240, 320, Panel.RGB565);
    new SwappedDisplay(screen, 240, 1)
        .send(0, 0, 240, 320, Files.readAllBytes(folder.resolve("lcd")));
    Stage stage = new Stage(240, 320);
    stage.add(car);
    stage.orbit(45, 22.5, 3.5);
    assertArrayEquals(pixels(stage.draw()), pixels(screen.picture()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"g++", "clang++"})
  void headerIsStrictCpp11AndItsUnitsAreConstants(String compiler) throws IOException {
    Map<String, Integer> units =
        Map.of(
            "FACET_UNITS(2.5)", 163_840,
            "FACET_UNITS(-3)", -196_608,
            "FACET_UNITS(-2.6)", -170_394,
            "FACET_DEGREES(20)", Fixed.degrees(20),
            "FACET_SECONDS(0.29)", 290,
            "FACET_DEGREES(22.5)", 4096,
            "FACET_DEGREES(360 * 10000)", 655_360_000,
            "FACET_RADIANS(1)", 10_430,
            "FACET_SECONDS(1.5)", 1500,
            "FACET_RGB(1, 2, 3)", 0x010203);
    StringBuilder text = new StringBuilder("#include \"facet.h\"\n");
    units.forEach(
        (macro, value) -> text.append("static_assert(" + macro + " == " + value + ", \"\");\n"));
    Files.writeString(folder.resolve("sketch.cpp"), text);

    assertEquals(
        "", run(compiler, "-std=c++11 -fsyntax-only -IFacet/src " + STRICT + " sketch.cpp"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gcc", "clang"})
  void unitsOfVariablesRoundAndGoBack(String compiler) throws IOException {
    Files.writeString(
        folder.resolve("both_ways.c"),
        """
        #include <math.h>
        #include <stdio.h>
        #include "facet.h"
        static const facet_angle QUARTER = FACET_DEGREES(90.0);
        int main(void) {
          int wrong = FACET_TO_DEGREES(QUARTER) != 90 || FACET_GREEN(FACET_RGB(1, 2, 3)) != 2;
          for (int n = -20000, seen = n; n < 20000; n++) {
            float real = (float)n / 70;
            wrong += FACET_UNITS(real) != lround(65536.0 * real);
            wrong += FACET_DEGREES(n * 500.01) != lround(n * 500.01 * 65536 / 360);
            wrong += FACET_DEGREES(541 * seen++) != lround(541.0 * n * 65536 / 360);
            wrong += FACET_UNITS(FACET_TO_UNITS(n)) != n || FACET_DEGREES(FACET_TO_DEGREES(n)) != n;
            wrong += FACET_RADIANS(FACET_TO_RADIANS(n)) != n;
            wrong += FACET_SECONDS(FACET_TO_SECONDS(n)) != n;
          }
          return printf("%d wrong", wrong) < 0;
        }
        """);
    run(compiler, "-std=c99 -IFacet/src " + STRICT + " both_ways.c -lm -o both_ways");
    assertEquals(
        "0 wrong", new Tool(folder.resolve("both_ways").toString(), "").run(folder, List.of()));
  }

  @Test
  void eachTopicCompilesAloneAndTheViewerComesFirst() {
    List<String> topics =
        Pattern.compile("#include \"(facet_api_.*)\"")
            .matcher(CLibrary.files().get("src/facet.h"))
            .results()
            .map(include -> "Facet/src/" + include.group(1))
            .toList();
    assertEquals("Facet/src/facet_api_viewer.h", topics.get(0));
    assertEquals(
        "", run("gcc", "-std=c99 -fsyntax-only " + STRICT + " " + String.join(" ", topics)));
  }

  /** On a core without an FPU, any floating point shows as a call into libgcc. */
  @Test
  void unitsOfConstantsAndIntegersNeedNoFloat() throws IOException {
    CoreTools.need();
    Files.writeString(
        folder.resolve("units.c"),
        """
        #include "facet.h"
        int32_t sum(int n) { return FACET_DEGREES(n) + FACET_UNITS(n) + FACET_UNITS(2.6); }
        """);
    Core core = Core.CORTEX_M0PLUS;
    run(
        core.tool("gcc").name(),
        String.join(" ", core.compilerFlags()) + " -std=c99 -ffreestanding -c -IFacet/src units.c");

    assertEquals(
        List.of("U __aeabi_lmul"),
        run(core.tool("nm").name(), "-u units.o").lines().map(String::strip).toList());
  }
}
