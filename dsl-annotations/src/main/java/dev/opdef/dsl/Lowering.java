package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method of a {@code Conversion} that builds what takes an op's place.
 *
 * <p>It first takes the op, or a family. It may then take dialects' builders, a {@code Converter},
 * {@code Diagnostics}, and a class whose name ends in {@code Adaptor}, which is generated beside it
 * and gives the operands in their new types. It returns a {@code Value}, a list of them, an op, an
 * {@code Optional} of those if it may decline, or nothing if the op has no results.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Lowering {}
