package org.facet3d.app;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What an app asks for. A board or an option can still give it another panel. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Setup {
  /** The screen's width. */
  int width() default 240;

  /** The screen's height. */
  int height() default 320;

  /** Whether pixels are only lit or dark. */
  boolean mono() default false;

  /** Updates a second. */
  int pace() default 50;

  /**
   * The maximum number of shapes and characters that one update draws. Each takes 24 bytes of RAM.
   */
  int drawings() default Player.DEFAULT_DRAWINGS;

  /** Bytes of RAM for strips and the 3D's caches; more is faster. 0 suits the panel's size. */
  int bufferBytes() default 0;

  /** More characters for its fonts than those in its code; a dash gives a range, as in "a-z". */
  String characters() default "";
}
