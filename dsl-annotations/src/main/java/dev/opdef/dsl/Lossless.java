package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Promises that hand-written text of a valid op always reads back as the same op. It stands on the
 * class of a {@link Syntax} or of a {@link Storage}, or on the print method of a custom directive
 * or its class.
 *
 * <p>Without it, the printer reads each such op back to be sure, and writes the generic form of one
 * that would change. So the promise only saves time.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Lossless {}
