package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the attributes that an op has in C++, where those differ from the declared ones. They make
 * up its properties in MLIR bytecode, and any other attribute goes into its dictionary.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface BytecodeLayout {
  /**
   * The names in any order, with {@code ?} after each that may be absent. Segment sizes count as
   * attributes, and native properties do not: they follow. With no name the op has no properties.
   */
  String[] value();
}
