package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.FloatType;
import dev.opdef.standard.internal.arith.Casts;
import dev.opdef.standard.internal.arith.Narrowing;
import java.util.Optional;

/** Rounds a float to a type with fewer bits. */
@Op(name = "truncf")
@Format(
    """
    $in ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `to`
    type($out)""")
@Describe(member = "out", as = "The number, rounded to the narrower type.")
@Example(value = "%r = arith.truncf %a : f32 to bf16", given = "259", gives = "260")
@Example(value = "%r = arith.truncf %a toward_zero : f32 to bf16", given = "259", gives = "258")
public interface TruncFOp extends RoundingOp {
  @Evaluate
  static double narrow(
      double in, @Of("roundingmode") Optional<RoundingMode> mode, @Of("out") FloatType type) {
    return Narrowing.round(in, mode, type);
  }

  /** A float comes back unchanged from 32 bits or more. Fewer may lack its range. */
  @Rewrite
  @Example(
      value =
          """
            %w = arith.extf %a : f16 to f32
            %r = arith.truncf %w : f32 to f16""",
      becomes = "%a")
  default Optional<Value<?>> ofWidened(@From("in") ExtFOp inner) {
    return inner.in().type().equals(out().type()) && Casts.widthOf(in()) >= Float.SIZE
        ? Optional.of(inner.in())
        : Optional.empty();
  }
}
