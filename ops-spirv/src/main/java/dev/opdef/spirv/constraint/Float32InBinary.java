package dev.opdef.spirv.constraint;

import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.rule.NumberConditions;

/** Works on f32, or on f16 under AMD's extension. */
@Trait(value = "it is written only for f32 and f16", optional = true, hidden = true)
@BinaryRule(value = "the floats must not be f64", brokenIf = NumberConditions.OfFloat64.class)
@RequiresIf(
    when = NumberConditions.OfFloat16.class,
    extensions = Extension.SPV_AMD_GPU_SHADER_HALF_FLOAT)
public @interface Float32InBinary {}
