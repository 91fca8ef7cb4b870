package org.facet3d.engine.effect;

import org.facet3d.device.Core;
import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.FaceSize;
import org.facet3d.engine.geometry.Rows;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.raster.Pixels;
import org.facet3d.engine.raster.RowEnds;
import org.facet3d.engine.raster.Strip;
import org.facet3d.engine.shade.SmallFace;
import org.facet3d.engine.shade.SmallStyle;
import org.facet3d.engine.shade.SmallTriangles;
import org.facet3d.engine.shade.Tools;
import org.facet3d.math.Fixed;

/** Draws small triangles with effects, on the set-up and edge walk of {@link SmallTriangles}. */
@Hot
final class SmallEffects {
  /** From this difference in fog, a triangle may be too deep for mixing without perspective. */
  private static final int SHALLOW_FOG = 16;

  /** An offset with none of these bits is too faint to be worth adding to a texture. */
  private static final int VISIBLE_OFFSET = 0xFCFCFC;

  private final SmallPlanes planes;
  private final EffectLoops runs;
  private final SmallFace face;
  private final byte[] memory;
  private final Batch batch;
  private final Strip strip;
  private final SmallTriangles triangles;
  private final TriangleLook look;
  private final EffectPainter spans;
  private final Fog fog;
  private final Finish finish;

  /** The {@link RunColors#levels} at each corner. */
  private final int[] levels = new int[3];

  /** A solid colour at each corner, as 0xRRGGBB under any top byte. */
  private int atA;

  private int atB;
  private int atC;

  SmallEffects(
      Tools tools,
      TriangleLook look,
      EffectPainter spans,
      Fog fog,
      EffectLoops runs,
      Finish finish) {
    this.finish = finish;
    this.look = look;
    this.spans = spans;
    this.fog = fog;
    this.runs = runs;
    memory = tools.memory;
    batch = tools.batch;
    strip = tools.strip;
    triangles = tools.triangles;
    face = triangles.face;
    planes = new SmallPlanes(face, runs);
  }

  /** Draws the part in the strip of the solid entries between two addresses. */
  void drawSolid(int entry, int end) {
    if (look.clusterFeatures != 0 || batch.smooth || look.hasVertexColors) {
      drawRamps(entry, end);
    } else {
      drawEven(entry, end);
    }
  }

  /** Draws the part in the strip of the textured entries between two addresses. */
  @NoInline
  void drawTextured(int entry, int end) {
    int features = look.clusterFeatures | look.textureFeatures;
    runs.opacity = look.opacity;
    if (look.isPlainCutOut()) {
      drawPlainCutOut(entry, end);
      return;
    }
    for (; (entry = nextSmall(entry, end, true)) != end; entry += Slot.ENTRY_BYTES) {
      if ((hasDeepFog(entry) || look.hasVertexColors) && isDeep(entry)) {
        spans.draw(entry, true);
      } else if (list(entry, true)) {
        if ((features & EffectLoops.SAMPLED) != 0) {
          fitCoordinates(entry);
        }
        runs.paintTexture(
            (features & EffectLoops.GREY) != 0
                ? features | fitGrey(entry)
                : look.hasVertexColors ? fitAny(entry, true) : features | fitTint(entry, features));
      }
    }
  }

  /** Goes in the entries' order, since the first of two that tie shows. */
  @NoInline
  private void drawPlainCutOut(int entry, int end) {
    while (entry != end) {
      int first = entry;
      while (entry != end && (Raw.u8(memory, entry + Slot.ENTRY_CORNERS) & Slot.LARGE) == 0) {
        entry += Slot.ENTRY_BYTES;
      }
      finish.drawTextured(first, entry, true);
      if (entry != end) {
        if (Rows.meet(Raw.s32(memory, entry + Slot.ENTRY_ROWS), strip.probe)) {
          spans.draw(entry, true);
        }
        entry += Slot.ENTRY_BYTES;
      }
    }
  }

  @NoInline
  private void drawDitheredRamp(int entry) {
    int varying = (atA ^ atB) | (atA ^ atC);
    drawRamp(
        entry,
        inSteps(atA, varying),
        inSteps(atB, varying),
        inSteps(atC, varying),
        SmallStyle.DITHERED_RAMP,
        strip.highByteFirst);
  }

