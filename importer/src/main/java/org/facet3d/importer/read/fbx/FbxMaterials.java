package org.facet3d.importer.read.fbx;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.read.io.Damage;
import org.facet3d.importer.read.io.ModelFile;
import org.facet3d.importer.read.parts.Colors;
import org.facet3d.importer.read.parts.PlainMaterials;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Reads the FBX materials that faces use, and finds their pictures. */
final class FbxMaterials {
  /** The base colours of the physical materials of 3ds Max, Arnold and Stingray. */
  private static final Pattern BASE_COLOR = Pattern.compile("(?i).*\\|base_?color");

  private static final Pattern BASE_COLOR_MAP =
      Pattern.compile("(?i).*\\|(base_?color(_?map)?|TEX_color_map)");
  private static final Pattern DIFFUSE_MAP = Pattern.compile("Diffuse(Color)?");
  private static final Pattern MASK =
      Pattern.compile("(?i)Transparen(tColor|cyFactor)|.*\\|(opacity(_map)?|cutout_map)");
  private static final int MAX_TEXTURE_LEVELS = 4;
  private static final FbxObject PLAIN = new FbxObject(FbxRecord.NONE, Map.of());

  /** A material's place in the model, and which texture coordinates it takes and how. */
  record BoundMaterial(int index, boolean textured, String uvSet, Matrix4d uvTransform) {}

  final List<Material> list = new ArrayList<>();

  private final ModelFile file;

  /** Blender writes colours as linear light; other programs write them as a screen shows them. */
  private final boolean linearColors;

  /** Only the first of the videos that share a file holds its bytes. */
  private final Map<String, FbxRecord> contents = new HashMap<>();

  private final Map<String, Optional<BufferedImage>> decoded = new HashMap<>();
  private final Map<List<Optional<FbxObject>>, BoundMaterial> uses = new HashMap<>();

  FbxMaterials(ModelFile file, FbxDocument document) {
    this.file = file;
    linearColors = document.isFromBlender();
    for (FbxObject video : document.all("Video")) {
      FbxRecord content = video.record.child("Content");
      if (!(content.value(0) instanceof byte[] bytes
          ? bytes.length == 0
          : content.text(0).isEmpty())) {
        contents.putIfAbsent(pathOf(video), content);
      }
    }
  }

  /** Takes also the texture that a file of version 6 puts on faces apart from their material. */
  BoundMaterial use(Optional<FbxObject> material, Optional<FbxObject> faceTexture)
      throws IOException {
    List<Optional<FbxObject>> key = List.of(material, faceTexture);
    if (!uses.containsKey(key)) {
      uses.put(key, read(material.orElse(PLAIN), faceTexture));
    }
    return uses.get(key);
  }

  private BoundMaterial read(FbxObject material, Optional<FbxObject> faceTexture)
      throws IOException {
    FbxObject texture =
        texture(material, BASE_COLOR_MAP)
            .or(() -> texture(material, DIFFUSE_MAP))
            .or(() -> faceTexture)
            .orElse(PLAIN);
    Optional<BufferedImage> mask = picture(texture(material, MASK).orElse(PLAIN));
    Optional<BufferedImage> picture = file.pictures.masked(picture(texture), mask);
    // A texture takes the place of the colour.
    Vector3d color = picture.isPresent() ? new Vector3d(1) : color(material);
    float opacity = picture.isPresent() && mask.isPresent() ? 1 : Colors.clamped(opacity(material));
    list.add(
        PlainMaterials.of(
            material.name,
            new float[] {linear(color.x), linear(color.y), linear(color.z), opacity},
            picture.map(
                image ->
                    new Texture(image, wrap(texture, "WrapModeU"), wrap(texture, "WrapModeV"))),
            false));
    return new BoundMaterial(
        list.size() - 1, texture != PLAIN, texture.text("UVSet"), uvTransform(texture));
  }

  private static Vector3d color(FbxObject material) {
    for (String property : material.ownProperties()) {
      if (BASE_COLOR.matcher(property).matches()) {
        return material.vector(property, 1);
      }
    }
    return Double.isNaN(material.number("DiffuseColor", Double.NaN))
        ? material.vector("Diffuse", 1)
        : material.vector("DiffuseColor", 1).mul(material.number("DiffuseFactor", 1));
  }

