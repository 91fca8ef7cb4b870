package org.facet3d.importer.read.dae;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.read.dae.NativeScene.NativeMaterial;
import org.facet3d.importer.read.dae.NativeScene.PictureFile;
import org.facet3d.importer.read.parts.Colors;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.Assimp;

/** Takes from assimp's materials, as surfaces use them, what a panel can show. */
final class AssimpMaterials {
  private static final int NO_TEXTURE = Assimp.aiTextureType_NONE;
  private static final int UV_SETS = 8;

  final List<NativeMaterial> paints = new ArrayList<>();
  private final boolean linearColors;
  private final List<AIMaterial> sources;
  private final Map<Integer, Integer> places = new HashMap<>();

  /** Embedded pictures, by "*" and their number, and by the last part of their name. */
  private final Map<String, byte[]> embedded = new HashMap<>();

  /** Blender writes colours as linear light; other programs write them as a screen shows them. */
  AssimpMaterials(AIScene scene, boolean linearColors) {
    this.linearColors = linearColors;
    sources = AssimpScene.list(scene.mMaterials(), AIMaterial::create);
    List<AITexture> textures = AssimpScene.list(scene.mTextures(), AITexture::create);
    for (int i = 0; i < textures.size(); i++) {
      AITexture texture = textures.get(i);
      // A height of 0 marks the bytes of a picture file, the only kind that these formats embed.
      if (texture.mHeight() == 0 && texture.mWidth() > 0) {
        byte[] bytes = new byte[texture.mWidth()];
        texture.pcDataCompressed().get(bytes);
        embedded.put("*" + i, bytes);
        embedded.put(lastPart(texture.mFilename().dataString()), bytes);
      }
    }
    embedded.remove("");
  }

  /** The place among the paints of one of assimp's materials. */
  int use(int material) {
    return places.computeIfAbsent(
        material,
        unused -> {
          paints.add(paint(sources.get(material)));
          return paints.size() - 1;
        });
  }

  /** Games keep masks in the vertex colours of textured meshes, so those are not paint. */
  boolean isTextured(int material) {
    return !paints.get(use(material)).picture().name().isEmpty();
  }

  int uvSet(int material) {
    AIMaterial source = sources.get(material);
    int set = integer(source, Assimp._AI_MATKEY_UVWSRC_BASE, colorTexture(source));
    return set > 0 && set < UV_SETS ? set : 0;
  }

  private NativeMaterial paint(AIMaterial source) {
    int type = colorTexture(source);
    AIColor4D color = AIColor4D.create().set(1, 1, 1, 1);
    if (Assimp.aiGetMaterialColor(source, Assimp.AI_MATKEY_BASE_COLOR, NO_TEXTURE, 0, color) != 0) {
      Assimp.aiGetMaterialColor(source, Assimp.AI_MATKEY_COLOR_DIFFUSE, NO_TEXTURE, 0, color);
    }
    float[] opacity = {1};
    Assimp.aiGetMaterialFloatArray(
        source, Assimp.AI_MATKEY_OPACITY, NO_TEXTURE, 0, opacity, new int[] {1});
    return new NativeMaterial(
        text(source, Assimp.AI_MATKEY_NAME, NO_TEXTURE),
        new float[] {
          linear(color.r()), linear(color.g()), linear(color.b()), Colors.clamped(opacity[0])
        },
        picture(source, type),
        picture(source, Assimp.aiTextureType_OPACITY),
        wrap(integer(source, Assimp._AI_MATKEY_MAPPINGMODE_U_BASE, type)),
        wrap(integer(source, Assimp._AI_MATKEY_MAPPINGMODE_V_BASE, type)),
        integer(source, Assimp.AI_MATKEY_TWOSIDED, NO_TEXTURE) != 0);
  }

  private float linear(float channel) {
    return Colors.linear(channel, linearColors);
  }

  private static int colorTexture(AIMaterial source) {
    return Assimp.aiGetMaterialTextureCount(source, Assimp.aiTextureType_BASE_COLOR) > 0
        ? Assimp.aiTextureType_BASE_COLOR
        : Assimp.aiTextureType_DIFFUSE;
  }

  private PictureFile picture(AIMaterial source, int type) {
    String name = text(source, Assimp._AI_MATKEY_TEXTURE_BASE, type);
    return new PictureFile(name, embedded.getOrDefault(lastPart(name), new byte[0]));
  }

  private static Texture.Wrap wrap(int mode) {
    return switch (mode) {
      case Assimp.aiTextureMapMode_Clamp -> Texture.Wrap.CLAMP;
      case Assimp.aiTextureMapMode_Mirror -> Texture.Wrap.MIRROR;
      default -> Texture.Wrap.REPEAT;
    };
  }

  private static String text(AIMaterial source, String key, int texture) {
    AIString text = AIString.create();
    return Assimp.aiGetMaterialString(source, key, texture, 0, text) == 0 ? text.dataString() : "";
  }

  private static int integer(AIMaterial source, String key, int texture) {
    int[] value = {0};
    Assimp.aiGetMaterialIntegerArray(source, key, texture, 0, value, new int[] {1});
    return value[0];
  }

  private static String lastPart(String path) {
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }
}
