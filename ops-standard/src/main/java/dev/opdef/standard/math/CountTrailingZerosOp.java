package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Unsigned;

/** Counts the zeros below the lowest set bit. Zero gives the width of its type. */
@Op(name = "cttz")
@Describe(member = "operand", as = "The bits to look at.")
@Describe(member = "result", as = "The number of those zeros.")
@Example(value = "%r = math.cttz %a : vector<3xi8>", given = "[12, -1, 0]", gives = "[2, 0, 8]")
public interface CountTrailingZerosOp extends IntegerUnaryOp {
  @Evaluate
  static long count(@Unsigned long x, @Of("result") int width) {
    return Math.min(Long.numberOfTrailingZeros(x), width);
  }
}
