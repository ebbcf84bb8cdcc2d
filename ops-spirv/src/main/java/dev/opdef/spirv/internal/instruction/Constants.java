package dev.opdef.spirv.internal.instruction;

import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.constant.ConstantOp;
import dev.opdef.spirv.constant.NullAttribute;
import java.util.OptionalLong;

/** Looks at operands that must be constants. */
public final class Constants {
  private Constants() {}

  /** Returns the integer that a value is known to be. */
  public static OptionalLong integerOf(Value<?> value) {
    Attribute constant = value.definingOp(ConstantOp.class).map(ConstantOp::value).orElse(null);
    if (constant instanceof IntegerAttribute integer && integer.fitsLong()) {
      return OptionalLong.of(integer.longValue());
    }
    return constant instanceof NullAttribute ? OptionalLong.of(0) : OptionalLong.empty();
  }

  /** Checks that a value is a constant, and a power of two unless it is to be specialized. */
  public static void requireClusterSize(Value<?> size, Diagnostics out) {
    out.require(
        size.definingOp(GlobalValueOp.class).isPresent(),
        "cluster size operand must come from a constant op");
    long value = integerOf(size).orElse(1);
    out.require(
        value > 0 && Long.bitCount(value) == 1,
        "cluster size operand must be a power of two, but is %s",
        value);
  }
}
