package dev.opdef.ir.type;

/**
 * A floating-point format. In the names, E and M count exponent and mantissa bits, F means no
 * infinities, N a NaN that is not IEEE's, UZ no negative zero, U no sign, and B the exponent's
 * bias.
 */
public enum FloatType implements Type {
  /** IEEE 754 half precision. */
  F16("f16", 16),
  /** The upper half of an {@code f32}. */
  BF16("bf16", 16),
  /** IEEE 754 single precision. */
  F32("f32", 32),
  /** IEEE 754 double precision. */
  F64("f64", 64),
  /** The extended precision of x87. */
  F80("f80", 80),
  /** IEEE 754 quadruple precision. */
  F128("f128", 128),
  /** The range of {@code f32} with the precision of {@code f16}. */
  TF32("tf32", 19),
  /** Eight bits, up to 57344, with infinities. */
  F8E5M2("f8E5M2", 8),
  /** Eight bits, up to 240, with infinities. */
  F8E4M3("f8E4M3", 8),
  /** Eight bits, up to 448. */
  F8E4M3FN("f8E4M3FN", 8),
  /** Eight bits, up to 57344, with one zero. */
  F8E5M2FNUZ("f8E5M2FNUZ", 8),
  /** Eight bits, up to 240, with one zero. */
  F8E4M3FNUZ("f8E4M3FNUZ", 8),
  /** Eight bits, up to 30, with one zero. */
  F8E4M3B11FNUZ("f8E4M3B11FNUZ", 8),
  /** Eight bits, up to 15.5, with infinities. */
  F8E3M4("f8E3M4", 8),
  /** A power of two: the scale of a block of microscaled numbers. */
  F8E8M0FNU("f8E8M0FNU", 8),
  /** Six bits, up to 7.5, with no NaN. */
  F6E2M3FN("f6E2M3FN", 6),
  /** Six bits, up to 28, with no NaN. */
  F6E3M2FN("f6E3M2FN", 6),
  /** Four bits, up to 6, with no NaN. */
  F4E2M1FN("f4E2M1FN", 4);

  private final String spelling;
  private final int width;

  FloatType(String spelling, int width) {
    this.spelling = spelling;
    this.width = width;
  }

  /** Returns the number of bits. */
  public int width() {
    return width;
  }

  @Override
  public String toString() {
    return spelling;
  }
}
