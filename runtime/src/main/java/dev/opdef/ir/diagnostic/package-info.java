/**
 * Errors, warnings and notes, each with its location.
 *
 * <p>A {@link Diagnostic} has a {@link Severity}, a location, a message and notes. Verifiers and
 * passes return a list of them. Parsing, building and serializing throw them in a {@link
 * DiagnosticException}. A {@link DiagnosticRenderer} adds the line of source and a caret:
 *
 * <pre>{@code
 * try {
 *   context.parse(file);
 * } catch (DiagnosticException e) {
 *   DiagnosticRenderer renderer = new DiagnosticRenderer(file.toString(), Files.readAllBytes(file));
 *   e.diagnostics().forEach(each -> System.err.print(renderer.render(each)));
 * }
 * }</pre>
 *
 * <p>A dialect's own checks report through the {@link Diagnostics} that they are given, which knows
 * the op and its place. {@link Suggestions} ends a message with the nearest valid name.
 *
 * <pre>{@code
 * out.require(axis < rank, "needs an axis below %s, but got %s", rank, axis);
 * }</pre>
 */
@NullMarked
package dev.opdef.ir.diagnostic;

import org.jspecify.annotations.NullMarked;
