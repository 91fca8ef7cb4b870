package org.facet3d.engine.effect;

import org.facet3d.device.Hot;
import org.facet3d.device.Inline;
import org.facet3d.device.NoInline;
import org.facet3d.device.Raw;
import org.facet3d.engine.asset.AssetFormat;
import org.facet3d.engine.asset.ClusterLayout;
import org.facet3d.engine.geometry.Batch;
import org.facet3d.engine.geometry.InstanceData;
import org.facet3d.engine.geometry.Slot;
import org.facet3d.engine.shade.Sunlight;
import org.facet3d.engine.shade.Tools;
import org.facet3d.math.Colors;

/** What the corners of one triangle look like before fog, and which features painting it takes. */
@Hot
final class TriangleLook {
  /** For each corner, as 0xRRGGBB. */
  final int[] multipliers = new int[3];

  final int[] offsets = new int[3];

  /**
   * For each corner: its texture coordinates, and its {@link EffectLoops#COLOR} and {@link
   * EffectLoops#ALPHA}.
   */
  final int[] us = new int[3];

  final int[] vs = new int[3];
  final int[] colors = new int[3];
  final int[] alphas = new int[3];

  /** Those of {@link EffectLoops}, and what all the cluster's solid triangles start from. */
  int features;

  int clusterFeatures;
  int textureFeatures;
  boolean hasVertexColors;

  /** Whether each multiplier is the same in all its channels. */
  boolean isWhite;

  /** The instance's weight, from 0 to 256. */
  int opacity;

  /** Whether the slot has {@link VertexPaints}, and their address. */
  boolean hasPaints;

  int paints;

  /** Whether each face still has to multiply the paints by its multiplier. */
  boolean paintsAreUnlit;

  /** The address of the first shade, which {@link ClusterLight} describes. */
  int shades;

  int shadeBytes;
  int firstEntry;

  /** Whether its surfaces have holes or are blended, and so are tested pixel by pixel. */
  boolean seeThrough;

  private final EffectsData effects;
  private final Lighting lighting;
  private final Fog fog;
  private final byte[] memory;
  private final Batch batch;
  private final EffectLoops runs;
  private InstanceData instance;
  private int material;
  private boolean usesAlpha;
  private int cutOut;

  TriangleLook(EffectsData effects, Tools tools, Lighting lighting, Fog fog, EffectLoops runs) {
    this.effects = effects;
    this.lighting = lighting;
    this.fog = fog;
    this.runs = runs;
    memory = tools.memory;
    batch = tools.batch;
  }

