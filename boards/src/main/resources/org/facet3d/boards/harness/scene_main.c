/* Runs a translated FrameScene on an emulated core, and writes out every rectangle that it sends.
 */
#include "scene_io.h"

/* Sending is not counted. */
static void send(facet_display *self, int32_t x, int32_t y, int32_t width, int32_t height,
                 const uint8_t *pixels) {
  (void)self;
  core_count_stop();
  write_pixels(x, y, width, height, pixels);
  core_count_start();
}

int core_main(void) {
  const struct input *input = INPUT;
  facet_display display = {.send = send};
  facet_arena arena = facet_arena_of(core_spare_memory(), core_spare_size());
  scene_launcher *launcher = scene_launcher_new(&arena, &display, ASSET, input->asset_bytes,
                                                input->settings, input->setting_count);
  report_arena(&arena);

  for (int32_t frame = 0; frame < input->frames; frame++) {
    write_new_frame();
    core_count_start();
    scene_launcher_draw(launcher, frame);
    core_count_stop();
    core_count_lap();
  }
  return 0;
}
