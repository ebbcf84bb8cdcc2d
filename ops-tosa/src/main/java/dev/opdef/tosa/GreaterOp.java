package dev.opdef.tosa;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.WithItself;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.kernel.Ints;

/**
 * Is true where the left operand is greater than the right.
 *
 * <p>A comparison with a NaN is false, and -0.0 equals 0.0.
 */
@Op(name = "greater")
@LowersTo(dev.opdef.tosa.spirv.GreaterOp.class)
@WithItself("false")
@Example(
    value = "%y = tosa.greater %a, %b : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<2x2xi1>",
    given = {"[[1.0, nan], [2.0, -0.0]]", "[[1.0, 0.0]]"},
    gives = "[[false, false], [true, false]]")
@Example(
    value = "%y = tosa.greater %a, %b : (tensor<3xi32>, tensor<1xi32>) -> tensor<3xi1>",
    given = {"[-3, 2, 7]", "[2]"},
    gives = "[false, false, true]")
public interface GreaterOp extends ComparisonOp {
  /** Compares integers. */
  @Evaluate
  static boolean greater(long a, long b, @Of("input1") Type type) {
    return Ints.compare(a, b, type) > 0;
  }

  /** The two zeros are equal. */
  @Evaluate
  static boolean greater(double a, double b) {
    return a > b;
  }
}
