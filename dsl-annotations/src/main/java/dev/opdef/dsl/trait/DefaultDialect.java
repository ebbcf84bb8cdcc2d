package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Directly inside the op, the text may leave out one dialect's prefix. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("ops of {value} inside it need no prefix")
@ImplementedBy(name = "dev.opdef.ir.rule.DefaultDialectRule")
public @interface DefaultDialect {
  /** The dialect. */
  String value();
}
