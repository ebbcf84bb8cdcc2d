package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Each region ends in a given op, which the text may leave out when it is bare. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait(
    value = "each region ends in {value}, which may be left out",
    brief = "each region ends in {value}, which text may leave out if it has no operands",
    section = "Rules")
@ImplementedBy(name = "dev.opdef.ir.rule.ImplicitTerminatorRule")
@SingleBlock
public @interface ImplicitTerminator {
  /** The terminator. */
  Class<?> value();
}
