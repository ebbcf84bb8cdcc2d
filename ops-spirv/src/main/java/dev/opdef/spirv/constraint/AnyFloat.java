package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.BF16;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.F4E2M1FN;
import dev.opdef.dsl.constraint.F6E2M3FN;
import dev.opdef.dsl.constraint.F6E3M2FN;
import dev.opdef.dsl.constraint.F8E4M3FN;
import dev.opdef.dsl.constraint.F8E5M2;
import dev.opdef.dsl.constraint.F8E8M0FNU;

/** Accepts a float of IEEE 754, a bfloat16, or one of the small formats that extensions add. */
@Constraint(
    value = "16/32/64-bit float or BFloat16",
    brief = "float of any format",
    means =
        "`f16`, `f32`, `f64`, `bf16`, `f8E4M3FN`, `f8E5M2`, `f8E8M0FNU`, `f6E2M3FN`, `f6E3M2FN` or `f4E2M1FN`.")
@AnyOf({
  SpirvFloat.class,
  BF16.class,
  F8E4M3FN.class,
  F8E5M2.class,
  F8E8M0FNU.class,
  F6E2M3FN.class,
  F6E3M2FN.class,
  F4E2M1FN.class
})
public @interface AnyFloat {}
