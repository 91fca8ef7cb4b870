/* The test card, which project_run.h shows in place of the scene. */
#ifndef PROJECT_CARD_H
#define PROJECT_CARD_H

#include "facet_screen.h"
#include "project.h"

static facet_test_card *card;
static facet_screen card_screen;
static int32_t card_left, card_top;

/* On a round panel the card is a square that lies inside the circle. */
static inline void card_begin(facet_arena *arena, facet_screen screen) {
  int32_t side = (screen.width < screen.height ? screen.width : screen.height) * 7 / 10;
  int32_t width = PROJECT_ROUND ? side : screen.width,
          height = PROJECT_ROUND ? side : screen.height;
  card = facet_test_card_new(arena, width, height, screen.mono);
  card_screen = screen;
  card_left = (screen.width - width) / 2;
  card_top = (screen.height - height) / 2;
}

/* Shows the six touch pads' readings. */
static inline void card_show_pads(const int32_t *readings) {
  for (int i = 0; card && i < 6; i++) facet_test_card_set_reading(card, i, readings[i]);
}

static inline void card_draw(const facet_controls *controls, int32_t milliseconds,
                             facet_display *display) {
  facet_test_card_set_time(card, milliseconds);
  facet_test_card_set_controls(card, controls->buttons, controls->slider,
                               controls->pointer_x - card_left, controls->pointer_y - card_top);
  facet_test_card_draw_centred(card, display, card_screen.options & FACET_RENDERER_HIGH_BYTE_FIRST,
                               card_screen.width, card_screen.height);
}

#endif
