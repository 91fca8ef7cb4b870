package org.facet3d.device;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * The method is built for size in C, even in a firmware that is built for speed. On a class it goes
 * for all methods but those marked {@link Hot} or {@link NoInline}. Code that runs once in a frame
 * costs more to fetch from flash than to run.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Cold {}
