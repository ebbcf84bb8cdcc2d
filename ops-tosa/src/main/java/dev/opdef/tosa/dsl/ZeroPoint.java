package dev.opdef.tosa.dsl;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.tosa.rule.ZeroPointRule;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Target;

/**
 * An operand is a tensor's zero point. It has the tensor's storage type, is zero unless that is an
 * 8-bit integer, and is a {@link CompileTimeConstant}.
 */
@Target(ElementType.TYPE)
@Repeatable(ZeroPoint.Repeated.class)
@Trait(
    value =
        "{is} has the element type of {of}, is 0 unless that is i8, and is constant unless the target has the dynamic extension",
    brief =
        "{is} has the element type of {of}, and is 0 unless that is an 8-bit"
            + " integer. Validation wants a constant, unless the target has `dynamic`.")
@ImplementedBy(ZeroPointRule.class)
public @interface ZeroPoint {
  /** The tensor. */
  String of();

  /** Its zero point. */
  String is();

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Target(ElementType.TYPE)
  @interface Repeated {
    /** The uses, in source order. */
    ZeroPoint[] value();
  }
}
