package dev.opdef.tosa;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.WithItself;
import dev.opdef.dsl.trait.Commutative;

/**
 * Is true where the operands are equal.
 *
 * <p>A comparison with a NaN is false, and -0.0 equals 0.0.
 */
@Op(name = "equal")
@LowersTo(dev.opdef.tosa.spirv.EqualOp.class)
@WithItself("true")
@Commutative
@Example(
    value = "%y = tosa.equal %a, %b : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<2x2xi1>",
    given = {"[[1.0, nan], [2.0, -0.0]]", "[[1.0, 0.0]]"},
    gives = "[[true, false], [false, true]]")
@Example(
    value = "%y = tosa.equal %a, %b : (tensor<3xi32>, tensor<1xi32>) -> tensor<3xi1>",
    given = {"[-3, 2, 7]", "[2]"},
    gives = "[false, true, false]")
public interface EqualOp extends ComparisonOp {
  /** Compares integers. */
  @Evaluate
  static boolean equal(long a, long b) {
    return a == b;
  }

  /** The two zeros are equal. */
  @Evaluate
  static boolean equal(double a, double b) {
    return a == b;
  }
}
