package org.facet3d.engine.effect;

import org.facet3d.device.Arithmetic;
import org.facet3d.device.Const;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.engine.geometry.CameraData;
import org.facet3d.engine.geometry.Direction;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Orientation;
import org.facet3d.engine.geometry.SceneData;
import org.facet3d.engine.geometry.View;
import org.facet3d.math.Colors;
import org.facet3d.math.Fixed;
import org.facet3d.math.Vector;

/**
 * All the lights, taken along the axes of one instance. The light at a point is a
 * <em>multiplier</em> that multiplies the surface's colour and an <em>offset</em> that is added. A
 * highlight takes from the multiplier what it adds to the offset, so the two never sum to more than
 * white and no pixel needs a clamp.
 */
@Hot
final class Lighting {
  /** A light's ints: its {@link Direction}, then its tinted colour, in 16ths of a level. */
  private static final int TOWARDS = 0;

  private static final int DIFFUSE = 3;
  private static final int HIGHLIGHT = 6;

  /** The direction halfway to the eye; or, for a nearby light, its place. */
  private static final int HALFWAY = 9;

  private static final int PLACE = HALFWAY;
  private static final int LIGHT_INTS = 12;

  /** Shares of light have this many fraction bits. */
  private static final int BITS = 12;

  private static final int ONE = 1 << BITS;

  /** What {@link #shade} found, as 0xRRGGBB. */
  int multiplier;

  int offset;

  /** The number of point and spot lights that reach the instance. */
  int nearbyCount;

  /** That of one of those lights. */
  Lamps lamps;

  private final EffectsData effects;
  private final View view;

  /** Directional lights, and then those nearby. */
  private final int[] lights = new int[(1 + EffectsData.MOST_LIGHTS) * LIGHT_INTS];

  private final LightData[] nearby = new LightData[EffectsData.MOST_LIGHTS];

  /**
   * Per nearby light: the shift that leaves its range 13 bits; 2^28 over that squared; the same for
   * its rim.
   */
  private final int[] fades = new int[3 * EffectsData.MOST_LIGHTS];

  /** Red, green and blue: the ambient light, and the most that there may be. */
  private final int[] ambient = new int[3];

  private final int[] ceiling = new int[3];
  private final int[] eye = new int[3];
  private final Direction toEye = new Direction();
  private final Direction scratch = new Direction();
  private final int[] sums = new int[6];
  private InstanceData instance;
  private int sunEnd;
  private int directionalEnd;
  private int sharpness;

  Lighting(EffectsData effects, View view) {
    this.effects = effects;
    this.view = view;
  }

  void forget() {
    instance = null;
  }

  /** Whether an instance has the scene's white light and no other. */
  boolean isPlainOn(InstanceData instance) {
    if (effects.lightCount != 0) {
      select(instance);
    }
    return (effects.ambientColor & effects.sunColor) == Colors.WHITE
        && (effects.lightCount == 0 || (nearbyCount == 0 && directionalEnd == sunEnd));
  }

  void select(InstanceData instance) {
    if (instance == this.instance) {
      return;
    }
    this.instance = instance;
    SceneData scene = view.scene;
    sharpness = instance.shine >> 8;
    for (int i = 0; i < 3; i++) {
      int tint = Rgb.channel(instance.tint, 2 - i);
      int level = Rgb.channel(effects.ambientColor, 2 - i) * tint * 257 >> 8;
      ambient[i] = (level * (scene.ambient >> 4) >> 4) + Fixed.HALF;
      ceiling[i] = tint << 16;
    }
    if (sharpness != 0) {
      placeEye(scene.camera);
    }
    directionalEnd = 0;
    addDirectional(view.toLight, effects.sunColor, scene.diffuse);
    sunEnd = directionalEnd;
    for (int i = 0; i < effects.lightCount; i++) {
      LightData light = effects.lights[i];
      if (light.range == 0) {
        addDirectional(light.toLight, light.color, light.brightness);
      }
    }
    nearbyCount = 0;
    for (int i = 0; i < effects.lightCount; i++) {
      if (effects.lights[i].range != 0) {
        lamps = effects.lights[i].lamps;
        lamps.add(this, effects.lights[i]);
      }
    }
  }

  /**
   * The length over which the nearby lights are linear to about four levels, anywhere on a triangle
   * with these corners and this normal.
   */
  int linearLength(@Const int[] corners, Direction normal) {
    int min = Integer.MAX_VALUE;
    for (int i = 0; i < nearbyCount; i++) {
      LightData light = nearby[i];
      int distance = minDistance(directionalEnd + i * LIGHT_INTS + PLACE, corners, normal);
      if (distance < light.range) {
        // The angle bends the light close by, and the fade further off.
        int length = Math.min(Arithmetic.multiplyQ16(distance, Fixed.ONE / 3), light.range >> 3);
        if (light.chord != 0) {
          // A sixteenth of the beam's radius: any more leaves streaks along its rim.
          length = Math.min(length, Arithmetic.multiplyQ16(distance, 2 * light.chord));
        }
        min = Math.min(min, light.brightness > 2 * Fixed.ONE ? length >> 1 : length);
      }
    }
    return sharpness == 0 || min == Integer.MAX_VALUE ? min : min >> (sharpness > 64 ? 3 : 2);
  }

