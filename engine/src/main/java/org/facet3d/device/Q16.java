package org.facet3d.device;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * The {@code int} is a length or a ratio, of which 65536 is 1. C gives it a type of its own, and an
 * app that passes a small plain number is warned. Python has it as a float. On an array, it marks
 * the elements.
 */
@Target({ElementType.FIELD, ElementType.PARAMETER, ElementType.METHOD})
public @interface Q16 {
  /**
   * Whether a small number makes sense too, as in a direction of any length, and needs no warning.
   */
  boolean anyScale() default false;
}
