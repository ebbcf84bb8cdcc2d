package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.type.FloatType;

/** Multiplies two floats and adds a third, and rounds only once. */
@Op(name = "fma")
@Format("$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
@Describe(member = "result", as = "`a * b + c`, rounded once.")
@Example(
    value = "%r = math.fma %a, %b, %c : f32",
    given = {"2", "3", "0.5"},
    gives = "6.5")
public interface FmaOp extends FloatTernaryOp {
  /** The first factor. */
  @Operand
  Value<?> a();

  /** The second factor. */
  @Operand
  Value<?> b();

  /** What is added to the product. */
  @Operand
  Value<?> c();

  @Evaluate
  static double fma(double a, double b, double c, @Of("result") FloatType type) {
    return Scalars.fma(a, b, c, type);
  }
}
