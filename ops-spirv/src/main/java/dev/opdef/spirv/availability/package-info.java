/**
 * What a module must declare to use an op or a value of an enum.
 *
 * <p>An op states its needs with {@link Requires}. Each use becomes an {@link Availability}, and
 * all must hold. An enum's value has one too, in {@link Enumerant#availability}.
 *
 * <pre>{@code
 * boolean enabled =
 *     op.definition().rules(Availability.class).stream()
 *         .allMatch(needs -> needs.isEnabledBy(capabilities));
 * }</pre>
 *
 * <p>{@link SpirvBinary#requiredCapabilities} works this out for a whole module.
 */
@NullMarked
package dev.opdef.spirv.availability;

import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.enums.Enumerant;
import org.jspecify.annotations.NullMarked;
