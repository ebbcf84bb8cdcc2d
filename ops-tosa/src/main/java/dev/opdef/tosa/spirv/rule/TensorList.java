package dev.opdef.tosa.spirv.rule;

import dev.opdef.dsl.Storage;

/** Stores a short list of integers as a tensor of rank 1, and writes it {@code [1, 2]}. */
@Storage(value = TensorListKind.class, startsWith = "[")
public @interface TensorList {}
