package org.facet3d.device;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * The class's methods are built for size in C, even in a firmware that is built for speed. Those
 * marked {@link Hot} or {@link NoInline} are not. Code that runs once in a frame costs more to
 * fetch from flash than to run.
 */
@Target(ElementType.TYPE)
public @interface Cold {}
