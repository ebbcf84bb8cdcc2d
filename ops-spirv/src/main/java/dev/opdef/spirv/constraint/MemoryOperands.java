package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.rule.MemoryOperandsRule;
import java.lang.annotation.Repeatable;

/** Some attributes are memory operands: flags, and the values that some of the flags take. */
@Repeatable(MemoryOperands.Repeated.class)
@Trait(
    value = "an alignment or a scope is given just if its flag is in {access}",
    brief =
        "{alignment} is there just if {access} has `Aligned`, and is a power of two. Likewise `MakePointerAvailable` and `MakePointerVisible` each go with the attribute for their scope, and are not allowed where the op has none.")
@ImplementedBy(MemoryOperandsRule.class)
public @interface MemoryOperands {
  /** The flags. */
  String access();

  /** What the flag Aligned takes. */
  String alignment();

  /** What the flag MakePointerAvailable takes; empty if that flag is not allowed. */
  String[] availableScope() default {};

  /** What the flag MakePointerVisible takes; empty if that flag is not allowed. */
  String[] visibleScope() default {};

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @interface Repeated {
    /** The uses, in source order. */
    MemoryOperands[] value();
  }
}