  /** A place is no nearer to a triangle than to its plane, or to any side of the box round it. */
  @Inline
  private int minDistance(int place, @Const int[] corners, Direction normal) {
    int gap = 0;
    int height = 0;
    for (int axis = 0; axis < 3; axis++) {
      int a = corners[axis] - lights[place + axis];
      int b = corners[3 + axis] - lights[place + axis];
      int c = corners[6 + axis] - lights[place + axis];
      gap = Math.max(gap, Math.max(Math.min(a, Math.min(b, c)), -Math.max(a, Math.max(b, c))));
      height +=
          Arithmetic.multiplyQ16(a, 8 * (axis == 0 ? normal.x : axis == 1 ? normal.y : normal.z));
    }
    return Math.max(gap, 4 * Math.abs(height));
  }

  /** Lights a surface with a normal, at a place that matters only if there are nearby lights. */
  @NoInline
  void shade(int x, int y, int z, @Const int[] place) {
    shadeWith(x, y, z, place, sharpness != 0, nearbyCount != 0);
  }

  /** The same, where the caller knows whether there are highlights and nearby lights. */
  @Inline
  void shadeWith(int x, int y, int z, @Const int[] place, boolean shiny, boolean anyNearby) {
    @Const int[] lights = this.lights;
    int red = ambient[0];
    int green = ambient[1];
    int blue = ambient[2];
    if (shiny) {
      sums[3] = 0;
      sums[4] = 0;
      sums[5] = 0;
    }
    for (int at = 0; at != directionalEnd; at += LIGHT_INTS) {
      int facing = (lights[at] * x + lights[at + 1] * y + lights[at + 2] * z) >> 10;
      if (facing > 0) {
        red += facing * lights[at + DIFFUSE];
        green += facing * lights[at + DIFFUSE + 1];
        blue += facing * lights[at + DIFFUSE + 2];
        if (shiny) {
          int apart =
              Direction.squares(
                  x - lights[at + HALFWAY],
                  y - lights[at + HALFWAY + 1],
                  z - lights[at + HALFWAY + 2]);
          addHighlight(at, apart, facing, ONE);
        }
      }
    }
    if (anyNearby) {
      lamps.sum(this, x, y, z, place);
      red += sums[0];
      green += sums[1];
      blue += sums[2];
    }
    int light =
        (Math.min(red, ceiling[0]) & 0xFF0000)
            | Math.min(green, ceiling[1]) >> 16 << 8
            | Math.min(blue, ceiling[2]) >> 16;
    int highlight = 0;
    if (shiny && (sums[3] | sums[4] | sums[5]) != 0) {
      highlight =
          Math.min(sums[3] >> 16, Rgb.BRIGHTEST) << 16
              | Math.min(sums[4] >> 16, Rgb.BRIGHTEST) << 8
              | Math.min(sums[5] >> 16, Rgb.BRIGHTEST);
      light = Rgb.multiply(light, ~highlight);
    }
    multiplier = light;
    offset = highlight;
  }

  /**
   * The cosine to the power n is close to (1 - n d^2 / 16)^8, where d lies between the two unit
   * vectors. Unlike their product, d is hardly changed by a stored normal's error in length.
   */
  @Inline
  private void addHighlight(int light, int apart, int facing, int reach) {
    int weight = ONE - ((apart >> 8) * sharpness >> 6);
    if (weight > ONE / 2) {
      weight = weight * weight >> BITS;
      weight = weight * weight >> BITS;
      weight = weight * weight >> BITS;
      // It fades over the last seven degrees, lest it end in an edge where the light does.
      weight = (weight * Math.min(facing << 3, ONE) >> BITS) * reach >> BITS;
      sums[3] += weight * lights[light + HIGHLIGHT];
      sums[4] += weight * lights[light + HIGHLIGHT + 1];
      sums[5] += weight * lights[light + HIGHLIGHT + 2];
    }
  }

