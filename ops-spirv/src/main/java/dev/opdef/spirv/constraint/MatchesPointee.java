package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.rule.PointeeRule;
import java.lang.annotation.Repeatable;

/** A member has the type that a pointer leads to, unless the pointer is untyped. */
@Repeatable(MatchesPointee.Repeated.class)
@Trait(
    value = "`{value}` type matches pointee type of `{pointer}`",
    brief = "If {pointer} is typed, {value} has the type that it leads to.")
@ImplementedBy(PointeeRule.class)
public @interface MatchesPointee {
  /** The operand or result. */
  String value();

  /** The pointer. */
  String pointer();

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @interface Repeated {
    /** The uses, in source order. */
    MatchesPointee[] value();
  }
}
