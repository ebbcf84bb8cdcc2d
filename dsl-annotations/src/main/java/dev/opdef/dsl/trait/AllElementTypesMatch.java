package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Some members have the same element type. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(AllElementTypesMatch.Repeated.class)
@Trait(
    value = "all of {{value}} have same element type",
    brief = "{value: and } have the same element type")
@ImplementedBy(name = "dev.opdef.ir.rule.AllElementTypesMatchRule")
public @interface AllElementTypesMatch {
  /** Operands, results and typed attributes. */
  String[] value();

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
    AllElementTypesMatch[] value();
  }
}
