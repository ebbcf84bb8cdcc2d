package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.rewrite.When;
import dev.opdef.ir.Value;
import dev.opdef.ir.rewrite.Rewriter;
import java.util.Optional;

/** An op that gives what a division of integers leaves over. */
public interface RemainderOp extends DivisionOp {
  /** Dividing by one leaves nothing. */
  @Rewrite
  @When(at = "rhs", is = "1")
  @Example(
      value =
          """
          %one = arith.constant 1 : i8
          %r = arith.remsi %a, %one : i8""",
      becomes = "%r = arith.constant 0 : i8")
  default Optional<Value<?>> byOne(Rewriter rewriter) {
    return rewriter.constant(result().type(), 0);
  }
}
