/**
 * The enums of SPIR-V's core grammar, with what each value takes and needs.
 *
 * <p>An op's accessor gives a constant, such as a {@link StorageClass}, or a {@code Set} of flags,
 * such as {@link MemoryAccess}. As an {@link Enumerant}, a value tells the {@link Parameter}s that
 * follow it in an instruction, and the {@link Version}, {@link Capability} or {@link Extension}
 * that it needs.
 *
 * <p>A constant's ordinal is not its number in a binary. Numbers and spellings come from the enum's
 * kind:
 *
 * <pre>{@code
 * long number = SpirvAttributes.storageClassKind().numberOf(StorageClass.STORAGE_BUFFER);
 * }</pre>
 *
 * <p>{@link CoreOpcode} names the instructions themselves.
 */
@NullMarked
package dev.opdef.spirv.enums;

import org.jspecify.annotations.NullMarked;
