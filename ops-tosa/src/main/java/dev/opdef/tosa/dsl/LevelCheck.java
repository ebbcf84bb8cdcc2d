package dev.opdef.tosa.dsl;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.tosa.Limit;
import dev.opdef.tosa.rule.LevelBound;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Target;

/**
 * Holds members to a limit of the target's level. The limit says what is measured: each number for
 * a kernel or a stride, the count for a list, and the length for a shape. The rank and size of
 * tensors are checked on every op.
 */
@Target(ElementType.TYPE)
@Repeatable(LevelCheck.Repeated.class)
@Trait(
    value = "the level's {max} bounds {of}",
    brief = "{max} bounds {of: and }.",
    section = "Validation")
@ImplementedBy(LevelBound.class)
public @interface LevelCheck {
  /** Operands, results and array attributes. */
  String[] of();

  /** The limit. */
  Limit max();

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Target(ElementType.TYPE)
  @interface Repeated {
    /** The uses, in source order. */
    LevelCheck[] value();
  }
}
