package dev.opdef.standard.scf;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import java.util.List;

/** Ends a region of a {@code scf.reduce} with the combination of its two arguments. */
@Op(name = "reduce.return")
@Group("Parallel loops")
@Pure
@Terminator
@HasParent(ReduceOp.class)
@Format("$result attr-dict `:` type($result)")
@Anchor("scfreducereturn-scfreducereturnop")
@Example(
    value =
        """
    %sum = scf.parallel (%i) = (%from) to (%to) step (%by) init (%zero) -> f32 {
      scf.reduce(%x : f32) {
      ^bb0(%a: f32, %b: f32):
        %both = arith.addf %a, %b : f32
        scf.reduce.return %both : f32
      }
    }""",
    given = {"0", "2", "1", "0", "4"},
    gives = "8")
public interface ReduceReturnOp extends Operation {
  /** What the region's two arguments give together. */
  @Operand(name = "result")
  Value<?> value();

  @Evaluate
  static Flow exit(Datum value) {
    return Flow.exit(List.of(value));
  }
}
