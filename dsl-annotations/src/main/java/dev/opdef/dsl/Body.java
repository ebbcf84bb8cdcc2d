package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares regions: {@code Region}, or {@code List<Region>} as the last. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Body {
  /** The name in formats, traits and text; by default the method's name in snake case. */
  String name() default "";

  /** The fewest blocks that the region may hold. */
  int minBlocks() default 0;

  /** The most blocks that the region may hold. */
  int maxBlocks() default Integer.MAX_VALUE;
}
