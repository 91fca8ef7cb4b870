/* Draws through U8g2, with a full or a paged buffer, and follows U8G2_R0 to R3. */
#ifndef FACET_U8G2_H
#define FACET_U8G2_H

#include <U8g2lib.h>
#include <string.h>

#include "facet_sketch.h"

namespace facet {

class U8g2 : public Panel {
 public:
  explicit U8g2(U8G2 &oled) : u8g2_(oled.getU8g2()) {}

  facet_screen open(facet_arena *arena) override {
    const u8x8_display_info_t *info = u8g2_GetU8x8(u8g2_)->display_info;
    facet_screen upright =
        facet_screen_mono(arena, &display_, info->pixel_width, info->pixel_height,
                          hasPages() ? FACET_MONO_LAYOUT_PAGES : FACET_MONO_LAYOUT_ROWS);
    const u8g2_cb_t *turn = u8g2_->cb;
    int32_t quarterTurns = turn == U8G2_R1 ? 1 : turn == U8G2_R2 ? 2 : turn == U8G2_R3 ? 3 : 0;
    return facet_screen_turned(arena, upright, quarterTurns);
  }

 private:
  bool hasPages() const { return u8g2_->ll_hvline == u8g2_ll_hvline_vertical_top_lsb; }

  /* A line is a page of eight rows, or one row. U8g2 pads each to whole tiles of 8x8 pixels. */
  void send(int32_t, int32_t, int32_t width, int32_t height, const uint8_t *bits) override {
    int32_t linesInTile = hasPages() ? 1 : 8;
    int32_t lines = hasPages() ? (height + 7) / 8 : height;
    int32_t lineBytes = hasPages() ? width : (width + 7) / 8;
    int32_t stride = 8 * u8g2_GetBufferTileWidth(u8g2_) / linesInTile;
    int32_t held = linesInTile * u8g2_GetBufferTileHeight(u8g2_);
    u8g2_FirstPage(u8g2_);
    do {
      int32_t first = linesInTile * u8g2_GetBufferCurrTileRow(u8g2_);
      for (int32_t i = 0; i < held && first + i < lines; i++) {
        memcpy(u8g2_GetBufferPtr(u8g2_) + i * stride, bits + (first + i) * lineBytes, lineBytes);
      }
    } while (u8g2_NextPage(u8g2_));
  }

  u8g2_t *u8g2_;
};

}  // namespace facet

#endif