  /** Leaves room above a colour for a threshold, and for errors in the channels that vary. */
  @Inline
  private static int inSteps(int rgb, int varying) {
    int scaled = (rgb & Rgb.OUTER) * 249 + 0x800080 >>> 8;
    int green = (varying & 0xFF00) == 0 ? 0 : 2;
    int blue = (varying & 0xFF) == 0 ? 0 : 1;
    return (scaled & 0xFF0000)
        | Fixed.clamp(Rgb.channel(rgb, 1) * 253 + 128 >> 8, green, 252 - green) << 8
        | Fixed.clamp(scaled & 0xFF, blue, 248 - blue);
  }

  @Inline
  private void drawRamp(int entry, int a, int b, int c, int style, boolean swapped) {
    int vertices = batch.vertices;
    int corners = triangles.triangleOf(entry);
    if (!face.trace(
        vertices, corners, entry, Core.hasManyRegisters() && style == SmallStyle.RAMP)) {
      return;
    }
    // By one name, C keeps what each step finds in registers for the next.
    triangles.face.fit(vertices, corners, true, 0, false, false, SmallStyle.LISTED);
    SmallPlanes.fitRamp(triangles.face, a, b, c);
    if (swapped) {
      triangles.paintRows(false, SmallTriangles.SOLID, true, style, 0);
    } else {
      triangles.paintRows(false, SmallTriangles.SOLID, false, style, 0);
    }
  }

  @NoInline
  private void drawEven(int entry, int end) {
    for (; (entry = nextSmall(entry, end, false)) != end; entry += Slot.ENTRY_BYTES) {
      if (fog.present && fogSpread(entry) > Fog.EVEN) {
        drawRamps(entry, entry + Slot.ENTRY_BYTES);
        continue;
      }
      int rgb = look.colorOfFace(entry);
      rgb = fog.present ? fog.cover(rgb, fogAt(entry, 1)) : rgb;
      int corners = triangles.triangleOf(entry);
      if (face.trace(corners, entry)) {
        triangles.drawEven(
            corners, Pixels.order(RunColors.cutShort(RunColors.rounded(rgb)), strip.highByteFirst));
      }
    }
  }

  /** Most entries need only a ramp between the paints of their vertices. */
  @NoInline
  private void drawRamps(int entry, int end) {
    int paints = look.paints;
    entry -= Slot.ENTRY_BYTES;
    while ((entry = triangles.nextOrLast(entry)) - end < 0) {
      int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
      int a;
      int b;
      int c;
      if ((Raw.s32(memory, entry + Slot.ENTRY_ROWS) & VertexPaints.RAMPED) != 0) {
        a = VertexPaints.at(memory, paints, corners, 0);
        b = VertexPaints.at(memory, paints, corners, 1);
        c = VertexPaints.at(memory, paints, corners, 2);
      } else {
        if (drawUnlessRamp(entry)) {
          continue;
        }
        a = atA;
        b = atB;
        c = atC;
      }
      drawRamp(entry, a, b, c, SmallStyle.RAMP, strip.highByteFirst);
    }
  }

  /** Draws any entry and tells so, unless a plain ramp will do. Then it only finds the colours. */
  @NoInline
  private boolean drawUnlessRamp(int entry) {
    runs.opacity = look.opacity;
    if (Raw.u8(memory, entry + Slot.ENTRY_CORNERS) >= Slot.LARGE) {
      drawLarge(entry, false);
    } else if (hasDeepFog(entry) && isDeep(entry)) {
      spans.draw(entry, false);
    } else if (!(takePaints(entry) || findColors(entry))) {
      drawLinear(entry, false);
    } else if (look.hasVertexColors && !Rgb.areClose(atA, atB, atC)) {
      drawLinear(entry, true);
    } else if (look.clusterFeatures == EffectLoops.DITHERED) {
      drawDitheredRamp(entry);
    } else if (look.clusterFeatures != 0) {
      drawSoftRamp(entry);
    } else {
      return false;
    }
    return true;
  }

  @NoInline
  private void drawSoftRamp(int entry) {
    if (list(entry, false)) {
      planes.fitOffset(atA, atB, atC, false);
      runs.paintSolid(look.clusterFeatures);
    }
  }

  /** Draws an entry whose vertex colours are mixed in linear light. */
  @NoInline
  private void drawLinear(int entry, boolean hasCorners) {
    if (isDeep(entry)) {
      spans.draw(entry, false);
    } else if (list(entry, false)) {
      int features = look.clusterFeatures | EffectLoops.COLORED;
      if (hasCorners && !fog.present && (features & EffectLoops.BLENDED) == 0) {
        planes.fitLinear(atA, atB, atC);
      } else {
        features = fitAny(entry, false);
      }
      runs.paintSolid(features);
    }
  }

