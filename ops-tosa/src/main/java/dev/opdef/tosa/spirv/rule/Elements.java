package dev.opdef.tosa.spirv.rule;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.BF16;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.ExactType;
import dev.opdef.dsl.constraint.F16;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.F8E4M3FN;
import dev.opdef.dsl.constraint.F8E5M2;
import dev.opdef.dsl.constraint.I32;
import dev.opdef.dsl.constraint.I8;
import dev.opdef.dsl.constraint.IntegerOf;

/** The classes of element types. Where only a width is named, any signedness passes. */
public interface Elements {
  /** Accepts truth values. */
  @Constraint("bool")
  @ExactType("i1")
  @interface Bool {}

  /** Accepts signless integers of 32 bits. */
  @Constraint("Int32")
  @I32
  @interface Int32 {}

  /** Accepts integers of 8 bits. */
  @IntegerOf(8)
  @Constraint(value = "8-bit integer", brief = "`i8`")
  @interface Int8OfAnySign {}

  /** Accepts integers of 16 bits. */
  @IntegerOf(16)
  @Constraint(value = "16-bit integer", brief = "`i16`")
  @interface Int16OfAnySign {}

  /** Accepts integers of 32 bits. */
  @IntegerOf(32)
  @Constraint(value = "32-bit integer", brief = "`i32`")
  @interface Int32OfAnySign {}

  /** Accepts integers of 64 bits, which carry TOSA's 48. */
  @IntegerOf(64)
  @Constraint(value = "64-bit integer", brief = "`i64`")
  @interface Int64OfAnySign {}

  /** Accepts integers of up to 16 bits. */
  @IntegerOf({8, 16})
  @Constraint(value = "8/16-bit integer", brief = "`i8` or `i16`")
  @interface Narrow {}

  /** Accepts integers that scale others. */
  @IntegerOf({16, 32})
  @Constraint(value = "16/32-bit integer", brief = "`i16` or `i32`")
  @interface Multiplier {}

  /** Accepts integers of up to 32 bits. */
  @IntegerOf({8, 16, 32})
  @Constraint(value = "8/16/32-bit integer", brief = "`i8`, `i16` or `i32`")
  @interface Int {}

  /** Accepts integers of up to 64 bits. */
  @IntegerOf({8, 16, 32, 64})
  @Constraint(value = "8/16/32/64-bit integer", brief = "`i8`, `i16`, `i32` or `i64`")
  @interface WideInt {}

  /** Floats of 16 or 32 bits. */
  @AnyOf({F16.class, F32.class, BF16.class})
  @interface Real {}

  /** Floats of 8 bits. */
  @AnyOf({F8E4M3FN.class, F8E5M2.class})
  @interface Float8 {}

  /** What can be added and compared. */
  @AnyOf({I32.class, Real.class})
  @interface Arithmetic {}

  /** Accepts what flows between the layers of a network. */
  @AnyOf({Narrow.class, Real.class, Float8.class})
  @Constraint(
      value =
          "8/16-bit integer or 16-bit float or 32-bit float or bfloat16 type or"
              + " f8E4M3FN type or f8E5M2 type",
      brief = "activations",
      means = "`i8`, `i16`, `f16`, `bf16`, `f32`, `f8E4M3FN` or `f8E5M2`.")
  @interface Activation {}

  /** Accepts what a kernel holds. */
  @AnyOf({I8.class, Real.class, Float8.class})
  @Constraint(
      value =
          "8-bit signless integer or 16-bit float or 32-bit float or bfloat16"
              + " type or f8E4M3FN type or f8E5M2 type",
      brief = "weights",
      means = "`i8`, `f16`, `bf16`, `f32`, `f8E4M3FN` or `f8E5M2`.")
  @interface Weight {}

  /** Accepts what a sum of products comes out as. */
  @AnyOf({Int32OfAnySign.class, Int64OfAnySign.class, Real.class})
  @Constraint(
      value =
          "32-bit integer or 64-bit integer or 16-bit float or 32-bit float or" + " bfloat16 type",
      brief = "sums",
      means = "`i32`, `i64`, `f16`, `bf16` or `f32`.")
  @interface Sum {}

  /** Numbers of up to 32 bits, but no 8-bit floats. */
  @AnyOf({Int.class, Real.class})
  @interface Numeric {}

  /** Numbers of up to 64 bits, but no 8-bit floats. */
  @AnyOf({WideInt.class, Real.class})
  @interface WideNumeric {}

  /** Accepts all numbers of up to 32 bits. */
  @AnyOf({Numeric.class, Float8.class})
  @Constraint(
      value =
          "8/16/32-bit integer or 16-bit float or 32-bit float or bfloat16 type"
              + " or f8E4M3FN type or f8E5M2 type",
      brief = "numbers",
      means = "`i8`, `i16`, `i32`, `f16`, `bf16`, `f32`, `f8E4M3FN` or `f8E5M2`.")
  @interface AnyNumeric {}

  /** Accepts all that a tensor holds, but for 64-bit integers. */
  @AnyOf({Bool.class, AnyNumeric.class})
  @Constraint(
      value =
          "bool or 8/16/32-bit integer or 16-bit float or 32-bit float or"
              + " bfloat16 type or f8E4M3FN type or f8E5M2 type",
      brief = "booleans or numbers",
      means = "`i1`, `i8`, `i16`, `i32`, `f16`, `bf16`, `f32`, `f8E4M3FN` or `f8E5M2`.")
  @interface Any {}
}
