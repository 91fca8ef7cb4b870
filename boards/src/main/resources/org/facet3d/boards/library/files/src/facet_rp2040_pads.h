/*
 * Bare touch pads on an RP2040's pins, as on the QPAD, under the Pico SDK or arduino-pico.
 *
 * A pad is emptied, and then timed while the pin's pull-up fills it; a finger makes that longer.
 * Counts vary with the clock and the board, so each is compared with the pad's own minimum count.
 */
#ifndef FACET_RP2040_PADS_H
#define FACET_RP2040_PADS_H

#include "facet.h"
#include "hardware/gpio.h"
#include "hardware/sync.h"
#include "hardware/timer.h"

#define FACET_PADS_COUNT 6

/* Timings that are added up for a reading, and the polls after which each gives up. */
#define FACET_PADS_SAMPLES 4
#define FACET_PADS_MAX_POLLS 1000

typedef struct facet_pads {
  const int *pins;
  int32_t percent;
  int32_t buttons;
  int32_t baseline[FACET_PADS_COUNT];
  int32_t readings[FACET_PADS_COUNT]; /* the last, in percent above the minimum */
} facet_pads;

/* In RAM, since a wait for flash would swallow the whole rise. */
static __attribute__((unused)) int32_t __no_inline_not_in_flash_func(facet_pads_time)(
    unsigned pin) {
  int32_t polls = 1;
  gpio_set_dir(pin, GPIO_IN);
  while (!gpio_get(pin) && polls < FACET_PADS_MAX_POLLS) polls++;
  gpio_set_dir(pin, GPIO_OUT);
  return polls;
}

/*
 * Takes the pins of up, down, left, right, A and B, with -1 for none; they must outlive the pads. A
 * pad is touched when its count is this many percent above its minimum.
 */
static inline void facet_pads_begin(facet_pads *self, const int *pins, int32_t percent) {
  self->pins = pins;
  self->percent = percent;
  self->buttons = 0;
  for (int i = 0; i < FACET_PADS_COUNT; i++) {
    self->baseline[i] = FACET_PADS_SAMPLES * FACET_PADS_MAX_POLLS;
    self->readings[i] = 0;
    if (pins[i] < 0) continue;
    gpio_init(pins[i]);
    gpio_pull_up(pins[i]);
    gpio_set_dir(pins[i], GPIO_OUT);
  }
}

/* The pads that are touched, from bit 0. One that is held from the start works once let go. */
static inline int32_t facet_pads_read(facet_pads *self) {
  int32_t buttons = 0;
  for (int i = 0; i < FACET_PADS_COUNT; i++) {
    if (self->pins[i] < 0) continue;
    int32_t count = 0;
    for (int sample = 0; sample < FACET_PADS_SAMPLES; sample++) {
      busy_wait_us_32(25);
      uint32_t interrupts = save_and_disable_interrupts();
      count += facet_pads_time(self->pins[i]);
      restore_interrupts(interrupts);
    }
    if (count < self->baseline[i]) self->baseline[i] = count;
    self->readings[i] = 100 * (count - self->baseline[i]) / self->baseline[i];
    /* Letting go takes a lower count than touching, so that a light touch does not flutter. */
    int32_t needed = self->buttons >> i & 1 ? self->percent * 3 / 4 : self->percent;
    if (self->readings[i] >= needed) buttons |= 1 << i;
  }
  return self->buttons = buttons;
}

#endif
