package dev.opdef.spirv.internal.binary;

import dev.opdef.ir.type.FloatType;
import dev.opdef.spirv.enums.FPEncoding;
import java.util.List;
import java.util.Optional;

/**
 * How a binary declares a float type that is not one of IEEE 754's.
 *
 * @param type the type
 * @param encoding the last operand of its declaration
 */
public record FloatEncoding(FloatType type, FPEncoding encoding) {
  /** All such types. */
  public static final List<FloatEncoding> ALL =
      List.of(
          new FloatEncoding(FloatType.BF16, FPEncoding.BFLOAT16_KHR),
          new FloatEncoding(FloatType.F8E4M3FN, FPEncoding.FLOAT8_E4M3_EXT),
          new FloatEncoding(FloatType.F8E5M2, FPEncoding.FLOAT8_E5M2_EXT),
          new FloatEncoding(FloatType.F6E2M3FN, FPEncoding.FLOAT6_E2M3_EXT),
          new FloatEncoding(FloatType.F6E3M2FN, FPEncoding.FLOAT6_E3M2_EXT),
          new FloatEncoding(FloatType.F4E2M1FN, FPEncoding.FLOAT4_E2M1_EXT),
          new FloatEncoding(FloatType.F8E8M0FNU, FPEncoding.FLOAT8_UNSIGNED_E8M0_EXT));

  /** Returns the encoding of a type, if it needs one. */
  public static Optional<FloatEncoding> of(FloatType type) {
    return ALL.stream().filter(each -> each.type() == type).findFirst();
  }
}
