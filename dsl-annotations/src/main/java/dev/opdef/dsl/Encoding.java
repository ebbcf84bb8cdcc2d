package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Replaces the generated encoder and decoder, for words that do not follow the members. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Encoding {
  /** A public class that implements {@code OpEncoding}, or for a type {@code TypeEncoding}. */
  Class<?> value();
}
