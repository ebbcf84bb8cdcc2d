package dev.opdef.tosa.dsl;

import dev.opdef.dsl.Case;

/** An element type, as the tables of supported types know it. */
public enum DataType {
  /** {@code i1}. */
  @Case(spelling = "i1")
  BOOL,
  /** {@code i4}. */
  @Case(spelling = "i4")
  I4,
  /** {@code i8}. */
  @Case(spelling = "i8")
  I8,
  /** {@code i16}. */
  @Case(spelling = "i16")
  I16,
  /** {@code i32}. */
  @Case(spelling = "i32")
  I32,
  /** {@code i48}. */
  @Case(spelling = "i48")
  I48,
  /** {@code i64}. */
  @Case(spelling = "i64")
  I64,
  /** {@code f16}. */
  @Case(spelling = "f16")
  F16,
  /** {@code bf16}. */
  @Case(spelling = "bf16")
  BF16,
  /** {@code f32}. */
  @Case(spelling = "f32")
  F32,
  /** {@code f8E4M3FN}. */
  @Case(spelling = "f8E4M3FN")
  F8E4M3,
  /** {@code f8E5M2}. */
  @Case(spelling = "f8E5M2")
  F8E5M2,
  /** {@code f8E8M0FNU}. */
  @Case(spelling = "f8E8M0FNU")
  F8E8M0,
  /** {@code f6E2M3FN}. */
  @Case(spelling = "f6E2M3FN")
  F6E2M3,
  /** {@code f6E3M2FN}. */
  @Case(spelling = "f6E3M2FN")
  F6E3M2,
  /** {@code f4E2M1FN}. */
  @Case(spelling = "f4E2M1FN")
  F4E2M1,
  /** {@code !tosa.mxint8}. */
  @Case(spelling = "!tosa.mxint8")
  MXINT8,
  /** Any of the six {@code !tosa.block_scaled} types, each of which needs its own extensions. */
  @Case(spelling = "!tosa.block_scaled")
  BLOCK_SCALED
}
