package org.facet3d.boards.estimate;

import java.util.Arrays;

/**
 * Finds weights whose sums over each sample's features come nearest to its measurement, in relative
 * terms. A slight pull towards zero keeps features that the samples hardly show from getting wild
 * weights.
 */
final class RidgeFit {
  private static final int SWEEPS = 20_000;

  private RidgeFit() {}

  /**
   * Solves by coordinate descent.
   *
   * @param features a row for each sample
   * @param pulls for each weight, the relative error that a weight of 1 is worth
   */
  static double[] solve(double[][] features, double[] measured, double[] pulls) {
    double[] weights = new double[pulls.length];
    double[] errors = new double[measured.length];
    Arrays.fill(errors, -1);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int column = 0; column < weights.length; column++) {
        double curvature = pulls[column] * pulls[column];
        double slope = curvature * weights[column];
        for (int row = 0; row < measured.length; row++) {
          double fraction = features[row][column] / measured[row];
          slope += fraction * errors[row];
          curvature += fraction * fraction;
        }
        double step = -slope / curvature;
        weights[column] += step;
        for (int row = 0; row < measured.length; row++) {
          errors[row] += step * features[row][column] / measured[row];
        }
      }
    }
    return weights;
  }
}
