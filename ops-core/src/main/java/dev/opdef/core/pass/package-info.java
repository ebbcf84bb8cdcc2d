/**
 * The passes that work on any dialect. They know an op only by its traits and interfaces, and
 * assume the worst of one that declares nothing.
 *
 * <p>Each is a record, for a {@link dev.opdef.ir.pass.Pipeline}, and a flag of {@code opdef opt}.
 */
@NullMarked
package dev.opdef.core.pass;

import org.jspecify.annotations.NullMarked;
