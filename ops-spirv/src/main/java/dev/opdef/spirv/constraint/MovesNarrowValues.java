package dev.opdef.spirv.constraint;

import dev.opdef.dsl.trait.Trait;

/**
 * Only loads, stores, copies or resizes its values. A shader may do that to 8- and 16-bit numbers
 * with a capability for their storage; any other op needs {@code Int8}, {@code Int16} or {@code
 * Float16}.
 */
@Trait(
    value = "8- and 16-bit numbers need only a capability for their storage",
    optional = true,
    brief =
        "in a shader, a capability for the storage of 8-bit or 16-bit numbers is enough for it, without `Int8`, `Int16` or `Float16`")
public @interface MovesNarrowValues {}
