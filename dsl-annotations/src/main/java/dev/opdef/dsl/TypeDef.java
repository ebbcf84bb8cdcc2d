package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a dialect's type: an interface that extends {@code Type} and has {@link Param} methods.
 * Without a {@link Format}, the parameters stand in angle brackets.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface TypeDef {
  /** The name after <code>!dialect.</code> */
  String name();

  /**
   * The opcode of the SPIR-V instruction that declares the type. Brings an encoder and a decoder,
   * which give each parameter its words after the result id.
   */
  int opcode() default -1;

  /** The names of the encoded parameters, if their words stand in another order than they do. */
  String[] operands() default {};

  /** Earlier names, which are read and never printed. */
  String[] formerNames() default {};

  /**
   * If given, a file defines each value once, as {@code !alias}, {@code !alias1} and so on, and
   * then names it.
   */
  String alias() default "";

  /**
   * Whether a member of this type, which has no parameters, needs no type in a format or a builder.
   */
  boolean buildable() default false;
}