  /** Draws a large entry if it is see-through. The others are painted by runs. */
  @Inline
  private void drawLarge(int entry, boolean textured) {
    if (look.seeThrough) {
      spans.draw(entry, textured);
    }
  }

  /**
   * Finds the next small entry that meets the strip, or the end, and draws large ones on the way.
   */
  @Inline
  private int nextSmall(int entry, int end, boolean textured) {
    entry -= Slot.ENTRY_BYTES;
    while ((entry = triangles.nextOrLast(entry)) - end < 0) {
      if (Raw.u8(memory, entry + Slot.ENTRY_CORNERS) < Slot.LARGE) {
        return entry;
      }
      drawLarge(entry, textured);
    }
    return end;
  }

  /** Lists an entry's runs in the strip, and tells whether there are any. */
  @NoInline
  private boolean list(int entry, boolean textured) {
    int corners = triangles.triangleOf(entry);
    if (!face.trace(corners, entry)) {
      return false;
    }
    face.fit(batch.vertices, corners, false, 0, textured, false, SmallStyle.LISTED);
    runs.set(EffectLoops.DEPTH, face.depth, face.depthAcross, face.depthDown);
    if (textured) {
      runs.set(EffectLoops.UV, face.uv, face.uvAcross, face.uvDown);
    }
    int run = runs.moveTo(face.x, face.y);
    int below = face.row + strip.top - face.y;
    for (int row = face.table + face.row * RowEnds.ROW_BYTES; ; row += RowEnds.ROW_BYTES) {
      int first = Raw.u16(memory, row + RowEnds.START);
      int end = Raw.u16(memory, row + RowEnds.END);
      if (first < end) {
        run = runs.add(run, first - face.x, below, end - first);
      } else if (RowEnds.stops(first)) {
        break;
      }
      below++;
    }
    runs.listEnd = run;
    if (SmallPlanes.isLevel(face)) {
      face.level();
    }
    return true;
  }

