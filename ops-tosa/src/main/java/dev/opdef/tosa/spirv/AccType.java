package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import java.util.Arrays;
import java.util.Optional;

/** The type in which a sum is kept. */
@EnumDef(name = "tosa_ext_acc_type")
@Anchor("enum-acc_type_t")
public enum AccType {
  /** A 32-bit integer. */
  @Case(1)
  INT32,

  /** A 16-bit float. */
  @Case(2)
  FP16,

  /** A 32-bit float. */
  @Case(3)
  FP32,

  /** A 48-bit integer. */
  @Case(4)
  INT48;

  /** Returns the case that stands for a type, if there is one. */
  public static Optional<AccType> of(Type type) {
    return Arrays.stream(values()).filter(each -> each.type().equals(type)).findFirst();
  }

  Type type() {
    return switch (this) {
      case INT32 -> IntegerType.I32;
      case FP16 -> FloatType.F16;
      case FP32 -> FloatType.F32;
      case INT48 -> IntegerType.I48;
    };
  }
}
