package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.arith.Rebuilt;
import java.util.List;
import java.util.Optional;

/** An op on two integers whose chains give the same result in any order. */
@Commutative
public interface AssociativeOp extends IntegerBinaryOp {
  /** Two constants in a chain become one. Promises about overflow are dropped. */
  @Rewrite
  @Example(
      value =
          """
          %two = arith.constant 2 : i8
          %three = arith.constant 3 : i8
          %p = arith.muli %x, %two : i8
          %r = arith.muli %p, %three overflow<nsw> : i8""",
      becomes =
          """
          %six = arith.constant 6 : i8
          %r = arith.muli %x, %six : i8""")
  default Optional<Operation> gatherConstants(
      @From("lhs") AssociativeOp inner,
      @From("lhs.rhs") Tensor first,
      @From("rhs") Tensor second,
      Rewriter rewriter) {
    if (inner.definition() != definition() || !first.isSplat() || !second.isSplat()) {
      return Optional.empty();
    }
    Type type = result().type();
    Builder builder = rewriter.builder();
    Operation ofConstants = Rebuilt.plain(this, type, List.of(inner.rhs(), rhs()), builder);
    Datum both = Evaluator.create().evaluate(ofConstants, List.of(first, second)).get(0);
    return rewriter
        .constant(type, both)
        .map(constant -> Rebuilt.plain(this, type, List.of(inner.lhs(), constant), builder));
  }
}
