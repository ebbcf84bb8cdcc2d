package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.standard.arith.FastMathOp;
import dev.opdef.standard.arith.FloatLike;
import dev.opdef.standard.arith.UnaryOp;

/** The sine and the cosine of one angle. */
@Op(name = "sincos")
@Group("Angles")
@AllTypesMatch({"operand", "sin", "cos"})
@Where(is = FloatLike.class)
@Format("$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)")
@Describe(member = "operand", as = "The angle, in radians.")
@Example(
    value = "%sin, %cos = math.sincos %a : f32",
    given = "1",
    gives = {"0.8415", "0.5403"})
public interface SincosOp extends UnaryOp, FastMathOp {
  /** The sine. */
  @Result(hint = "sin")
  Value<?> sin();

  /** The cosine. */
  @Result(hint = "cos")
  Value<?> cos();

  @Evaluate(result = "sin")
  static double sine(double x) {
    return SinOp.sin(x);
  }

  @Evaluate(result = "cos")
  static double cosine(double x) {
    return CosOp.cos(x);
  }
}