  /** Adds up what the nearby lights give a surface. */
  void sumNearby(int x, int y, int z, @Const int[] place) {
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int i = 0; i < nearbyCount; i++) {
      int at = directionalEnd + i * LIGHT_INTS;
      int reach = reachOf(i, at, place);
      int facing = reach == 0 ? 0 : (scratch.x * x + scratch.y * y + scratch.z * z) >> 10;
      if (facing <= 0) {
        continue;
      }
      int weight = facing * reach >> BITS;
      red += weight * lights[at + DIFFUSE];
      green += weight * lights[at + DIFFUSE + 1];
      blue += weight * lights[at + DIFFUSE + 2];
      if (sharpness != 0) {
        if (!view.orthographic) {
          toEye.set(eye[0] - place[0], eye[1] - place[1], eye[2] - place[2]);
        }
        scratch.set(scratch.x + toEye.x, scratch.y + toEye.y, scratch.z + toEye.z);
        int apart = Direction.squares(x - scratch.x, y - scratch.y, z - scratch.z);
        addHighlight(at, apart, facing, reach);
      }
    }
    sums[0] = red;
    sums[1] = green;
    sums[2] = blue;
  }

  /** The fraction of a nearby light that gets to a place; if any does, the scratch points to it. */
  @Inline
  private int reachOf(int index, int light, @Const int[] place) {
    int shift = fades[3 * index];
    int x = lights[light + PLACE] - place[0];
    int y = lights[light + PLACE + 1] - place[1];
    int z = lights[light + PLACE + 2] - place[2];
    if ((Math.abs(x) | Math.abs(y) | Math.abs(z)) >>> shift >= 1 << 13) {
      return 0;
    }
    int squares = Direction.squares(x >> shift, y >> shift, z >> shift);
    int reach = ONE - Arithmetic.multiplyHigh(squares, fades[3 * index + 1]);
    if (reach <= 0) {
      return 0;
    }
    reach = reach * reach >> BITS;
    scratch.set(x, y, z);
    int rim = nearby[index].chord * nearby[index].chord;
    if (rim == 0) {
      return reach;
    }
    int apart =
        Direction.squares(
            scratch.x - lights[light + TOWARDS],
            scratch.y - lights[light + TOWARDS + 1],
            scratch.z - lights[light + TOWARDS + 2]);
    // The beam is full out to about seven tenths of its angle.
    return apart >= rim
        ? 0
        : reach * Math.min((rim - apart) * fades[3 * index + 2] >> 17, ONE) >> BITS;
  }

  private void placeEye(CameraData camera) {
    if (view.orthographic) {
      turn(camera.axes[2] << 8, camera.axes[5] << 8, camera.axes[8] << 8, eye, 0);
    } else {
      turn(camera.x - instance.x, camera.y - instance.y, camera.z - instance.z, eye, 0);
    }
    toEye.set(eye[0], eye[1], eye[2]);
  }

  private void addDirectional(Vector toLight, int color, int brightness) {
    if (color == 0 || brightness == 0) {
      return;
    }
    int at = directionalEnd;
    directionalEnd += LIGHT_INTS;
    describe(at, toLight, color, brightness);
    if (sharpness != 0) {
      scratch.set(lights[at] + toEye.x, lights[at + 1] + toEye.y, lights[at + 2] + toEye.z);
      lights[at + HALFWAY] = scratch.x;
      lights[at + HALFWAY + 1] = scratch.y;
      lights[at + HALFWAY + 2] = scratch.z;
    }
  }

  /** Takes in a point or spot light, if it can reach the instance. */
  void addNearby(LightData light) {
    int x = light.x - instance.x;
    int y = light.y - instance.y;
    int z = light.z - instance.z;
    int max = light.range + (int) Math.min(instance.radius(), View.FARTHEST);
    if (light.color == 0
        || light.brightness == 0
        || !isWithin(x, max)
        || !isWithin(y, max)
        || !isWithin(z, max)) {
      return;
    }
    int at = directionalEnd + nearbyCount * LIGHT_INTS;
    describe(at, light.toLight, light.color, light.brightness);
    turn(x, y, z, lights, at + PLACE);
    int shift = Math.max(19 - Integer.numberOfLeadingZeros(light.range), 0);
    int range = light.range >> shift;
    fades[3 * nearbyCount] = shift;
    fades[3 * nearbyCount + 1] = (int) ((1L << (32 + BITS)) / ((long) range * range));
    fades[3 * nearbyCount + 2] = Arithmetic.divide(1 << 30, Math.max(light.chord * light.chord, 1));
    nearby[nearbyCount++] = light;
  }

  private static boolean isWithin(int offset, int max) {
    return offset > -max && offset < max;
  }

  private void describe(int at, Vector toLight, int color, int brightness) {
    turn(toLight.x, toLight.y, toLight.z, lights, at + TOWARDS);
    for (int i = 0; i < 3; i++) {
      lights[at + TOWARDS + i] = (lights[at + TOWARDS + i] * Direction.UNIT + Fixed.HALF) >> 16;
      int level = Rgb.channel(color, 2 - i) * (brightness >> 4) >> 8;
      // Two directions' product falls a 64th short of a power of two.
      lights[at + DIFFUSE + i] = (level + (level >> 6)) * Rgb.weight(ceiling[i] >> 16) >> 8;
      lights[at + HIGHLIGHT + i] = level * Rgb.weight(instance.shine & 0xFF) >> 8;
    }
  }

  /** Takes a vector from the scene's axes to the instance's. */
  private void turn(int x, int y, int z, int[] to, int at) {
    for (int axis = 0; axis < 3; axis++) {
      int along = Orientation.along(instance.axes, axis, x, y, z);
      to[at + axis] = instance.scale(axis) < 0 ? -along : along;
    }
  }
}
