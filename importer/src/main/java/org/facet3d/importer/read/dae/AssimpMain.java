package org.facet3d.importer.read.dae;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.Natives;
import org.facet3d.importer.read.io.ChildJvm;
import org.facet3d.importer.read.io.Damage;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

/** The child process of {@link NativeReader}. */
final class AssimpMain {

  private AssimpMain() {}

  /** Takes the file to write and the file to read. */
  public static void main(String[] arguments) throws IOException {
    ChildJvm.serve(arguments, AssimpMain::read);
  }

  /** Assimp gets bytes, not a path, and its reader of DAE opens no files. */
  private static NativeScene read(ByteBuffer bytes) {
    Natives.load(Assimp.class);
    AIPropertyStore options = Assimp.aiCreatePropertyStore();

    Assimp.aiSetImportPropertyInteger(options, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    Assimp.aiSetImportPropertyInteger(options, "IMPORT_COLLADA_IGNORE_UNIT_SIZE", 1);
    // Polygons come uncut, since assimp loses parts of concave ones.
    AIScene scene =
        Assimp.aiImportFileFromMemoryWithProperties(
            bytes, Assimp.aiProcess_TransformUVCoords, "dae", options);
    if (scene == null) {
      String reason = String.valueOf(Assimp.aiGetErrorString()).replaceAll("\\$\\$\\$\\S*", "");
      throw new BadInputException(
          "it could not be read as DAE ("
              + Damage.quote(reason.strip())
              + "); export the model again, or as glTF");
    }
    return new AssimpScene(scene).convert();
  }
}
