// A stand-in for the Cyber Fidget's firmware, which opens the app twice and writes its screen.
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "HAL.h"
#include "lib/FacetApp/FacetApp.h"

static void frames(int count) {
  while (count-- > 0 && !MenuManager::instance().shown) {
    now += 20;
    facetAppRun();
  }
}

static void pressBack(int frameCount) {
  ButtonManager &buttons = HAL::buttonManager();
  buttons.down = 1 << button_BottomLeftIndex;
  buttons.back({ButtonEvent_Pressed});
  frames(frameCount);
  buttons.down = 0;
  buttons.back({ButtonEvent_Released});
}

void MenuManager::returnToMenu() {
  facetAppEnd();
  shown = true;
}

int main() {
  facetAppBegin();
  pressBack(5);
  assert(!MenuManager::instance().shown);
  pressBack(51);
  assert(MenuManager::instance().shown && HAL::buttonManager().back == nullptr);

  MenuManager::instance().shown = false;
  facetAppBegin();
  HAL::buttonManager().down = 1 << button_TopLeftIndex | 1 << button_MiddleLeftIndex;
  frames(10);
  FILE *file = fopen("lcd", "wb");
  fwrite(HAL::displayProxy().lcd, 1024, 1, file);
  return fclose(file);
}
