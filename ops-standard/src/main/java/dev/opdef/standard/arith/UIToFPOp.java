package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.type.FloatType;

/** Converts an unsigned integer to a float. */
@Op(name = "uitofp")
@Example(
    value = "%r = arith.uitofp %a : tensor<4xi8> to tensor<4xf16>",
    given = "[0, 1, 127, -1]",
    gives = "[0, 1, 127, 255]")
public interface UIToFPOp extends IntegerToFloatOp {
  @Evaluate
  static double convert(@Unsigned long in, @Of("out") FloatType type) {
    return Scalars.unsignedToFloat(in, type);
  }
}
