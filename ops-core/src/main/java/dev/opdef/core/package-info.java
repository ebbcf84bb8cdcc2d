/**
 * What all dialects can build on: the parts of a function, and the checking of examples.
 *
 * <p>A dialect's own function op extends {@link FunctionLikeOp}, which gives it a name, a type and
 * a body, and verifies that they fit. Its syntax calls {@link Signature} for the parts that all
 * functions share. {@link Functions} finds the one to run.
 *
 * <p>{@link ExampleChecker} runs each {@code @Example} of a dialect, so one line tests every op's
 * parser, printer and verifier. A jar adds a test of its own by offering an {@link ExampleCheck}.
 *
 * <pre>{@code
 * ExampleChecker.requireValid("audio");
 * }</pre>
 */
@NullMarked
package dev.opdef.core;

import org.jspecify.annotations.NullMarked;
