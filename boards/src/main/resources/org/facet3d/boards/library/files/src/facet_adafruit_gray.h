/* Draws through Adafruit's OLEDs of 16 greys, such as Adafruit_SSD1327. See facet_sketch.h. */
#ifndef FACET_ADAFRUIT_GRAY_H
#define FACET_ADAFRUIT_GRAY_H

#include <Adafruit_GrayOLED.h>
#include <string.h>

#include "facet_sketch.h"

namespace facet {

/* Follows the library's setRotation. It takes half a byte of the arena for each pixel. */
class AdafruitGray : public Panel {
 public:
  explicit AdafruitGray(Adafruit_GrayOLED &oled) : oled_(oled) {}

  facet_screen open(facet_arena *arena) override {
    bool sideways = oled_.getRotation() & 1;
    facet_screen upright =
        facet_screen_gray(arena, &display_, sideways ? oled_.height() : oled_.width(),
                          sideways ? oled_.width() : oled_.height());
    return facet_screen_turned(arena, upright, oled_.getRotation());
  }

 private:
  void send(int32_t, int32_t, int32_t width, int32_t height, const uint8_t *grays) override {
    if (oled_.getBuffer() == nullptr) return;  // Its begin failed, or was not called.
    oled_.clearDisplay();                      // It sends only what it knows to have changed.
    memcpy(oled_.getBuffer(), grays, width / 2 * height);
    oled_.display();
  }

  Adafruit_GrayOLED &oled_;
};

}  // namespace facet

#endif
