package dev.opdef.spirv.constraint;

import dev.opdef.dsl.Storage;
import dev.opdef.spirv.rule.SpecializableKind;

/** Stores a {@code Specializable<Scope>}, written {@code <Device>} or {@code @name}. */
@Storage(
    value = SpecializableKind.OfScope.class,
    startsWith = {"<", "#", "@"})
public @interface ScopeId {}
