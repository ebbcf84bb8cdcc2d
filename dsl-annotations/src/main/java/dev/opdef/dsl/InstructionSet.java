package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a family or a package a SPIR-V extended instruction set, which may join another jar's
 * dialect.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.PACKAGE})
public @interface InstructionSet {
  /** The name that a binary imports, such as {@code OpenCL.std}. */
  String name();

  /** Stands between the dialect's name and each op's own. */
  String prefix();

  /** Any declaration of the dialect that it joins, where that is not the one found around it. */
  Class<?> dialect() default Void.class;

  /** Earlier prefixes, which are read and never printed. */
  String[] formerPrefixes() default {};

  /** Starts the name of the generated builder; by default the dialect's and the prefix. */
  String javaName() default "";

  /**
   * Whether each of its ops gives way to one of its name or opcode in a set that is not standard.
   */
  boolean standard() default false;
}
