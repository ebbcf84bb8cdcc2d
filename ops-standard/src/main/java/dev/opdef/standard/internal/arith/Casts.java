package dev.opdef.standard.internal.arith;

import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.arith.CastOp;

/** What the verifiers of casts share. */
public final class Casts {
  private Casts() {}

  /** Returns the type of a scalar, or of a container's elements. */
  public static Type elementOf(Value<?> value) {
    return ShapedType.elementTypeOrSelf(value.type());
  }

  /** Returns the bits in each element of a value that consists of integers or floats. */
  public static int widthOf(Value<?> value) {
    Type element = elementOf(value);
    return element instanceof FloatType real ? real.width() : ((IntegerType) element).width();
  }

  /** Returns whether two types differ in nothing that a cast must keep. */
  public static boolean haveOneShape(Type from, Type to) {
    if (from instanceof TensorType one && to instanceof TensorType other) {
      return one.hasRank() && one.withElementType(other.elementType()).equals(other);
    }
    if (from instanceof ShapedType one && to instanceof ShapedType other) {
      return one.hasRank() && other.hasRank() && one.shape().isCompatibleWith(other.shape());
    }
    return !(from instanceof ShapedType) && !(to instanceof ShapedType);
  }

  /**
   * Reports that a cast cannot go between its types, and the rule that says so, unless it holds.
   */
  public static void require(boolean holds, CastOp op, String rule, Diagnostics out) {
    if (!holds) {
      throw out.error(
          String.format(
              "operand type '%s' and result type '%s' are cast incompatible: %s",
              op.in().type(), op.out().type(), rule));
    }
  }
}
