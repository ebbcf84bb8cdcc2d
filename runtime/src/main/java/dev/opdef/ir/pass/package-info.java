/**
 * Passes: checks and changes that a jar offers by name, as flags of the command line.
 *
 * <p>A {@link Pass} works in two steps. It first reads its {@link PassOptions}, and may refuse them
 * with a {@link PassOptionException}. That gives a {@link Pass.Configured}, which is run on each
 * piece of IR and returns its diagnostics.
 *
 * <pre>{@code
 * public Configured configure(PassOptions options) {
 *   String name = options.string("name").orElse("demo.note");
 *   return root -> {
 *     root.walk(op -> op.removeAttribute(name));
 *     return List.of();
 *   };
 * }
 * }</pre>
 *
 * <p>Offer the class as a service, in {@code META-INF/services} or by {@code provides}, and {@code
 * opdef opt} has a flag for it. A program calls {@link Pass#run}.
 */
@NullMarked
package dev.opdef.ir.pass;

import org.jspecify.annotations.NullMarked;
