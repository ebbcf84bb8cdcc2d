package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.kernel.Ints;
import dev.opdef.tosa.internal.kernel.UndefinedCases;

/** Shifts each element left, filling with zeros. */
@Op(name = "logical_left_shift")
@LowersTo(dev.opdef.tosa.spirv.LogicalLeftShiftOp.class)
@Neutral("0")
@Supports(
    type = {I8, I16, I32},
    profiles = {PRO_INT, PRO_FP})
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
        %y = tosa.logical_left_shift %a, %b : (tensor<2x2xi8>, tensor<1x2xi8>)
            -> tensor<2x2xi8>""",
    given = {"[[1, 3], [2, -5]]", "[[7, 1]]"},
    gives = "[[-128, 6], [0, -10]]")
public interface LogicalLeftShiftOp extends UniformBinaryOp {
  /** Returns the shifted integer. */
  @Evaluate
  static long shift(long a, long b, @Of("output") int width) {
    return a << Ints.distance(b, width);
  }
}
