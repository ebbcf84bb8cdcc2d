package dev.opdef.tosa;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.function.Function;

/** An op that computes a shape, which a compiler can work out before the model runs. */
@Group("Shape operators")
@Pure
public interface ShapeOp extends TosaOp {
  /** The result. */
  @Result
  Value<ShapeType> output();

  /**
   * Returns the numbers of the result, with {@link Shape#DYNAMIC} for each that is not known.
   *
   * @param operands gives the numbers of a shape operand in the same way
   */
  default long[] evaluate(Function<Value<ShapeType>, long[]> operands, Diagnostics out) {
    return Sizes.unknown(output().type().rank());
  }

  @Override
  default void checkErrorConditions(Diagnostics out) {
    ShapeValues.evaluate(this, out);
  }
}