  /** Takes the corners' colours from the {@link VertexPaints}, if those are for this entry. */
  @Inline
  private boolean takePaints(int entry) {
    if (!look.hasPaints) {
      return false;
    }
    int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS);
    atA = VertexPaints.at(memory, look.paints, corners, 0);
    atB = VertexPaints.at(memory, look.paints, corners, 1);
    atC = VertexPaints.at(memory, look.paints, corners, 2);
    boolean served = VertexPaints.areFor(corners, atA, atB, atC);
    if (look.paintsAreUnlit) {
      lightFace(entry);
    }
    return served;
  }

  @NoInline
  private void lightFace(int entry) {
    int multiplier = look.multiplierAt(look.shadeOfFace(entry));
    atA = look.rounded(Rgb.multiply(atA, multiplier));
    atB = look.rounded(Rgb.multiply(atB, multiplier));
    atC = look.rounded(Rgb.multiply(atC, multiplier));
  }

  /** Works out the corners' colours, and tells whether ramping them is enough. */
  @NoInline
  private boolean findColors(int entry) {
    look.takeShades(entry);
    look.load(entry, false);
    atA = finished(entry, 0);
    atB = finished(entry, 1);
    atC = finished(entry, 2);
    return look.isSolid();
  }

  @NoInline
  private int finished(int entry, int corner) {
    int rgb = look.offsets[corner];
    return look.rounded(fog.present ? fog.cover(rgb, fogAt(entry, corner)) : rgb);
  }

  /** Fits white light, and returns {@link EffectLoops#HAS_OFFSET} if it has an offset. */
  @Inline
  private int fitGrey(int entry) {
    for (int corner = 0; corner < 3; corner++) {
      levels[corner] = levelsAt(entry, corner);
    }
    int a = levels[0];
    int b = levels[1];
    int c = levels[2];
    if (((a ^ a << 16) | (b ^ b << 16) | (c ^ c << 16)) >>> 16 == 0) {
      planes.fitOneMultiplier(a, b, c);
      return 0;
    }
    planes.fitLevels(a, b, c);
    return EffectLoops.HAS_OFFSET;
  }

  @Inline
  private int levelsAt(int entry, int corner) {
    int shade = shadeAt(entry, corner);
    int multiplier = look.multiplierAt(shade) & 0xFF;
    return fog.present
        ? Fog.levels(multiplier, fogAt(entry, corner))
        : RunColors.levels(multiplier, look.offsetAt(shade) & 0xFF);
  }

  /** Fits any light on a texture, and returns the features that it adds. */
  @Inline
  private int fitTint(int entry, int features) {
    int a = shadeAt(entry, 0);
    int b = shadeAt(entry, 1);
    int c = shadeAt(entry, 2);
    int offsets = look.offsetAt(a) | look.offsetAt(b) | look.offsetAt(c);
    if (features != EffectLoops.TEXTURED || fog.present || (offsets & VISIBLE_OFFSET) != 0) {
      look.setCorner(0, look.multiplierAt(a), look.offsetAt(a));
      look.setCorner(1, look.multiplierAt(b), look.offsetAt(b));
      look.setCorner(2, look.multiplierAt(c), look.offsetAt(c));
      fitLight(entry);
      return EffectLoops.HAS_OFFSET;
    }
    planes.fitMultiplier(look.multiplierAt(a), look.multiplierAt(b), look.multiplierAt(c));
    return 0;
  }

  /** Fits all but the texture coordinates of any entry that is not grey, and gives its features. */
  @NoInline
  private int fitAny(int entry, boolean textured) {
    look.takeShades(entry);
    look.load(entry, textured);
    fitLight(entry);
    if ((look.features & EffectLoops.COLORED) != 0) {
      planes.fitFinely(EffectLoops.COLOR, look.colors[0], look.colors[1], look.colors[2]);
      planes.fitFinely(EffectLoops.ALPHA, look.alphas[0], look.alphas[1], look.alphas[2]);
    }
    return look.features | EffectLoops.HAS_OFFSET;
  }

  /** Fogs and fits the look's multipliers and offsets. */
  @NoInline
  private void fitLight(int entry) {
    for (int corner = 0; fog.present && corner < 3; corner++) {
      int level = fogAt(entry, corner);
      look.setCorner(
          corner,
          fog.thin(look.multipliers[corner], level),
          fog.cover(look.offsets[corner], level));
    }
    planes.fitMultiplier(look.multipliers[0], look.multipliers[1], look.multipliers[2]);
    planes.fitOffset(look.offsets[0], look.offsets[1], look.offsets[2], true);
  }

  @NoInline
  private void fitCoordinates(int entry) {
    look.loadCoordinates(Raw.s32(memory, entry + Slot.ENTRY_CORNERS));
    planes.fitWhole(EffectLoops.UV, look.us[0], look.us[1], look.us[2]);
    planes.fitWhole(EffectLoops.V, look.vs[0], look.vs[1], look.vs[2]);
  }

  @Inline
  private boolean isDeep(int entry) {
    return isDeep(vertexOf(entry, 0), vertexOf(entry, 1), vertexOf(entry, 2));
  }

  /** Whether mixing between three vertices without perspective could be out by half a pixel. */
  @NoInline
  private boolean isDeep(int a, int b, int c) {
    return FaceSize.needsPerspective(memory, a, b, c, AssetFormat.WIDE_SPAN);
  }

  @Inline
  private boolean hasDeepFog(int entry) {
    return fog.present && fogSpread(entry) >= SHALLOW_FOG;
  }

  /** At least the most that another corner's fog differs from the middle one's, and under twice. */
  @Inline
  private int fogSpread(int entry) {
    int middle = fogAt(entry, 1);
    return Math.abs(fogAt(entry, 0) - middle) | Math.abs(fogAt(entry, 2) - middle);
  }

  @Inline
  private int fogAt(int entry, int corner) {
    return Raw.u8(memory, vertexOf(entry, corner) + Slot.VERTEX_LIGHT);
  }

  @Inline
  private int shadeAt(int entry, int corner) {
    return batch.smooth ? look.shadeOfVertex(numberOf(entry, corner)) : look.shadeOfFace(entry);
  }

  @Inline
  private int vertexOf(int entry, int corner) {
    return batch.vertex(numberOf(entry, corner));
  }

  @Inline
  private int numberOf(int entry, int corner) {
    int number = Raw.u8(memory, entry + Slot.ENTRY_CORNERS + corner);
    return corner == 1 ? number & Slot.LARGE - 1 : number;
  }
}
