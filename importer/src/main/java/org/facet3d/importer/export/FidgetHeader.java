package org.facet3d.importer.export;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.facet3d.importer.cfmesh.CfMesh;

/** Writes a wireframe as the C++ header that the Cyber Fidget's own tools would make of it. */
public final class FidgetHeader {
  private static final int ROWS_PER_LINE = 5;

  /** C++'s keywords, and the names in lower case that its compilers and Arduino define. */
  private static final Set<String> RESERVED =
      Set.of(
          ("alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t"
               + " char16_t char32_t class co_await co_return co_yield compl concept const"
               + " const_cast consteval constexpr constinit continue decltype default delete do"
               + " double dynamic_cast else enum explicit export extern false float for friend goto"
               + " if inline int long mutable namespace new noexcept not not_eq nullptr operator or"
               + " or_eq private protected public register reinterpret_cast requires return short"
               + " signed sizeof static static_assert static_cast struct switch template this"
               + " thread_local throw true try typedef typeid typename typeof union unsigned using"
               + " virtual void volatile wchar_t while xor xor_eq errno i386 linux stderr stdin"
               + " stdout uint8_t unix")
              .split(" "));

  private FidgetHeader() {}

  /** The text of the header, which needs C++17 and the firmware's cf_gfx.h. */
  public static String write(CfMesh mesh) {
    return write(mesh, mesh.meta().name());
  }

  /** The same, with its names in C++ made from another name than the wireframe's own. */
  public static String write(CfMesh mesh, String name) {
    String id = identifier(name);
    String about =
        String.join(
            "\n",
            mesh.meta().name(),
            mesh.meta().credits(),
            "Made by Facet. Pass &cf::gfx::" + id + "::" + id + " to setMesh.",
            FidgetView.showing(mesh.points()).calls() + " show it whole.");
    return SourceText.comment(about)
        + String.format(
            Locale.ROOT,
            """
            #ifndef CF_GFX_%2$s_H
            #define CF_GFX_%2$s_H

            #include "cf_gfx.h"

            namespace cf::gfx::%1$s {

            inline constexpr MeshVertex %1$s_verts[] PROGMEM = {
            %3$s};

            inline constexpr uint8_t %1$s_edges[][2] PROGMEM = {
            %4$s};

            inline constexpr Mesh %1$s PROGMEM = {%5$s, %1$s_verts, %6$d, %1$s_edges, %7$d};

            }  // namespace cf::gfx::%1$s

            #endif
            """,
            id,
            id.toUpperCase(Locale.ROOT),
            rows(mesh.points().stream().map(p -> p.x() + ", " + p.y() + ", " + p.z()).toList()),
            rows(mesh.lines().stream().map(line -> line.from() + ", " + line.to()).toList()),
            SourceText.literal(mesh.meta().name()),
            mesh.points().size(),
            mesh.lines().size());
  }

  /** The Fidget's rule for names, which differs from ours before a digit. */
  public static String identifier(String name) {
    String id = SourceText.snakeCase(name, Normalizer.Form.NFD);
    if (id.isEmpty()) {
      return "model";
    }
    return RESERVED.contains(id) ? id + "_model" : Character.isDigit(id.charAt(0)) ? "_" + id : id;
  }

  /** C++ has no empty arrays, so an empty list gets one row that its count leaves unread. */
  private static String rows(List<String> rows) {
    return Rows.of(
        rows.isEmpty() ? List.of("{}") : rows.stream().map(row -> "{" + row + "}").toList(),
        ROWS_PER_LINE);
  }
}
