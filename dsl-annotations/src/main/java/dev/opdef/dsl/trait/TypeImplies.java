package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** If one member's element type meets a constraint, then another's must too. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(TypeImplies.Repeated.class)
@Trait(
    value = "if {when} has type {is: or } then {then} must have a type in [{mustBe:,}]",
    brief = "if the element type of {when} is {is: or }, that of {then} is {mustBe: or }")
@ImplementedBy(name = "dev.opdef.ir.rule.TypeImpliesRule")
public @interface TypeImplies {
  /** The member that decides. */
  String when();

  /** The constraints of which one sets off the rule. */
  Class<?>[] is();

  /** The member that follows. */
  String then();

  /** The constraints of which it must then meet one. */
  Class<?>[] mustBe();

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface Repeated {
    /** The uses, in source order. */
    TypeImplies[] value();
  }
}
