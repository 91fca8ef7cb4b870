package org.facet3d.boards.harness;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.facet3d.boards.core.Emulator;
import org.facet3d.boards.scene.FrameScene;
import org.facet3d.engine.Display;
import org.facet3d.engine.asset.AssetFormat;

/**
 * What a {@link FrameScene} is given at run time, and how much of it to draw.
 *
 * @param asset any bytes, which may be none
 * @param settings any numbers that the scene understands
 * @param bitsPerPixel of what the scene sends: 16, or 1 for a mono panel
 */
public record SceneInput(byte[] asset, int[] settings, int frames, int bitsPerPixel) {
  /** The input of a scene that sends RGB565. */
  public static SceneInput of(byte[] asset, int frames, int... settings) {
    return new SceneInput(asset, settings, frames, 16);
  }

  /** Makes a scene of some class on the JVM, with this input. */
  public FrameScene start(Class<?> scene, Display display) {
    try {
      Object made =
          scene
              .getConstructor(Display.class, byte[].class, int[].class)
              .newInstance(display, asset, settings);
      if (made instanceof FrameScene direct) {
        return direct;
      }
      // A scene that was compiled in memory implements a copy of the interface.
      MethodHandle draw =
          MethodHandles.publicLookup().unreflect(scene.getMethod("drawFrame", int.class));
      return MethodHandleProxies.asInterfaceInstance(FrameScene.class, draw.bindTo(made));
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(scene + " lacks the constructor of a FrameScene", e);
    }
  }

  /** Where the asset starts in what {@link #encode} gives: on a cache line, as in a project. */
  int assetOffset() {
    int end = Emulator.INPUT_HEADER_BYTES + 4 * (5 + settings.length);
    return (end + AssetFormat.LINE_BYTES - 1 & -AssetFormat.LINE_BYTES)
        - Emulator.INPUT_HEADER_BYTES;
  }

  /** As {@code scene_main.c} reads it. */
  byte[] encode() {
    ByteBuffer bytes =
        ByteBuffer.allocate(assetOffset() + asset.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.putInt(frames).putInt(bitsPerPixel).putInt(settings.length);
    bytes.putInt(assetOffset()).putInt(asset.length);
    Arrays.stream(settings).forEach(bytes::putInt);
    return bytes.put(assetOffset(), asset).array();
  }
}
