package org.facet3d.boards.meter;

import java.util.Map;

/**
 * What a scene did in an average frame, counted on the JVM.
 *
 * @param byClass the operations of each device class, by its simple name
 * @param byKind those of them that are dear on some cores, by names such as {@code DIVIDE}
 * @param calls the calls of each method, by names such as {@code Fixed.sin}
 * @param flashMisses those of an RP2040's cache, if it held nothing but the asset
 * @param sentPixels in a frame after the first, which is sent whole
 * @param leadIn the fraction of the operations that come before anything is sent
 */
public record Work(
    Map<String, Double> byClass,
    Map<String, Double> byKind,
    Map<String, Double> calls,
    double flashMisses,
    double sentPixels,
    double leadIn) {
  /** The operations of all classes. */
  public double operations() {
    return byClass.values().stream().mapToDouble(Double::doubleValue).sum();
  }
}
