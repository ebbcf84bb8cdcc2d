package dev.opdef.spirv.flow;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.spirv.internal.syntax.ControlText;
import java.util.List;

/** An {@code if} or a {@code switch}. The first block ends in the branch that chooses. */
@Op(name = "mlir.selection")
@Format(
    value =
        """
        `` custom<SelectionControl>($selection_control) (`->` type($outputs)^)?
        attr-dict-with-keyword $body""",
    custom = ControlText.class)
@Example(
    value =
        """
    spirv.func @pick(%first: i1, %x: f32, %y: f32) -> f32 "None" {
      %picked = spirv.mlir.selection control(Flatten) -> f32 {
        spirv.BranchConditional %first, ^then, ^merge(%y : f32)
      ^then:
        spirv.Branch ^merge(%x : f32)
      ^merge(%value: f32):
        spirv.mlir.merge %value : f32
      }
      spirv.ReturnValue %picked : f32
    }""",
    given = {"false", "0.5", "1.5"},
    gives = "1.5")
public interface SelectionOp extends SelectionHeader, ConstructOp {
  @Evaluate
  default List<Datum> runBlocks(Evaluation run) {
    return run.run(body(), List.of());
  }
}
