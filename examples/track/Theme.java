import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;

/** The track's colours, which change every 11 seconds and fade over the last 2.5. */
final class Theme {
  static final int GROUND = 0;
  static final int STRIPE = 1;
  static final int ROAD = 2;
  static final int KERB = 3;
  static final int PAINT = 4;
  static final int LIT_TREE = 5;
  static final int DARK_TREE = 6;

  private static final int PARTS = 7;
  private static final int THEMES = 6;
  private static final int PERIOD = 11_000;
  private static final int FADE = 2500;

  private static final int[] COLORS = {
    0x68B04C, 0x60A848, 0x484C58, 0xE04038, 0xF8F8F0, 0x389048, 0x1C6038, // Meadow.
    0xD8B468, 0xD0AC60, 0x786458, 0xB85020, 0xF8F0D0, 0x88A040, 0x586C28, // Dunes.
    0xA86858, 0xA06050, 0x483850, 0xF8A040, 0xF8E0C0, 0xE88838, 0x903828, // Sunset.
    0x203850, 0x183048, 0x181C28, 0x4878C0, 0xC0D0E8, 0x306878, 0x183C50, // Night.
    0x281048, 0x200840, 0x080818, 0xF830B0, 0x40F0F8, 0x9048F0, 0x5020A0, // Arcade.
    0xE8F0F8, 0xE0E8F0, 0x788498, 0x3070D0, 0xF8F8F8, 0x58A098, 0x286068, // Frost.
  };

  private final int[] colors = new int[PARTS];

  Theme() {
    setTime(0);
  }

  void setTime(int time) {
    int moment = (time & Integer.MAX_VALUE) % (THEMES * PERIOD);
    int from = moment / PERIOD * PARTS;
    int to = (from + PARTS) % (THEMES * PARTS);
    int fraction = Math.max(0, moment % PERIOD - (PERIOD - FADE)) * Fixed.ONE / FADE;
    for (int part = 0; part < PARTS; part++) {
      colors[part] = Colors.mix(COLORS[from + part], COLORS[to + part], fraction);
    }
  }

  int color(int part) {
    return colors[part];
  }
}
