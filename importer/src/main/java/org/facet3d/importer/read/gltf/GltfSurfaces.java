package org.facet3d.importer.read.gltf;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.facet3d.importer.model.Mesh;
import org.facet3d.importer.model.MorphTarget;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.read.io.Json;
import org.facet3d.importer.read.io.Limits;
import org.facet3d.importer.read.io.ModelFile;
import org.facet3d.importer.read.parts.Colors;
import org.facet3d.importer.read.parts.Faces;
import org.facet3d.importer.read.parts.Influences;

/** Turns the primitives of a glTF mesh into surfaces. */
final class GltfSurfaces {
  private static final int TRIANGLES = 4;
  private static final int STRIP = 5;
  private static final int FAN = 6;

  private final ModelFile file;
  private final GltfData data;
  private final GltfAccessors accessors;
  private final GltfMaterials materials;
  private long triangles;

  GltfSurfaces(ModelFile file, GltfData data, GltfAccessors accessors, GltfMaterials materials) {
    this.file = file;
    this.data = data;
    this.accessors = accessors;
    this.materials = materials;
  }

  Mesh read(Json mesh) throws IOException {
    List<Json> primitives = mesh.get("primitives").items();
    int targets = primitives.stream().mapToInt(each -> each.get("targets").size()).max().orElse(0);
    List<Surface> surfaces = new ArrayList<>();
    List<float[]> rounded = new ArrayList<>();
    for (Json primitive : primitives) {
      if (primitive.get("mode").count(TRIANGLES) < TRIANGLES) {
        file.warn(Faces.POINTS_AND_LINES);
      } else if (primitive.get("attributes").get("POSITION").exists()) {
        boolean compressed = primitive.extension(GltfDraco.EXTENSION).exists();
        if (compressed) {
          GltfDraco.decode(primitive, data, accessors);
        }
        Surface surface = surface(mesh, primitive, targets);
        if (surface.indices().length > 0) {
          Surface used = surface.withIndices(surface.indices());
          surfaces.add(used);
          if (compressed) {
            rounded.add(used.positions());
          }
        }
      }
    }
    DracoSeams.close(rounded);
    return new Mesh(surfaces);
  }

  private Surface surface(Json mesh, Json primitive, int targetCount) throws IOException {
    Json attributes = primitive.get("attributes");
    int vertices = accessors.count(attributes.get("POSITION"));
    int[] indices = triangles(primitive, vertices);
    GltfMaterials.MaterialSlot material = materials.use(primitive.get("material"));
    List<MorphTarget> targets = new ArrayList<>();
    for (int i = 0; i < targetCount; i++) {
      String name = mesh.get("extras").loose("targetNames").looseText(i);
      Json given = primitive.get("targets");
      targets.add(
          i < given.size()
              ? new MorphTarget(
                  name,
                  perVertex(given.at(i).get("POSITION"), 3, vertices),
                  perVertex(given.at(i).get("NORMAL"), 3, vertices))
              : new MorphTarget(name, new float[0], new float[0]));
    }
    accessors.reserve(Math.min(vertices, indices.length) * (20L + 6L * targetCount) + targetCount);
    Influences influences = influences(attributes, vertices);
    return new Surface(
        material.index(),
        indices,
        perVertex(attributes.get("POSITION"), 3, vertices),
        perVertex(attributes.get("NORMAL"), 3, vertices),
        uvs(attributes, material.textureInfo(), vertices),
        colors(attributes.get("COLOR_0"), vertices),
        influences.joints,
        influences.normalisedWeights(() -> 0),
        targets);
  }

  private int[] triangles(Json primitive, int vertices) throws IOException {
    int mode =
        primitive.get("mode").exists() ? primitive.get("mode").indexBelow(FAN + 1) : TRIANGLES;
    Json given = primitive.get("indices");
    int corners = given.exists() ? accessors.count(given) : vertices;
    int count = mode == TRIANGLES ? corners / 3 : Math.max(corners - 2, 0);
    triangles += count;
    Limits.TRIANGLES.check(triangles);
    int[] order = given.exists() ? accessors.ints(given, 1) : IntStream.range(0, corners).toArray();
    int[] indices = new int[3 * count];
    for (int i = 0; i < indices.length; i++) {
      int triangle = i / 3;
      int corner = i % 3;
      int place =
          switch (mode) {
            case STRIP -> triangle + (triangle % 2 == 0 || corner == 0 ? corner : 3 - corner);
            case FAN -> corner == 2 ? 0 : triangle + 1 + corner;
            default -> i;
          };
      indices[i] = order[place];
      if (indices[i] < 0 || indices[i] >= vertices) {
        throw given.fault("names vertex " + indices[i] + " of only " + vertices);
      }
    }
    return indices;
  }

  private float[] perVertex(Json reference, int width, int vertices) throws IOException {
    requireCount(reference, vertices);
    return accessors.floats(reference, width);
  }

  private void requireCount(Json reference, int vertices) {
    if (reference.exists() && accessors.count(reference) != vertices) {
      throw reference.fault("should have one element for each of " + vertices + " vertices");
    }
  }

  private float[] uvs(Json attributes, Json textureInfo, int vertices) throws IOException {
    Json transform = textureInfo.extension(GltfExtensions.TEXTURE_TRANSFORM);
    int set = transform.get("texCoord").count(textureInfo.get("texCoord").count(0));
    float[] uvs = perVertex(attributes.get("TEXCOORD_" + set), 2, vertices);
    if (!transform.exists()) {
      return uvs;
    }
    double[] offset = transform.get("offset").numbers(0, 0);
    double[] scale = transform.get("scale").numbers(1, 1);
    double sin = Math.sin(transform.get("rotation").number(0));
    double cos = Math.cos(transform.get("rotation").number(0));
    accessors.reserve(uvs.length);
    float[] moved = new float[uvs.length];
    for (int i = 0; i < uvs.length; i += 2) {
      double u = uvs[i] * scale[0];
      double v = uvs[i + 1] * scale[1];
      moved[i] = (float) (offset[0] + cos * u + sin * v);
      moved[i + 1] = (float) (offset[1] - sin * u + cos * v);
    }
    return moved;
  }

  private float[] colors(Json reference, int vertices) throws IOException {
    if (!reference.exists()) {
      return new float[0];
    }
    int width = accessors.width(reference) == 3 ? 3 : 4;
    float[] given = perVertex(reference, width, vertices);
    accessors.reserve(4L * vertices);
    float[] colors = new float[4 * vertices];
    for (int i = 0; i < colors.length; i++) {
      colors[i] = i % 4 < width ? Colors.clamped(given[i / 4 * width + i % 4]) : 1;
    }
    return colors;
  }

  private Influences influences(Json attributes, int vertices) throws IOException {
    if (!attributes.get("JOINTS_0").exists() || !attributes.get("WEIGHTS_0").exists()) {
      return new Influences(0);
    }
    accessors.reserve(8L * vertices);
    Influences influences = new Influences(vertices);
    for (int set = 0; attributes.get("WEIGHTS_" + set).exists(); set++) {
      requireCount(attributes.get("JOINTS_" + set), vertices);
      int[] joints = accessors.ints(attributes.get("JOINTS_" + set), 4);
      float[] weights = perVertex(attributes.get("WEIGHTS_" + set), 4, vertices);
      for (int i = 0; i < joints.length; i++) {
        influences.add(i / 4, joints[i], weights[i]);
      }
    }
    return influences;
  }
}
