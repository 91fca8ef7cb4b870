/*
 * Draws on black and white e-paper through one of GxEPD2's drivers, with ink for what is lit.
 *
 *   GxEPD2_154_D67 paper(CS, DC, RESET, BUSY);  // Or the epd2 of your GxEPD2_BW.
 *   facet::GxEpd2 panel(paper);
 *
 * Call paper.init(0) first. Each frame waits for its refresh. See facet_sketch.h.
 */
#ifndef FACET_GXEPD2_H
#define FACET_GXEPD2_H

#include <GxEPD2_BW.h>

#include "facet_sketch.h"

namespace facet {

class GxEpd2 : public Panel {
 public:
  /* One frame in so many gets the slow refresh that clears ghosts. */
  static const int kFullRefreshFrames = 20;

  template <typename Driver>
  explicit GxEpd2(Driver &paper, int32_t quarterTurns = 0, bool darkOnWhite = true)
      : paper_(paper),
        width_(Driver::WIDTH_VISIBLE),
        quarterTurns_(quarterTurns),
        darkOnWhite_(darkOnWhite) {}

  facet_screen open(facet_arena *arena) override {
    return facet_screen_turned(
        arena, facet_screen_mono(arena, &display_, width_, paper_.HEIGHT, FACET_MONO_LAYOUT_ROWS),
        quarterTurns_);
  }

 private:
  /* To GxEPD2 a set bit is white. A quick refresh compares with a second copy of the last frame. */
  void send(int32_t, int32_t, int32_t width, int32_t height, const uint8_t *bits) override {
    bool partial = paper_.hasFastPartialUpdate && frames_ != 0;
    frames_ = (frames_ + 1) % kFullRefreshFrames;
    if (partial) {
      paper_.writeImage(bits, 0, 0, width, height, darkOnWhite_);
    } else {
      paper_.writeImageForFullRefresh(bits, 0, 0, width, height, darkOnWhite_);
    }
    paper_.refresh(partial);
    if (paper_.hasFastPartialUpdate)
      paper_.writeImageAgain(bits, 0, 0, width, height, darkOnWhite_);
    paper_.powerOff();  // Its high voltage would fade the panel.
  }

  GxEPD2_EPD &paper_;
  int32_t width_, quarterTurns_;
  bool darkOnWhite_;
  int frames_ = 0;
};

}  // namespace facet

#endif
