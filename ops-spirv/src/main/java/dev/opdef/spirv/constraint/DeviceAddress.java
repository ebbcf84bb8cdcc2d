package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.AnyOf;

/** Accepts 64 bits, as one integer or as two. */
@AnyOf({Int64.class, Int32Pair.class})
public @interface DeviceAddress {}
