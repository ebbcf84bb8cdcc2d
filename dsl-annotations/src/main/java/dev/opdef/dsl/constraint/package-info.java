/**
 * Constraints on one member, and the annotations that define more of them.
 *
 * <p>A member's Java type is its first constraint, and each annotation narrows it. {@link I32},
 * {@link F32}, {@link ExactType} and their like allow one type, which a format then need not spell.
 * {@link SignlessInteger} and {@link IntegerOf} allow several.
 *
 * <p>{@link TensorOf}, {@link VectorOf}, {@link MemRefOf} and {@link ShapedOf} constrain a
 * container's elements, and {@link Ranked}, {@link StaticShape} and {@link ElementCount} its shape.
 * {@link HasElementType} and {@link HasRank} leave the container to the member's class. {@link
 * Min}, {@link Max} and {@link Length} bound an attribute.
 *
 * <p>An annotation that carries constraints is one itself. {@link AnyOf} and {@link Not} combine
 * them, and {@link Constraint} gives the words for errors and the reference:
 *
 * <pre>{@code
 * @Constraint("tensor of 16-bit or 32-bit floats")
 * @TensorOf({F16.class, F32.class})
 * public @interface Samples {}
 * }</pre>
 *
 * <p>For a test of your own, name a record that is a {@code Predicate} in {@link ImplementedBy}.
 */
@NullMarked
package dev.opdef.dsl.constraint;

import dev.opdef.dsl.ImplementedBy;
import org.jspecify.annotations.NullMarked;