  /** Turns to the batch's cluster and its slot. */
  void selectSlot() {
    int slot = batch.vertices - Slot.VERTICES;
    selectMaterial(
        Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES) != Raw.s32(memory, slot + Slot.ENTRIES_END));
    findShades();
  }

  /** Turns to the batch's cluster, whose slot may be gone. */
  @Inline
  void selectMaterial(boolean withTexture) {
    if (batch.instance != instance || batch.material != material) {
      takeMaterial();
    }
    if (withTexture) {
      selectTexture(material, batch.materialFlags);
    }
  }

  /** The settings may have changed since the last frame. */
  void forget() {
    instance = null;
  }

  /** The address of the colours of the batch's vertices. */
  @Inline
  int vertexColors() {
    boolean textured =
        Raw.u8(batch.bytes, batch.cluster + AssetFormat.CLUSTER_SOLID_COUNT) < batch.triangleCount;
    return batch.triangles + ClusterLayout.colors(batch.triangleCount, batch.vertexCount, textured);
  }

  @NoInline
  private void takeMaterial() {
    instance = batch.instance;
    material = batch.material;
    int flags = batch.materialFlags;
    fog.select((batch.flags & Batch.BLENDED) != 0);
    runs.spreadOffset = fog.spreadOffset;
    runs.sampler.colors = batch.palette + 4 * batch.paletteSize;
    runs.cutoff = Raw.u8(batch.bytes, batch.material + AssetFormat.MATERIAL_CUTOFF);
    opacity = Rgb.weight(batch.instance.tint >>> 24);
    shadeBytes = ClusterLight.shadeBytes(batch);
    usesAlpha = (flags & (AssetFormat.CUT_OUT | AssetFormat.BLEND)) != 0;
    seeThrough = usesAlpha || opacity < 256;
    clusterFeatures =
        ((flags & AssetFormat.BLEND) != 0 || opacity < 256 ? EffectLoops.BLENDED : 0)
            | (effects.dithered ? EffectLoops.DITHERED : 0);
    hasVertexColors = (flags & AssetFormat.VERTEX_COLORS) != 0;
    isWhite =
        (batch.instance.tint & Colors.WHITE) == Colors.WHITE
            && (!batch.lit || lighting.isPlainOn(batch.instance));
    cutOut = (flags & AssetFormat.CUT_OUT) != 0 ? EffectLoops.CUT_OUT : 0;
  }

  /** Finds where the batch's slot keeps its paints and shades. */
  void findShades() {
    int slot = batch.vertices - Slot.VERTICES;
    int flags = batch.materialFlags;
    firstEntry = Raw.s32(memory, slot + Slot.SOLID_ENTRIES);
    shadeBytes = ClusterLight.shadeBytes(batch);
    paintsAreUnlit = batch.lit && !batch.smooth;
    boolean colored = (flags & AssetFormat.VERTEX_COLORS) != 0;
    hasPaints =
        (batch.smooth || (colored && !(batch.lit && (fog.present || shadeBytes == 8))))
            && (flags & (AssetFormat.CUT_OUT | AssetFormat.BLEND)) == 0
            && !batch.isCoarse()
            && Raw.s32(memory, slot + Slot.TEXTURED_ENTRIES) != firstEntry;
    paints = Raw.s32(memory, slot + Slot.ENTRIES_END) + Slot.STOP_BYTES;
    shades = paints + (hasPaints ? 4 * batch.vertexCount : 0);
  }

  /** Takes the multiplier and the offset at each corner of an entry from the slot. */
  void takeShades(int entry) {
    for (int corner = 0; corner < 3; corner++) {
      int number = Raw.u8(memory, entry + Slot.ENTRY_CORNERS + corner) & (Slot.LARGE - 1);
      int shade = batch.smooth ? shadeOfVertex(number) : shadeOfFace(entry);
      setCorner(corner, multiplierAt(shade), offsetAt(shade));
    }
  }

  @NoInline
  private void selectTexture(int material, int flags) {
    boolean twoOffsets = fog.present && shadeBytes == 8;
    boolean filteredAlpha = effects.bilinear && (usesAlpha || opacity < 256);
    boolean general = (flags & AssetFormat.GENERAL_TEXTURE) != 0;
    // Spread texels are rounded to RGB565 before they blend. A texture that is read the slow way
    // anyhow keeps all its bits.
    boolean finelyBlended = general && (clusterFeatures & EffectLoops.BLENDED) != 0;
    boolean grey =
        isWhite
            && !(twoOffsets
                || filteredAlpha
                || finelyBlended
                || hasVertexColors
                || effects.dithered);
    textureFeatures =
        EffectLoops.TEXTURED
            | cutOut
            | (grey ? EffectLoops.GREY : 0)
            | (general ? EffectLoops.SAMPLED : 0)
            | (effects.bilinear ? EffectLoops.SAMPLED | EffectLoops.BILINEAR : 0);
    if ((textureFeatures & EffectLoops.SAMPLED) != 0) {
      runs.sampler.select(material);
    }
  }

  /**
   * Turns to an entry whose shades have been taken, apart from its texture coordinates. A solid
   * colour is lit at the corners, and goes into the offsets if it can be mixed as it is encoded.
   */
  void load(int entry, boolean textured) {
    int corners = Raw.s32(memory, entry + Slot.ENTRY_CORNERS) & Slot.NUMBERS;
    features = textured ? clusterFeatures | textureFeatures : clusterFeatures;
    int base = textured ? -1 : paintOf(entry);
    int alpha = usesAlpha ? Rgb.weight(base >>> 24) : 256;
    runs.opacity = hasVertexColors ? opacity : alpha * opacity >> 8;
    int distinct = batch.smooth || hasVertexColors ? 3 : 1;
    for (int corner = 0; corner < distinct; corner++) {
      int number = corners >> 8 * corner & 0xFF;
      int multiplier = multipliers[corner];
      int offset = offsets[corner];
      if (!textured) {
        offset += Rgb.multiply(hasVertexColors ? timesVertexColor(base, number) : base, multiplier);
        multiplier = 0;
      }
      setCorner(corner, multiplier, offset);
    }
    for (int corner = distinct; corner < 3; corner++) {
      setCorner(corner, multipliers[0], offsets[0]);
    }
    if (hasVertexColors
        && (usesAlpha
            || !(textured
                ? tintMultipliers(corners)
                : Rgb.areClose(offsets[0], offsets[1], offsets[2])))) {
      features |= EffectLoops.COLORED | cutOut;
      loadColors(corners, textured, alpha);
    }
  }

  @Inline
  void setCorner(int corner, int multiplier, int offset) {
    multipliers[corner] = multiplier;
    offsets[corner] = offset;
  }

  /** Whether the small textured entries need no more than a {@link Sunlight} and holes. */
  boolean isPlainCutOut() {
    if (!isWhite || hasVertexColors || fog.present || shadeBytes == 8) {
      return false;
    }
    int all = (clusterFeatures | textureFeatures) & ~(EffectLoops.TEXTURED | EffectLoops.GREY);
    return all == EffectLoops.CUT_OUT;
  }

  /**
   * Whether a solid colour must be rounded for the loops. They cut it short, unless they dither.
   */
  @Inline
  boolean rounds() {
    return (clusterFeatures & EffectLoops.DITHERED) == 0;
  }

  /** A solid colour as the loops must be given it. */
  @Inline
  int rounded(int rgb) {
    return rounds() ? RunColors.rounded(rgb) : rgb;
  }

  /** Whether the colour is all in the offsets. */
  @Inline
  boolean isSolid() {
    return (features & (EffectLoops.TEXTURED | EffectLoops.COLORED)) == 0;
  }

  @Inline
  boolean isEven() {
    return multipliers[0] == multipliers[1]
        && multipliers[0] == multipliers[2]
        && offsets[0] == offsets[1]
        && offsets[0] == offsets[2];
  }

  /** A solid entry's colour, as 0xAARRGGBB. */
  @Inline
  int paintOf(int entry) {
    return colorOf(Raw.u8(memory, entry + Slot.ENTRY_PAINT));
  }

  @Inline
  int colorOf(int paint) {
    return Raw.s32(batch.bytes, runs.sampler.colors + 4 * paint);
  }

  /** A solid entry's colour in flat shading, before fog. */
  @Inline
  int colorOfFace(int entry) {
    int shade = shadeOfFace(entry);
    return offsetAt(shade) + Rgb.multiply(paintOf(entry), multiplierAt(shade));
  }

  /** Multiplies a colour by a vertex's, in linear light. */
  @NoInline
  private int timesVertexColor(int rgb, int number) {
    return Rgb.timesStored(
        Rgb.linearOf(rgb, 2),
        Rgb.linearOf(rgb, 1),
        Rgb.linearOf(rgb, 0),
        batch.bytes,
        vertexColors() + number * AssetFormat.COLOR_BYTES);
  }

  @Inline
  int shadeOfVertex(int number) {
    return shades + number * shadeBytes;
  }

  @Inline
  int shadeOfFace(int entry) {
    return shades + ((entry - firstEntry) >> 3) * shadeBytes;
  }

  @Inline
  int multiplierAt(int shade) {
    return shadeBytes == 0 ? batch.instance.tint & Colors.WHITE : Raw.s32(memory, shade);
  }

  @Inline
  int offsetAt(int shade) {
    return shadeBytes == 8 ? Raw.s32(memory, shade + 4) : 0;
  }

  /** Takes the texture coordinates of three vertices, whose numbers are the bytes of a word. */
  void loadCoordinates(int corners) {
    int shift = batch.uvShift;
    int bias = shift > 0 ? 0x8000 : 0;
    for (int corner = 0; corner < 3; corner++) {
      int uv = batch.uvs + (corners >> 8 * corner & (Slot.LARGE - 1)) * AssetFormat.UV_BYTES;
      us[corner] = (Raw.u16(batch.bytes, uv) - bias) << shift;
      vs[corner] = (Raw.u16(batch.bytes, uv + 2) - bias) << shift;
    }
  }

  /**
   * Multiplies the multipliers by the vertex colours if those are close, and tells whether they
   * are.
   */
  private boolean tintMultipliers(int corners) {
    int a = timesVertexColor(Colors.WHITE, corners & 0xFF);
    int b = timesVertexColor(Colors.WHITE, corners >> 8 & 0xFF);
    int c = timesVertexColor(Colors.WHITE, corners >> 16 & 0xFF);
    if (!Rgb.areClose(a, b, c)) {
      return false;
    }
    for (int corner = 0; corner < 3; corner++) {
      multipliers[corner] =
          Rgb.multiply(multipliers[corner], corner == 0 ? a : corner == 1 ? b : c);
    }
    return true;
  }

  /**
   * Takes the vertex colours that multiply a texture, or moves a solid colour out of the offsets.
   */
  private void loadColors(int corners, boolean textured, int weight) {
    for (int corner = 0; corner < 3; corner++) {
      int number = corners >> 8 * corner & 0xFF;
      int alpha = usesAlpha ? vertexChannel(number, 3) * weight >> 16 : 0xFF;
      int rgb = textured ? Colors.WHITE : rounded(offsets[corner]);
      colors[corner] = linear(rgb, number, 2, textured) << 16 | linear(rgb, number, 0, textured);
      alphas[corner] = alpha << 24 | 0x800000 | linear(rgb, number, 1, textured);
      if (!textured) {
        setCorner(corner, Colors.WHITE, 0);
      }
    }
  }

  @Inline
  private int linear(int rgb, int number, int channel, boolean timesVertex) {
    int linear = Rgb.linearOf(rgb, channel);
    return timesVertex ? Rgb.timesFraction(linear, vertexChannel(number, 2 - channel)) : linear;
  }

  /** A vertex's red, green, blue or alpha, in that order. */
  @Inline
  private int vertexChannel(int number, int index) {
    return Raw.u16(batch.bytes, vertexColors() + number * AssetFormat.COLOR_BYTES + 2 * index);
  }
}
