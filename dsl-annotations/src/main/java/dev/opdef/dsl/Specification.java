package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Links reference entries to the document that defines them. It is found as {@link Dialect} is. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.PACKAGE})
public @interface Specification {
  /**
   * A URL, in which <code>{name}</code> and <code>{lowercase}</code> stand for the name without
   * prefixes. <code>{suffixed}</code> moves what stands before a dot to the end, as Khronos does
   * with vendors: {@code KHR.TraceRay} gives {@code TraceRayKHR}. <code>{uppercase}</code> and
   * <code>{opcode}</code> are what they say, <code>{snake}</code> is the name in snake case, <code>
   * {class}</code> the Java name in lower case, and <code>{letters}</code> is the lower-case
   * letters and digits alone.
   */
  String value();

  /**
   * What follows the {@code #} in the link of an op, with the same placeholders. One declaration
   * can have its own {@link Anchor}.
   */
  String opAnchor() default "";
}
