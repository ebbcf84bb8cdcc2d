/**
 * MLIR bytecode. {@code Context.parse} reads it as it reads text, and {@link Bytecode} writes it.
 *
 * <pre>{@code
 * ModuleOp model = context.parse(Path.of("model.mlirbc"));
 * Bytecode.LATEST.write(model, Path.of("copy.mlirbc"));
 * }</pre>
 *
 * <p>No op, type or attribute needs code for that. A type or an attribute stands as its text unless
 * it is {@code @Compact}. Where its fields then follow another plan than its parameters, a {@link
 * CompactEncoding} writes them to a {@link FieldWriter} and reads them from a {@link FieldReader}.
 */
@NullMarked
package dev.opdef.ir.bytecode;

import org.jspecify.annotations.NullMarked;
