package org.facet3d.benchmarks;

import org.facet3d.boards.core.Core;
import org.facet3d.importer.Resources;

/**
 * What the faster of tgx 1.1.4 and small3dlib 0.905d takes for a timed scene on a core, counted in
 * the same way. The last two figures are 0 for the worlds, where they were not taken.
 */
record Peers(
    String faster, long fewest, int coveredPixels, int tgxAssetBytes, int tgxMicroseconds) {
  static Peers of(Subject scene, Core core) {
    String[] cells =
        Resources.text(Peers.class, "peers.tsv")
            .lines()
            .filter(line -> line.startsWith(scene.name + "\t" + core + "\t"))
            .findFirst()
            .orElseThrow()
            .split("\t");
    return new Peers(
        cells[2],
        Long.parseLong(cells[3]),
        Integer.parseInt(cells[4]),
        Integer.parseInt(cells[5]),
        Integer.parseInt(cells[6]));
  }
}
