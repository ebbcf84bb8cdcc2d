package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Two members of equal rank broadcast to the shape of a third. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait(
    "the shape of {inputs: and } are compatible for broadcasting and the broadcast shape is equal to the {output} shape")
@ImplementedBy(name = "dev.opdef.ir.rule.BroadcastsRule")
public @interface Broadcasts {
  /** The operands. */
  String[] inputs();

  /** The result. */
  String output();
}
