package org.facet3d.engine.effect;

import org.facet3d.device.Const;

/**
 * The only way into the code for point and spot lights. Each {@code Light} carries one, so a
 * firmware that makes no light links none of that code.
 */
interface Lamps {
  void add(Lighting lighting, LightData light);

  void sum(Lighting lighting, int x, int y, int z, @Const int[] place);

  void mark(AcrossLight across, int vertices, int entries, int end);

  void begin(AcrossLight across, int entry);

  void shade(AcrossLight across, int second, int third);

  /** Hands each call on to the object that it names. */
  final class Link implements Lamps {
    @Override
    public void add(Lighting lighting, LightData light) {
      lighting.addNearby(light);
    }

    @Override
    public void sum(Lighting lighting, int x, int y, int z, @Const int[] place) {
      lighting.sumNearby(x, y, z, place);
    }

    @Override
    public void mark(AcrossLight across, int vertices, int entries, int end) {
      across.mark(vertices, entries, end);
    }

    @Override
    public void begin(AcrossLight across, int entry) {
      across.begin(entry);
    }

    @Override
    public void shade(AcrossLight across, int second, int third) {
      across.shade(second, third);
    }
  }
}
