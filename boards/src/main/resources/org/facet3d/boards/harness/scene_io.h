/* What a scene's main program reads and writes. SceneInput.encode gives the input's layout, and
 * Recording.read the output's. */
#ifndef SCENE_IO_H
#define SCENE_IO_H

#include "core.h"
#include "scene.h"

struct input {
  int32_t frames, bits_per_pixel, setting_count, asset_offset, asset_bytes;
  int32_t settings[];
};

#define INPUT ((const struct input *)(const void *)core_input())
#define ASSET ((const uint8_t *)INPUT + INPUT->asset_offset)

static void write_rectangle(int32_t x, int32_t y, int32_t width, int32_t height) {
  int32_t rectangle[] = {x, y, width, height};
  core_write(rectangle, sizeof rectangle);
}

static inline void write_new_frame(void) { write_rectangle(0, 0, -1, 0); }

static inline void write_pixels(int32_t x, int32_t y, int32_t width, int32_t height,
                                const uint8_t *pixels) {
  write_rectangle(x, y, width, height);
  core_write(pixels, (uint32_t)(width * INPUT->bits_per_pixel + 7) / 8 * (uint32_t)height);
}

static inline void report_arena(facet_arena *arena) {
  if (facet_arena_is_short(arena)) core_fail("it needs more than the core's 4 MB of RAM");
  core_report("arena_bytes", arena->needed);
}

void facet_division_by_zero(void) { core_fail("division by zero"); }

#endif
