/* Draws random scenes of each asset named with one worker and with two threads, and compares. */
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scene.h"

enum { WIDTH = 72, HEIGHT = 60, MIXTURES = 64, FRAMES = 3 };

static pthread_t second_core;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local bool is_second_core;
static atomic_int ticks, lit_by_second_core;

/* A lock orders the workers, and so hides races from ThreadSanitizer. Half the scenes therefore use
 * one that it cannot see, and it is told to overlook the function that deals out the rows. The
 * other half prove that the lock guards the display's own state. */
static bool lock_is_seen;
static atomic_flag unseen_lock = ATOMIC_FLAG_INIT;
static int sends_under_lock;

const char *__tsan_default_suppressions(void) { return "race_top:second_core_sweep"; }

static void *run(void *job) {
  is_second_core = true;
  facet_job_run(job);
  return NULL;
}

static void start(facet_executor *self, facet_job *job) {
  if (pthread_create(&second_core, NULL, run, job) != 0) abort();
}

static void join(facet_executor *self) { pthread_join(second_core, NULL); }

__attribute__((disable_sanitizer_instrumentation)) static void lock(facet_executor *self) {
  if (lock_is_seen) pthread_mutex_lock(&mutex);
  while (atomic_flag_test_and_set(&unseen_lock)) sched_yield();
}

/* Yielding gives the other worker its turn on a busy machine. */
__attribute__((disable_sanitizer_instrumentation)) static void unlock(facet_executor *self) {
  atomic_flag_clear(&unseen_lock);
  if (lock_is_seen) pthread_mutex_unlock(&mutex);
  sched_yield();
}

static int32_t now(facet_clock *self) {
  return atomic_fetch_add_explicit(&ticks, 1, memory_order_relaxed);
}

static void send(facet_display *self, int32_t x, int32_t y, int32_t width, int32_t height,
                 const uint8_t *pixels) {
  uint8_t(*lcd)[WIDTH][2] = self->context;
  int lit = 0;
  for (int row = 0; row < height; row++) {
    memcpy(lcd[y + row][x], pixels + 2 * row * width, 2 * (size_t)width);
  }
  for (int i = 0; is_second_core && i < width * height; i++) {
    lit += (pixels[2 * i] | pixels[2 * i + 1]) != 0;
  }
  atomic_fetch_add_explicit(&lit_by_second_core, lit, memory_order_relaxed);
  if (lock_is_seen) sends_under_lock++;
}

static void compare(const uint8_t *asset, int32_t size, int32_t seed) {
  static uint8_t memory[1 << 20], one_pixels[HEIGHT][WIDTH][2], two_pixels[HEIGHT][WIDTH][2];
  facet_arena arena = facet_arena_of(memory, sizeof memory);
  facet_display one_display = {.send = send, .context = one_pixels};
  facet_display two_display = {.send = send, .context = two_pixels};
  facet_executor executor = {.start = start, .join = join, .lock = lock, .unlock = unlock};
  facet_clock clock = {.now = now};
  int32_t options = rand() % 4, bytes = rand() % 3 * 20000;
  /* The two bits above the mixtures take turns. */
  int32_t features = seed % MIXTURES + MIXTURES * (seed / 3 % 4);
  int32_t alone[] = {seed, features, WIDTH, HEIGHT, 30000, options};
  int32_t shared[] = {seed, alone[1], WIDTH, HEIGHT, bytes, options | FACET_RENDERER_TWO_WORKERS};
  scene_random_scene *one = scene_random_scene_new(&arena, &one_display, asset, size, alone);
  scene_random_scene *two = scene_random_scene_new(&arena, &two_display, asset, size, shared);
  if (!scene_random_scene_share(two, &arena, &executor, &clock)) abort();
  lock_is_seen = rand() % 2;
  for (int frame = 0; frame < FRAMES; frame++) {
    scene_random_scene_draw_frame(one, frame);
    scene_random_scene_draw_frame(two, frame);
    if (memcmp(one_pixels, two_pixels, sizeof one_pixels) != 0) {
      printf("seed %d, frame %d: the pixels differ\n", (int)seed, frame);
      exit(1);
    }
    if (scene_random_scene_drawing_time(two) < 0) abort();
  }
}

/* Prints how many pixels the second thread lit. */
int main(int count, char **names) {
  static _Alignas(4) uint8_t asset[1 << 20];
  for (int i = 1; i < count; i++) {
    FILE *file = fopen(names[i], "rb");
    int32_t size = (int32_t)fread(asset, 1, sizeof asset, file);
    fclose(file);
    for (int mixture = 0; mixture < MIXTURES; mixture++) {
      compare(asset, size, i * MIXTURES + mixture);
    }
  }
  printf("%d\n", atomic_load(&lit_by_second_core));
  return 0;
}
