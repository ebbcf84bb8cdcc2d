package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.IntegerOf;

/** Accepts an offset in bytes, which is 64 bits wide only under {@code Shader64BitIndexingEXT}. */
@IntegerOf({32, 64})
public @interface ByteOffset {}
