package org.facet3d.boards;

import java.nio.file.Path;
import org.facet3d.desktop.OutputFiles;
import org.facet3d.desktop.UserFolders;
import org.facet3d.importer.Resources;

/** The car, for the library's examples and for a project that is given nothing to show. */
public final class SampleModel {
  /** Its file's name. */
  public static final String NAME = "car.glb";

  private SampleModel() {}

  /** Its file. */
  public static byte[] bytes() {
    return Resources.bytes(SampleModel.class, NAME);
  }

  /** A copy in the user's cache, to import. */
  public static Path file() {
    Path file = UserFolders.cache().resolve(NAME);
    OutputFiles.write(file, bytes());
    return file;
  }
}
