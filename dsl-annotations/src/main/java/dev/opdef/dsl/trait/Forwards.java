package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Some operands become a successor's arguments. Of operands in groups, each group goes to one of a
 * list of successors.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Forwards.Repeated.class)
@Trait(value = "{operands} become the arguments of {to}", section = "Rules")
@ImplementedBy(name = "dev.opdef.ir.rule.ForwardsRule")
public @interface Forwards {
  /** The operands. */
  String operands();

  /** The successor. */
  String to();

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
    Forwards[] value();
  }
}
