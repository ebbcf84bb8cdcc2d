package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Puts some members first. Without it, members stand in declaration order, inherited ones first,
 * which is also their order in a SPIR-V instruction.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Order {
  /** The members that lead, in order. */
  String[] value();
}
