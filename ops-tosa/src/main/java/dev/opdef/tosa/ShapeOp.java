package dev.opdef.tosa;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.kernel.Conditions;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.Arrays;
import java.util.function.Function;

/** An op that computes a shape, which a compiler can work out before the model runs. */
@Group("Shape operators")
@Pure
public interface ShapeOp extends TosaOp {
  /** The shape that the op computes. */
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

  /** Where the operands' numbers are known, the result is defined, and fits in 64 bits. */
  @Override
  default void checkErrorConditions(Diagnostics out) {
    ShapeValues.evaluate(this, out);
  }

  /** Works out the numbers as a compiler does, from those that the operands have in this run. */
  @Evaluate
  default Tensor computeShape(Evaluation run) {
    long[] numbers =
        Conditions.apply(
            out -> evaluate(operand -> ((Tensor) run.valueOf(operand)).toLongArray(), out));
    if (!Arrays.stream(numbers).allMatch(Sizes::known)) {
      throw Refusal.noMeaning("it does not tell the numbers of its result");
    }
    return Tensor.ofLongs(IndexType.INDEX, Shape.of(numbers.length), numbers);
  }
}
