package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares an op. The interface extends {@code Operation} or a family, and its Javadoc is the op's
 * documentation, the first sentence being the summary.
 *
 * <p>A family is a super-interface without this annotation. Its members, traits, format and
 * verifiers are inherited.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Op {
  /**
   * The name without the prefixes of the dialect and the instruction set. Only an op without a
   * custom form can have a hyphen in it.
   */
  String name();

  /**
   * The SPIR-V opcode, within the instruction set if there is one. Brings an encoder and a decoder.
   */
  int opcode() default -1;

  /** Earlier full names, which are read and never printed. */
  String[] formerNames() default {};
}
