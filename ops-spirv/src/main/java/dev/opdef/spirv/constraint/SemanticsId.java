package dev.opdef.spirv.constraint;

import dev.opdef.dsl.Storage;
import dev.opdef.spirv.rule.SpecializableKind;

/**
 * Stores a {@code Specializable<Set<MemorySemantics>>}, written {@code <Acquire|ImageMemory>} or
 * {@code @name}.
 */
@Storage(
    value = SpecializableKind.OfSemantics.class,
    startsWith = {"<", "#", "@"})
public @interface SemanticsId {}
