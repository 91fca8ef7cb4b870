/* Draws through Adafruit_SSD1306, and follows its setRotation. See facet_sketch.h. */
#ifndef FACET_ADAFRUIT_SSD1306_H
#define FACET_ADAFRUIT_SSD1306_H

#include <Adafruit_SSD1306.h>
#include <string.h>

#include "facet_sketch.h"

namespace facet {

class AdafruitSsd1306 : public Panel {
 public:
  /* With show false, a frame only fills the buffer: draw over it, and call display() yourself. */
  explicit AdafruitSsd1306(Adafruit_SSD1306 &oled, bool show = true) : oled_(oled), show_(show) {}

  facet_screen open(facet_arena *arena) override {
    bool sideways = oled_.getRotation() & 1;
    facet_screen upright =
        facet_screen_mono(arena, &display_, sideways ? oled_.height() : oled_.width(),
                          sideways ? oled_.width() : oled_.height(), FACET_MONO_LAYOUT_PAGES);
    return facet_screen_turned(arena, upright, oled_.getRotation());
  }

 private:
  void send(int32_t, int32_t, int32_t width, int32_t height, const uint8_t *pages) override {
    if (oled_.getBuffer() == nullptr) return;  // Its begin failed, or was not called.
    memcpy(oled_.getBuffer(), pages, width * ((height + 7) / 8));
    if (show_) oled_.display();
  }

  Adafruit_SSD1306 &oled_;
  bool show_;
};

}  // namespace facet

#endif
