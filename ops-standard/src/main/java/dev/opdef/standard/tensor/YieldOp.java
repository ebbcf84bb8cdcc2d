package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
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

/** Ends the region of {@code tensor.generate} or {@code tensor.pad} with the element computed. */
@Op(name = "yield")
@Pure
@Terminator
@HasParent({GenerateOp.class, PadOp.class})
@Format("$value attr-dict `:` type($value)")
@Example(
    value =
        """
    %ones = tensor.generate {
    ^bb0(%i: index):
      tensor.yield %one : f32
    } : tensor<4xf32>""",
    given = "1",
    gives = "[1, 1, 1, 1]")
public interface YieldOp extends Operation {
  /** The element at the position that the region was given. */
  @Operand
  Value<?> value();

  @Evaluate
  static Flow exit(Datum element) {
    return Flow.exit(List.of(element));
  }
}
