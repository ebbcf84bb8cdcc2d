package dev.opdef.spirv;

import dev.opdef.dsl.trait.Pure;

/** An op whose one result a binary defines at its top, once for all functions. */
@Pure
public interface GlobalValueOp extends SpirvOp {}
