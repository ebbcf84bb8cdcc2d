/**
 * What a module must declare to use an op, a type or a value of an enum.
 *
 * <p>A declaration states its needs with {@link Requires}. Each use becomes an {@link
 * Availability}, and all must hold. An enum's value gives its own in {@link
 * Enumerant#availability}.
 *
 * <pre>{@code
 * boolean enabled =
 *     op.definition().rules(Availability.class).stream()
 *         .allMatch(needs -> needs.isEnabledBy(capabilities));
 * }</pre>
 *
 * <p>{@link RequiresIf} adds needs that depend on a {@link Condition}, and {@link Expects} those
 * that only draw a warning. A {@link BinaryRule} is one that no declaration can meet.
 *
 * <p>{@link SpirvBinary#serialize} holds a module to all of them, and {@link SpirvModules#leastVce}
 * works out what meets them.
 */
@NullMarked
package dev.opdef.spirv.availability;

import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModules;
import dev.opdef.spirv.enums.Enumerant;
import org.jspecify.annotations.NullMarked;
