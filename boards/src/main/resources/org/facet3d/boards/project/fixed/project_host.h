/* The host build: runs the scene on a computer, and writes each frame as a BMP file. */
#ifndef PROJECT_HOST_H
#define PROJECT_HOST_H

#include <stdlib.h>

#include "project_run.h"

/* The picture is kept upright, however the panel is mounted. */
#define HOST_WIDTH (ROTATION % 2 ? PANEL_HEIGHT : PANEL_WIDTH)
#define HOST_HEIGHT (ROTATION % 2 ? PANEL_WIDTH : PANEL_HEIGHT)
#define HOST_ROW_BYTES ((3 * HOST_WIDTH + 3) / 4 * 4)

/* As in a BMP file: the bottom row first, and each pixel as blue, green and red. */
static uint8_t host_picture[HOST_HEIGHT][HOST_ROW_BYTES];
static uint32_t host_micros;

static uint32_t board_micros(void) { return host_micros; }

/* Times here are not a board's, so only problems are shown. */
static void board_print(const char *line) {
  if (strncmp(line, "Facet: ", 7) == 0) fprintf(stderr, "%s\n", line);
}

/* What the panel shows of a pixel, as 0xRRGGBB. */
static uint32_t host_color(const uint8_t *pixels, int32_t x, int32_t y, int32_t width) {
  if (PROJECT_MONO)
    return (pixels[y / 8 * width + x] >> y % 8 & 1) != PROJECT_EPAPER ? 0xFFFFFF : 0;
  if (PROJECT_GRAY)
    return (pixels[y * ((width + 1) / 2) + x / 2] >> (x % 2 ? 0 : 4) & 15) * 0x111111;
  const uint8_t *pixel = pixels + 2 * (y * width + x);
  return facet_colors_rgb888(pixel[0] | pixel[1] << 8);
}

static void host_send(facet_display *self, int32_t left, int32_t top, int32_t width, int32_t height,
                      const uint8_t *pixels) {
  (void)self;
  for (int32_t y = 0; y < height; y++) {
    uint8_t *out = &host_picture[HOST_HEIGHT - 1 - top - y][3 * left];
    int32_t inset = PROJECT_ROUND ? facet_round_panel_inset(HOST_WIDTH, HOST_HEIGHT, top + y) : 0;
    for (int32_t x = 0; x < width; x++) {
      bool shown = left + x >= inset && left + x < HOST_WIDTH - inset;
      uint32_t color = shown ? host_color(pixels, x, y, width) : 0;
      for (int shift = 0; shift < 24; shift += 8) *out++ = (uint8_t)(color >> shift);
    }
  }
}

static bool host_save(const char *name) {
  /* The file's header, and an info header for one plane of 24 bits. */
  const uint32_t fields[13] = {
      54 + sizeof host_picture, 0, 54, 40, HOST_WIDTH, HOST_HEIGHT, 24 << 16 | 1};
  FILE *file = fopen(name, "wb");
  if (file == NULL) return false;
  fputs("BM", file);
  for (int i = 0; i < 4 * 13; i++) fputc(fields[i / 4] >> i % 4 * 8 & 255, file);
  bool written = fwrite(host_picture, sizeof host_picture, 1, file) == 1;
  return fclose(file) == 0 && written;
}

/* Takes the number of frames as its argument, and asks controls_at for each one's controls. */
static int host_run(int count, char **arguments, facet_controls (*controls_at)(int frame)) {
  int frames = count == 1 ? 10 : count == 2 ? atoi(arguments[1]) : 0;
  if (frames < 1) {
    fprintf(stderr, "usage: %s [FRAMES]\n", arguments[0]);
    return 2;
  }
  /* Pointers are twice as long here as on a board. */
  static uint8_t memory[2 * RUN_MEMORY_BYTES] FACET_ALIGNED;
  facet_arena arena = facet_arena_of(memory, sizeof memory);
  facet_display display = {host_send, NULL, NULL, NULL, NULL};
  facet_screen screen =
      PROJECT_MONO
          ? facet_screen_mono(&arena, &display, HOST_WIDTH, HOST_HEIGHT, FACET_MONO_LAYOUT_PAGES)
      : PROJECT_GRAY ? facet_screen_gray(&arena, &display, HOST_WIDTH, HOST_HEIGHT)
                     : facet_screen_of(&display, HOST_WIDTH, HOST_HEIGHT, 0);
  run_begin(&arena, screen, NULL, NULL);
  bool running = !run.problem;
  for (int frame = 0; running && frame < frames; frame++) {
    host_micros = (uint32_t)((frame + 1ull) * 1000000 / PROJECT_PACE);
    facet_controls controls = controls_at(frame);
    running = run_frame(&controls) && !run.problem;
    char name[32];
    snprintf(name, sizeof name, "frame-%04d.bmp", frame);
    if (!host_save(name)) {
      perror(name);
      return 1;
    }
  }
  if (run.problem) fprintf(stderr, "Facet: %s\n", run.problem);
  return run.problem != NULL;
}

#endif
