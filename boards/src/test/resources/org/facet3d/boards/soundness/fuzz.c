/* For libFuzzer: opens an asset and draws it. An input is an asset and then a struct tail. */
#include <stdlib.h>
#include <string.h>

#include "scene.h"

struct tail {
  uint8_t features, options, width, height, spare_kilobytes, seed[3];
};

/* A level takes a block for each part that it claims to have. */
enum { FRAMES = 2, MAX_BLOCKS = 1 << 17 };

/* AddressSanitizer cannot see from one object of an arena into the next, so the linker's --wrap
 * gives each a heap block of its own. */
static void *blocks[MAX_BLOCKS];
static int block_count;

void *__wrap_facet_allocate(facet_arena *arena, size_t size) {
  (void)arena;
  if (block_count == MAX_BLOCKS) abort();
  return blocks[block_count++] = calloc(1, size);
}

void *__wrap_facet_new_array(facet_arena *arena, int32_t length, size_t element_size) {
  return __wrap_facet_allocate(arena, (size_t)length * element_size);
}

static int32_t panel_width, panel_height;
static uint8_t *lcd;

static void send(facet_display *self, int32_t x, int32_t y, int32_t width, int32_t height,
                 const uint8_t *pixels) {
  (void)self;
  if (x < 0 || y < 0 || width > panel_width - x || height > panel_height - y) abort();
  memcpy(lcd, pixels, 2 * (size_t)width * (size_t)height);
}

/* The library has no heap to leak, and looking takes seconds on Arm. UBSan reports by a trap. */
const char *__asan_default_options(void) {
  return "detect_leaks=0:handle_sigtrap=1:handle_sigill=1";
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max);

/* Inserting or removing bytes breaks every offset, and the asset is then merely refused. So this
 * changes a few bytes in place: often the tail's, or those near the start, where the records are.
 */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max, unsigned seed) {
  const size_t window = sizeof(struct tail);
  if (size <= window) return LLVMFuzzerMutate(data, size, max);
  do {
    size_t last = size - window, at = (size_t)rand_r(&seed) % last;
    int place = rand_r(&seed) % 4;
    at = place == 0 ? last : place == 1 ? at % 512 : at;
    LLVMFuzzerMutate(data + at, window, window);
  } while (rand_r(&seed) % 2);
  return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static uint8_t memory[16 << 20];
  struct tail tail;
  if (size < sizeof tail) return 0;
  size -= sizeof tail;
  memcpy(&tail, data + size, sizeof tail);

  /* The copy ends where the header says that the asset does, so that reading on is caught. */
  uint32_t stated = 0;
  if (size >= 12) memcpy(&stated, data + 8, 4);
  if (stated >= 12 && stated < size) size = stated;
  facet_arena arena = facet_arena_of(memory, sizeof memory);
  uint8_t *asset = memcpy(__wrap_facet_allocate(&arena, size), data, size);

  panel_width = 1 + tail.width % 80;
  panel_height = 1 + tail.height % 64;
  lcd = __wrap_facet_new_array(&arena, panel_width * panel_height, 2);
  int32_t settings[] = {tail.seed[0] | tail.seed[1] << 8 | tail.seed[2] << 16,
                        tail.features,
                        panel_width,
                        panel_height,
                        tail.spare_kilobytes % 32 * 1024,
                        tail.options & 7};
  facet_display display = {.send = send};
  scene_random_scene *scene =
      scene_random_scene_new(&arena, &display, asset, (int32_t)size, settings);
  for (int frame = 0; frame < FRAMES && scene_random_scene_is_open(scene); frame++) {
    scene_random_scene_draw_frame(scene, frame);
  }
  while (block_count > 0) free(blocks[--block_count]);
  return 0;
}
