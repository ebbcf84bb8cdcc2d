package dev.opdef.spirv.availability;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Target;

/**
 * A rule of SPIR-V that the verifier leaves to the writer, so that text which breaks it still
 * opens.
 */
@Target(ElementType.TYPE)
@Repeatable(BinaryRule.Repeated.class)
@Trait(value = "in a binary, {value}", optional = true, section = "Rules")
@ImplementedBy(BinaryRule.Rule.class)
public @interface BinaryRule {
  /** The rule, to follow "in a binary,". */
  String value();

  /** When the op breaks it. */
  Class<? extends Condition> brokenIf();

  /** Whether the writer warns and goes on, since validators let it pass. */
  boolean warns() default false;

  /**
   * One use.
   *
   * @hidden
   */
  record Rule(String value, Condition brokenIf, boolean warns) {}

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Target(ElementType.TYPE)
  @interface Repeated {
    /** The uses, in source order. */
    BinaryRule[] value();
  }
}
