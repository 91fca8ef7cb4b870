package org.facet3d.importer.texture;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.facet3d.importer.model.DisjointSets;

/** Gathers the boxes of triangles in a picture into larger ones, wherever they touch. */
final class Islands {
  /** Boxes are compared on a grid of up to so many cells a side. */
  private static final int GRID = 512;

  /** Boxes that cover the grid this often overlap so much that they are taken as one. */
  private static final int MAX_LAYERS = 128;

  /** The box round each island. */
  final List<Rectangle> bounds = new ArrayList<>();

  /** For each of the given boxes, the number of its island. */
  final int[] numbers;

  Islands(List<Rectangle> boxes) {
    DisjointSets touching = touching(boxes);
    Map<Integer, Integer> islandOfSet = new HashMap<>();
    numbers = new int[boxes.size()];
    for (int box = 0; box < numbers.length; box++) {
      numbers[box] = islandOfSet.computeIfAbsent(touching.find(box), set -> bounds.size());
      if (numbers[box] == bounds.size()) {
        bounds.add(new Rectangle(boxes.get(box)));
      }
      bounds.get(numbers[box]).add(boxes.get(box));
    }
  }

  private static DisjointSets touching(List<Rectangle> boxes) {
    Rectangle all = boxes.stream().reduce(Rectangle::union).orElse(new Rectangle());
    int cell = Math.max(all.width, all.height) / GRID + 1;
    int[] holders = new int[GRID * GRID];
    Arrays.fill(holders, -1);
    DisjointSets sets = new DisjointSets(boxes.size());
    long budget = (long) MAX_LAYERS * holders.length + 16L * boxes.size();
    for (int number = 0; number < boxes.size(); number++) {
      Rectangle box = boxes.get(number);
      // Reaching a texel further joins boxes that only abut.
      for (int y = (box.y - all.y) / cell;
          budget > 0 && y <= (box.y + box.height - all.y) / cell;
          y++) {
        for (int x = (box.x - all.x) / cell;
            x <= (box.x + box.width - all.x) / cell;
            x++, budget--) {
          if (holders[y * GRID + x] >= 0) {
            sets.join(number, holders[y * GRID + x]);
          }
          holders[y * GRID + x] = number;
        }
      }
      if (budget <= 0) {
        sets.join(number, 0);
      }
    }
    return sets;
  }
}