  /**
   * Maya keeps transparency in the colour, with a factor of 1; the others keep it in the factor.
   */
  private static double opacity(FbxObject material) {
    double stated = material.number("Opacity", 1);
    double factor = material.number("TransparencyFactor", 0);
    Vector3d color = material.vector("TransparentColor", 0);
    if (material.ownProperties().contains("Opacity") && (stated < 1 || factor >= 1)) {
      return stated;
    }
    return 1 - (factor < 1 ? factor : (color.x + color.y + color.z) / 3);
  }

  private float linear(double channel) {
    return Colors.linear(channel, linearColors);
  }

  /** The first texture with a file that feeds a property, perhaps through layers or adjustments. */
  private static Optional<FbxObject> texture(FbxObject material, Pattern properties) {
    List<FbxObject.Link> level =
        material.links.stream()
            .filter(link -> properties.matcher(link.property()).matches())
            .toList();
    for (int depth = 0; depth < MAX_TEXTURE_LEVELS; depth++) {
      List<FbxObject> sources = level.stream().map(FbxObject.Link::source).distinct().toList();
      for (FbxObject source : sources) {
        if (source.is("Texture") && !pathOf(fileOf(source)).isEmpty()) {
          return Optional.of(source);
        }
      }
      level = sources.stream().flatMap(source -> source.links.stream()).toList();
    }
    return Optional.empty();
  }

  /** A texture's file is named by the texture itself, or by the video that feeds it. */
  private static FbxObject fileOf(FbxObject texture) {
    return pathOf(texture).isEmpty()
        ? texture.sources("Video").stream().findFirst().orElse(texture)
        : texture;
  }

  private static String pathOf(FbxObject object) {
    return Stream.of("RelativeFilename", "FileName", "Filename")
        .map(field -> object.record.child(field).text(0))
        .filter(path -> !path.isBlank())
        .findFirst()
        .orElse("");
  }

  private Optional<BufferedImage> picture(FbxObject texture) throws IOException {
    String path = pathOf(fileOf(texture));
    for (FbxObject holder :
        Stream.concat(texture.sources("Video").stream(), Stream.of(texture)).toList()) {
      if (contents.containsKey(pathOf(holder))) {
        return decoded.computeIfAbsent(
            pathOf(holder), key -> file.pictures.decode(bytesOf(contents.get(key)), key));
      }
    }
    return path.isEmpty() ? Optional.empty() : file.pictures.load(path);
  }

  /** A text file has the bytes as pieces of base64, which may or may not be padded each. */
  private static byte[] bytesOf(FbxRecord content) {
    if (content.value(0) instanceof byte[] raw) {
      return raw;
    }
    String text =
        IntStream.range(0, content.values().size())
            .mapToObj(content::text)
            .collect(Collectors.joining());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      Arrays.stream(text.split("=+"))
          .forEach(piece -> bytes.writeBytes(Base64.getMimeDecoder().decode(piece)));
    } catch (IllegalArgumentException e) {
      throw Damage.of("a texture in it is not valid base64");
    }
    return bytes.toByteArray();
  }

  private static Texture.Wrap wrap(FbxObject texture, String property) {
    return texture.number(property, 0) == 1 ? Texture.Wrap.CLAMP : Texture.Wrap.REPEAT;
  }

  /** From the file's coordinates to the model's, which have v = 0 at the top. */
  private static Matrix4d uvTransform(FbxObject texture) {
    Vector3d turned = texture.vector("TextureRotationPivot", 0);
    Vector3d scaled = texture.vector("TextureScalingPivot", 0);
    return new Matrix4d()
        .translation(0, 1, 0)
        .scale(1, -1, 1)
        .translate(texture.vector("Translation", 0))
        .rotateAround(FbxNode.turn(texture.vector("Rotation", 0), "XYZ"), turned.x, turned.y, 0)
        .translate(scaled)
        .scale(texture.vector("Scaling", 1))
        .translate(scaled.negate());
  }
}
