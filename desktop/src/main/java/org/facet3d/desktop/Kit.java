package org.facet3d.desktop;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.facet3d.importer.BadInputException;
import org.facet3d.importer.asset.AssetCompiler;
import org.facet3d.importer.asset.AssetOptions;
import org.facet3d.importer.asset.AssetSource;
import org.facet3d.importer.asset.CompiledAsset;

/** Compiles several models into one asset, in which they share their textures. */
public final class Kit {
  private Kit() {}

  /** What a kit calls each of some files: its name, less the extension. */
  public static List<String> namesOf(List<Path> files) {
    Map<String, Path> owners = new HashMap<>();
    List<String> names = new ArrayList<>();
    for (Path file : files) {
      String name = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
      Path other = owners.put(name, file);
      if (other != null) {
        throw new BadInputException(
            "%s and %s would both be called '%s' in the kit; rename one, or leave it out"
                .formatted(other, file, name));
      }
      names.add(name);
    }
    return names;
  }

  static ModelAsset compile(String name, List<AssetSource> sources, AssetOptions options) {
    List<String> warnings = new ArrayList<>();
    for (AssetSource source : sources) {
      source.model().warnings().forEach(text -> warnings.add(source.name() + ": " + text));
    }
    try {
      CompiledAsset compiled = AssetCompiler.compileKit(sources, options);
      warnings.addAll(compiled.warnings());
      return new ModelAsset(name, compiled.bytes(), warnings, Optional.empty());
    } catch (BadInputException e) {
      throw e.in(name);
    }
  }
}
