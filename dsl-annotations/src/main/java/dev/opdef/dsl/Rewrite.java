package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a rule that simplifies an op. It is a default method of an op or a family, or a static one
 * whose first parameter is the op. It needs Javadoc, and an {@link Example} with what that becomes.
 *
 * <p>The parameters are the pattern: see {@link dev.opdef.dsl.rewrite.From}. One without an
 * annotation takes a dialect's builder, a {@code Builder} or a {@code Rewriter}, placed at the op.
 *
 * <p>The method returns what replaces the results: a {@code Value}, a {@code List} of them, or an
 * op. It declines with an empty {@code Optional} of those, and what it has built is then removed. A
 * {@code void} method edits the IR in place, and has fired if anything has changed.
 *
 * <p>The rules of a family hold for all its heirs. Those of an op hold for that op alone.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Rewrite {}
