package org.facet3d.importer.read.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.Natives;
import org.lwjgl.PointerBuffer;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxTexture2;

/** The child process in which libktx decodes a KTX2 picture of Basis Universal or plain texels. */
final class KtxMain {
  /** Vulkan's numbers for three and four 8-bit channels, linear and sRGB. */
  private static final Map<Integer, Integer> BYTES_PER_TEXEL = Map.of(23, 3, 29, 3, 37, 4, 43, 4);

  private KtxMain() {}

  /** Takes the file to write and the file to read. */
  public static void main(String[] arguments) throws IOException {
    ChildJvm.serve(arguments, KtxMain::decode);
  }

  /** The largest level's pixels, as 0xAARRGGBB. */
  private static int[] decode(ByteBuffer bytes) {
    Natives.load(KTX.class);
    PointerBuffer result = PointerBuffer.allocateDirect(1);
    require(
        KTX.ktxTexture2_CreateFromMemory(bytes, KTX.KTX_TEXTURE_CREATE_LOAD_IMAGE_DATA_BIT, result)
            == 0);
    ktxTexture2 texture = ktxTexture2.create(result.get(0));
    if (KTX.ktxTexture2_NeedsTranscoding(texture)) {
      require(KTX.ktxTexture2_TranscodeBasis(texture, KTX.KTX_TTF_RGBA32, 0) == 0);
    }
    int step = BYTES_PER_TEXEL.getOrDefault(texture.vkFormat(), 0);
    require(step > 0 && KTX.ktxTexture2_GetImageOffset(texture, 0, 0, 0, result) == 0);
    ByteBuffer texels = texture.pData().position((int) result.get(0));
    int[] argb = new int[texture.baseWidth() * texture.baseHeight()];
    for (int i = 0; i < argb.length; i++) {
      int rgb = (texels.get() & 0xFF) << 16 | (texels.get() & 0xFF) << 8 | texels.get() & 0xFF;
      argb[i] = (step == 4 ? texels.get() : 0xFF) << 24 | rgb;
    }
    return argb;
  }

  private static void require(boolean holds) {
    if (!holds) {
      throw new BadInputException("it could not be decoded");
    }
  }
}
