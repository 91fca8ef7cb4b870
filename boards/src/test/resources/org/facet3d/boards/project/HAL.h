// What an app sees of the Cyber Fidget's firmware.
#ifndef HAL_H
#define HAL_H

#include <assert.h>
#include <stdint.h>
#include <string.h>

inline uint32_t now;
inline uint32_t millis() { return now; }
inline uint32_t micros() { return 1000 * now; }
inline int sliderPosition_8Bits_Filtered = 128;

inline struct Port {
  void println(const char *line) { assert(strstr(line, "fps")); }
} Serial;

enum {
  button_TopLeftIndex,
  button_TopRightIndex,
  button_MiddleLeftIndex,
  button_MiddleRightIndex,
  button_BottomLeftIndex,
  button_BottomRightIndex
};
enum { ButtonEvent_Pressed, ButtonEvent_Released };
enum { BLACK, WHITE };

struct ButtonEvent {
  int eventType;
};

struct ButtonManager {
  int down;
  void (*back)(const ButtonEvent &);
  bool isPressed(int button) const { return down >> button & 1; }
  void registerCallback(int button, void (*callback)(const ButtonEvent &)) {
    assert(button == button_BottomLeftIndex);
    back = callback;
  }
  void unregisterCallback(int button) { registerCallback(button, nullptr); }
};

struct DisplayProxy {
  uint8_t buffer[1024], lcd[1024];
  void clear() { memset(buffer, 0, sizeof buffer); }
  void setColor(int color) { assert(color == WHITE); }
  void fillRect(int, int, int, int) {}
  void display() { memcpy(lcd, buffer, sizeof lcd); }

  // An image comes a column at a time, and only adds light.
  void drawFastImage(int x, int y, int width, int height, const uint8_t *image) {
    for (int i = 0, pages = height / 8; i < width * pages; i++) {
      buffer[x + i / pages + 128 * (y / 8 + i % pages)] |= image[i];
    }
  }
};

template <typename Part>
Part &only() {
  static Part part;
  return part;
}

struct MenuManager {
  bool shown;
  static MenuManager &instance() { return only<MenuManager>(); }
  void returnToMenu();
};

namespace HAL {
inline ButtonManager &buttonManager() { return only<ButtonManager>(); }
inline DisplayProxy &displayProxy() { return only<DisplayProxy>(); }
}  // namespace HAL

#endif
