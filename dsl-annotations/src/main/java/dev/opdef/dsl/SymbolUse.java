package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a {@code String}, {@code List<String>} or {@code SymbolRefAttribute} attribute a reference
 * to symbols, which the verifier looks up.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface SymbolUse {
  /** The ops or families that it may name; any symbol if empty. */
  Class<?>[] value() default {};
}
