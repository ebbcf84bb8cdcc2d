package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.F4E2M1FN;
import dev.opdef.dsl.constraint.F6E2M3FN;
import dev.opdef.dsl.constraint.F6E3M2FN;
import dev.opdef.dsl.constraint.F8E4M3FN;
import dev.opdef.dsl.constraint.F8E5M2;
import dev.opdef.tosa.MxInt8Type;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts the element type of a microscaling format. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(
    value = "micro-scaling format number",
    brief = "microscaled number",
    means =
        "One of `f8E4M3FN`, `f8E5M2`, `f6E2M3FN`, `f6E3M2FN`, `f4E2M1FN` or" + " `!tosa.mxint8`.")
@AnyOf({
  F8E4M3FN.class,
  F8E5M2.class,
  F4E2M1FN.class,
  F6E2M3FN.class,
  F6E3M2FN.class,
  MxInt8Type.class
})
public @interface MxNumber {}
