package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The op passes its operands to a function, and has that function's results as its own. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("the op calls the function that {value} names")
@ImplementedBy(name = "dev.opdef.ir.rule.CallsRule")
public @interface Calls {
  /** The attribute that refers to the function. */
  String value();
}
