package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.tosa.dsl.Gated;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.kernel.Ints;
import dev.opdef.tosa.internal.kernel.UndefinedCases;

/** Shifts each element right, filling with its sign bit. */
@Op(name = "arithmetic_right_shift")
@LowersTo(dev.opdef.tosa.spirv.ArithmeticRightShiftOp.class)
@Neutral("0")
@Gated(attribute = "round", is = "true", profiles = PRO_INT)
@Supports(
    type = {I8, I16, I32},
    profiles = PRO_INT)
@SupportsInt64
@Describe(member = "input1", as = "The integers to shift.")
@Describe(member = "input2", as = "The distances in bits, from 0 to the width of the type - 1.")
@Describe(
    member = "output",
    as = "The shifted integers, in the shape to which the inputs broadcast.")
@UndefinedIf(UndefinedCases.DISTANCE)
@Example(
    value =
        """
        %y = tosa.arithmetic_right_shift %a, %b {round = true}
            : (tensor<2x2xi16>, tensor<1x2xi16>) -> tensor<2x2xi16>""",
    given = {"[[5, -5], [4, -7]]", "[[1, 2]]"},
    gives = "[[3, -1], [2, -2]]")
public interface ArithmeticRightShiftOp extends UniformBinaryOp {
  /** Whether to add the last bit that is shifted out, which rounds to the nearest, halves up. */
  @Attr
  boolean round();

  /** Returns the shifted integer. */
  @Evaluate
  static long shift(long a, long b, @Of("round") boolean round, @Of("output") int width) {
    int distance = Ints.distance(b, width);
    long value = Scalars.signed(a, width);
    long lastOut = round && distance > 0 ? (value >> (distance - 1)) & 1 : 0;
    return (value >> distance) + lastOut;
  }
}
