package dev.opdef.spirv.type;

import dev.opdef.dsl.constraint.BF16;
import dev.opdef.dsl.constraint.F16;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.F4E2M1FN;
import dev.opdef.dsl.constraint.F64;
import dev.opdef.dsl.constraint.F6E2M3FN;
import dev.opdef.dsl.constraint.F6E3M2FN;
import dev.opdef.dsl.constraint.F8E4M3FN;
import dev.opdef.dsl.constraint.F8E5M2;
import dev.opdef.dsl.constraint.F8E8M0FNU;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;

/** A type of the {@code spirv} dialect. */
public interface SpirvType extends Type {
  /** Returns whether SPIR-V has a type: one of this dialect, a scalar or a vector of scalars. */
  static boolean accepts(Type type) {
    if (type instanceof VectorType vector) {
      return vector.rank() == 1
          && !vector.isScalable()
          && vector.dim(0) >= 2
          && isScalar(vector.elementType());
    }
    return isScalar(type) || type instanceof SpirvType;
  }

  /** Returns whether a type is a boolean, or an integer or float that SPIR-V has. */
  static boolean isScalar(Type type) {
    if (type instanceof IntegerType integer) {
      return switch (integer.width()) {
        case 1, 8, 16, 32, 64 -> true;
        default -> false;
      };
    }
    return type instanceof FloatType real
        && switch (real) {
          case F16, BF16, F32, F64, F8E4M3FN, F8E5M2 -> true;
          case F6E2M3FN, F6E3M2FN, F4E2M1FN, F8E8M0FNU -> true;
          default -> false;
        };
  }
}
