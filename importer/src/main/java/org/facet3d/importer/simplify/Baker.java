package org.facet3d.importer.simplify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.facet3d.importer.Srgb;
import org.facet3d.importer.model.Material;
import org.facet3d.importer.model.Model;
import org.facet3d.importer.model.Surface;
import org.facet3d.importer.model.Texture;
import org.facet3d.importer.texture.IndexedPicture;
import org.facet3d.importer.texture.Picture;
import org.facet3d.importer.texture.Quantizer;
import org.facet3d.importer.texture.Resizer;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Paints a reduced model with what its source shows in the same places, seen from all round. The
 * detail that was lost as triangles comes back as their colours, or as a texture.
 */
final class Baker {
  private static final int SLANTED_VIEWS = 12;
  private static final int AXES = 6;
  private static final int MAX_COLORS = 128;

  /** The side of a colour's square below the views in the baked picture, in its texels. */
  private static final int SWATCH = 8;

  /**
   * A triangle takes its texture from a view that shows this fraction of it, and so many pixels.
   */
  private static final double UNHIDDEN = 0.85;

  private static final int MIN_PIXELS = 12;

  /** A triangle whose pixels stray less than this many levels from their mean needs no texture. */
  private static final double PLAIN = 9;

  private static final int WIDTH = 3 * View.SIDE;
  private static final int HEIGHT = 2 * View.SIDE + 2 * SWATCH;

  private final List<Vector3f> directions = View.directions(SLANTED_VIEWS);

  final List<View> sourceViews = new ArrayList<>();

  /** Per view, the source's unlit pixels; 0 where it shows nothing. */
  final List<int[]> photographs = new ArrayList<>();

  /** What the views showed where a triangle lies. */
  private static final class Sighting {
    final double[] sums = new double[3];
    double squares;
    double pixels;

    /** The view along an axis that shows it best, or -1, and its corners' places in that. */
    int view = -1;

    int pixelsInView;
    final float[] corners = new float[6];
    int paletteIndex;

    void add(int argb, double weight) {
      for (int channel = 0; channel < 3; channel++) {
        int level = argb >> 16 - 8 * channel & 0xFF;
        sums[channel] += weight * level;
        squares += weight * level * level;
      }
      pixels += weight;
    }

    int mean() {
      return Arrays.stream(sums)
          .mapToInt(sum -> (int) Math.round(sum / pixels))
          .reduce(0xFF, (argb, level) -> argb << 8 | level);
    }

    boolean needsTexture() {
      double variance =
          squares / pixels - Arrays.stream(sums).map(sum -> sum * sum).sum() / (pixels * pixels);
      return view >= 0 && variance > 3 * PLAIN * PLAIN;
    }
  }

  /** Takes the source and, if its glass is to be painted on too, the same with that made solid. */
  Baker(Scenery source, Scenery glazed) {
    for (Vector3f direction : directions) {
      View front = new View(glazed, direction);
      View behind = glazed == source ? front : new View(source, direction);
      int[] pixels = new int[front.shown.length];
      for (int pixel = 0; pixel < pixels.length; pixel++) {
        if (front.shown[pixel] != View.NOTHING) {
          boolean layered =
              behind.shown[pixel] != front.shown[pixel] && behind.shown[pixel] != View.NOTHING;
          pixels[pixel] =
              layered
                  ? Picture.over(front.color(pixel), behind.color(pixel))
                  : front.color(pixel) | 0xFF000000;
        }
      }
      sourceViews.add(front);
      photographs.add(pixels);
    }
  }

  /** Repaints the opaque surfaces of a model, given its scenery. */
  Model bake(Model model, Scenery scenery, Method.Painting paint) {
    Map<Surface, Sighting[]> bySurface = new IdentityHashMap<>();
    List<Sighting> all = new ArrayList<>();
    Sighting[] samples = new Sighting[scenery.triangleCount()];
    for (Scenery.Shown part : scenery.parts) {
      if (part.material().alpha() == Material.Alpha.OPAQUE) {
        Sighting[] own =
            bySurface.computeIfAbsent(part.surface(), unused -> ownColors(scenery, part, all));
        System.arraycopy(own, 0, samples, part.firstTriangle(), own.length);
      }
    }
    if (all.isEmpty()) {
      return model;
    }
    Picture sheet =
        new Picture(WIDTH, HEIGHT, new int[paint == Method.Painting.TEXTURE ? WIDTH * HEIGHT : 0]);
    List<View> views = directions.stream().map(direction -> new View(scenery, direction)).toList();
    for (int view = 0; view < views.size(); view++) {
      gather(views.get(view), view, samples);
    }
    IndexedPicture palette =
        Quantizer.quantize(
            new Picture(all.size(), 1, all.stream().mapToInt(Sighting::mean).toArray()),
            MAX_COLORS);
    for (int i = 0; i < all.size(); i++) {
      all.get(i).paletteIndex = palette.indices()[i] & 0xFF;
    }
    Optional<Texture> texture = Optional.empty();
    if (paint == Method.Painting.TEXTURE) {
      drawSheet(sheet, views, samples, palette.palette());
      texture = Optional.of(new Texture(sheet.toImage(), Texture.Wrap.CLAMP, Texture.Wrap.CLAMP));
    }
    List<Material> materials = new ArrayList<>();
    for (Material material : model.materials()) {
      materials.add(
          material.alpha() == Material.Alpha.OPAQUE
              ? texture.map(material::withTexture).orElse(material)
              : material);
    }
    return model
        .withMaterials(materials)
        .withSurfaces(
            mesh ->
                mesh.surfaces().stream()
                    .map(
                        surface ->
                            bySurface.containsKey(surface)
                                ? painted(surface, bySurface.get(surface), palette.palette(), paint)
                                : surface)
                    .toList());
  }

