/* Runs the timed scene on two RISC-V cores, played in turns by the one that is emulated. Each has a
 * stack, and a clock that counts its own instructions. Workers learn of each other only under the
 * lock, so it is enough that whichever asks for it at the earlier time gets it first. */
#include "scene_io.h"

enum { STACK_WORDS = 1024, SAVED_WORDS = 16 };

struct core {
  uint32_t clock;
  bool running;
  uint32_t *stack;
};

static struct core cores[2], *current = cores;
static uint32_t resumed_at, unlocked_at;
static facet_job *job;
static _Alignas(16) uint32_t second_stack[STACK_WORDS];

static inline uint32_t instructions(void) {
  uint32_t count;
  __asm__ volatile(".option push\n .option arch, +zicsr\n csrr %0, minstret\n .option pop"
                   : "=r"(count));
  return count;
}

static void stop_clock(void) { current->clock += instructions() - resumed_at; }

static void start_clock(void) { resumed_at = instructions(); }

static void wait_until(uint32_t time) {
  if (current->clock < time) current->clock = time;
}

static struct core *other(void) { return current == cores ? cores + 1 : cores; }

/* Leaves one stack for another. On top of each wait its return address and its saved registers. */
void switch_stacks(uint32_t **from, uint32_t *to);
__asm__(
    ".text\n switch_stacks:\n addi sp, sp, -64\n sw ra, 0(sp)\n"
    ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11\n sw s\\n, 4+4*\\n(sp)\n .endr\n"
    "sw sp, 0(a0)\n mv sp, a1\n"
    ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11\n lw s\\n, 4+4*\\n(sp)\n .endr\n"
    "lw ra, 0(sp)\n addi sp, sp, 64\n ret");

static void take_turns(void) {
  struct core *leaving = current;
  current = other();
  switch_stacks(&leaving->stack, current->stack);
}

static void run_job(void) {
  start_clock();
  facet_job_run(job);
  stop_clock();
  current->running = false;
  take_turns();
}

static void start(facet_executor *self, facet_job *given) {
  stop_clock();
  job = given;
  cores[1].clock = cores[0].clock;
  cores[0].running = cores[1].running = true;
  cores[1].stack = second_stack + STACK_WORDS - SAVED_WORDS;
  cores[1].stack[0] = (uint32_t)run_job;
  start_clock();
}

static void join(facet_executor *self) {
  stop_clock();
  cores[0].running = false;
  if (cores[1].running) take_turns();
  wait_until(cores[1].clock);
  start_clock();
}

static void lock(facet_executor *self) {
  stop_clock();
  if (other()->running && other()->clock < current->clock) take_turns();
  wait_until(unlocked_at);
  start_clock();
}

static void unlock(facet_executor *self) {
  stop_clock();
  unlocked_at = current->clock;
  start_clock();
}

/* Sending is not counted. */
static void send(facet_display *self, int32_t x, int32_t y, int32_t width, int32_t height,
                 const uint8_t *pixels) {
  stop_clock();
  write_pixels(x, y, width, height, pixels);
  start_clock();
}

int core_main(void) {
  facet_display display = {.send = send};
  facet_executor executor = {.start = start, .join = join, .lock = lock, .unlock = unlock};
  facet_arena arena = facet_arena_of(core_spare_memory(), core_spare_size());
  scene_timed_scene *scene = scene_timed_scene_new(&arena, &display, ASSET, INPUT->settings);
  facet_renderer_share(scene_timed_scene_renderer(scene), &arena, &executor);
  report_arena(&arena);

  for (int32_t frame = 0; frame < INPUT->frames; frame++) {
    write_new_frame();
    start_clock();
    scene_timed_scene_draw_frame(scene, frame);
    stop_clock();
    core_report("lap", cores[0].clock);
  }
  return 0;
}
