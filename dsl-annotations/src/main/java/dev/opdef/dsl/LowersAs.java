package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says what a member becomes under {@link LowersTo}, where its name or its Java type differs. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
@Repeatable(LowersAs.Repeated.class)
public @interface LowersAs {
  /** The name of the other op's member; by default, this one's. */
  String value() default "";

  /**
   * For an attribute, a {@code Function} from its Java value to the other's. To refuse a value, it
   * throws an {@link IllegalArgumentException}.
   */
  Class<?> by() default Void.class;

  /** The op or family for which this holds; by default, any. */
  Class<?> in() default Void.class;

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.METHOD)
  @interface Repeated {
    /** The uses, in source order. */
    LowersAs[] value();
  }
}