  /** A triangle that no view shows keeps the colour that it has. */
  private static Sighting[] ownColors(Scenery scenery, Scenery.Shown part, List<Sighting> all) {
    Sighting[] own = new Sighting[part.surface().triangleCount()];
    for (int triangle = 0; triangle < own.length; triangle++) {
      own[triangle] = new Sighting();
      own[triangle].add(scenery.color(part.firstTriangle() + triangle, 1 / 3f, 1 / 3f), 0.5);
      all.add(own[triangle]);
    }
    return own;
  }

  private void gather(View view, int number, Sighting[] samples) {
    int[] photograph = photographs.get(number);
    int[] counts = new int[samples.length];
    for (int pixel = 0; pixel < photograph.length; pixel++) {
      int triangle = view.shown[pixel];
      if (triangle != View.NOTHING && samples[triangle] != null) {
        counts[triangle]++;
        if (photograph[pixel] != 0) {
          samples[triangle].add(photograph[pixel], 1);
        }
      }
    }
    for (int triangle = 0; triangle < samples.length && number < AXES; triangle++) {
      Sighting sample = samples[triangle];
      if (counts[triangle] >= MIN_PIXELS
          && counts[triangle] > sample.pixelsInView
          && counts[triangle] >= UNHIDDEN * view.area(triangle)) {
        sample.view = number;
        sample.pixelsInView = counts[triangle];
        for (int i = 0; i < 6; i++) {
          sample.corners[i] = view.corner(triangle, i / 2, i % 2);
        }
      }
    }
  }

  /** Lays the views along the axes side by side, with the palette's swatches below them. */
  private void drawSheet(Picture sheet, List<View> views, Sighting[] samples, int[] palette) {
    int[] argb = sheet.argb();
    for (int view = 0; view < AXES; view++) {
      for (int pixel = 0; pixel < View.SIDE * View.SIDE; pixel++) {
        int triangle = views.get(view).shown[pixel];
        int color = photographs.get(view)[pixel];
        boolean overhangs = color == 0 && triangle != View.NOTHING && samples[triangle] != null;
        argb[
                (view / 3 * View.SIDE + pixel / View.SIDE) * WIDTH
                    + view % 3 * View.SIDE
                    + pixel % View.SIDE] =
            overhangs ? palette[samples[triangle].paletteIndex] : color;
      }
    }
    for (int y = 2 * View.SIDE; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        argb[y * WIDTH + x] =
            palette[
                Math.min(
                    palette.length - 1,
                    (y - 2 * View.SIDE) / SWATCH * (WIDTH / SWATCH) + x / SWATCH)];
      }
    }
    boolean[] used = new boolean[argb.length];
    for (int at = 0; at < argb.length; at++) {
      used[at] = argb[at] != 0;
    }
    Resizer.spread(argb, used, WIDTH);
  }

  private static Surface painted(
      Surface shared, Sighting[] samples, int[] palette, Method.Painting paint) {
    boolean textured = paint == Method.Painting.TEXTURE;
    int corners = shared.indices().length;
    Surface surface = shared.withVertices(shared.indices(), IntStream.range(0, corners).toArray());
    float[] colors = new float[textured ? 0 : 4 * corners];
    for (int i = 0; i < colors.length; i++) {
      int argb = palette[samples[i / 12].paletteIndex];
      colors[i] = i % 4 == 3 ? 1 : (float) Srgb.toLinear((argb >> 16 - 8 * (i % 4) & 0xFF) / 255.0);
    }
    float[] uvs = new float[textured ? 2 * corners : 0];
    for (int triangle = 0; textured && triangle < samples.length; triangle++) {
      Sighting sample = samples[triangle];
      boolean inView = sample.needsTexture();
      int swatchRow = sample.paletteIndex / (WIDTH / SWATCH);
      int viewRow = sample.view / 3;
      for (int i = 0; i < 6; i += 2) {
        float x =
            inView
                ? sample.view % 3 * View.SIDE + sample.corners[i]
                : (sample.paletteIndex % (WIDTH / SWATCH) + 0.5f) * SWATCH;
        float y =
            inView
                ? viewRow * View.SIDE + sample.corners[i + 1]
                : 2 * View.SIDE + (swatchRow + 0.5f) * SWATCH;
        uvs[6 * triangle + i] = x / WIDTH;
        uvs[6 * triangle + i + 1] = y / HEIGHT;
      }
    }
    return new Surface(
            surface.material(),
            surface.indices(),
            surface.positions(),
            paint == Method.Painting.FACETS ? faceNormals(surface) : surface.normals(),
            uvs,
            colors,
            surface.joints(),
            surface.weights(),
            surface.morphTargets())
        .welded();
  }

  /** Takes three vertices for each triangle. */
  private static float[] faceNormals(Surface surface) {
    float[] normals = new float[surface.positions().length];
    for (int a = 0; a < normals.length; a += 9) {
      Vector3d normal = surface.areaNormal(a / 9).normalize();
      for (int i = 0; i < 9 && normal.isFinite(); i++) {
        normals[a + i] = (float) normal.get(i % 3);
      }
    }
    return normals;
  }
}
