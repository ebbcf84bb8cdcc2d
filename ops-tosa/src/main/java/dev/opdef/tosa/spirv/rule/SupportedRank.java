package dev.opdef.tosa.spirv.rule;

import dev.opdef.dsl.constraint.HasRank;

/** Any rank that the instructions support. */
@HasRank({1, 2, 3, 4, 5, 6})
public @interface SupportedRank {}
