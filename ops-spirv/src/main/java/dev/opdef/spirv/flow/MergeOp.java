package dev.opdef.spirv.flow;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.type.Type;
import java.util.List;

/** Leaves a selection or a loop, and gives its results. */
@Op(name = "mlir.merge")
@HasParent({SelectionOp.class, LoopOp.class})
@Pure
@Terminator
@Format("attr-dict ($values^ `:` type($values))?")
@Anchor("StructuredControlFlow")
@Example(
    """
    spirv.func @leave(%done: i1) "None" {
      spirv.mlir.selection {
        spirv.BranchConditional %done, ^then, ^merge
      ^then:
        spirv.Return
      ^merge:
        spirv.mlir.merge
      }
      spirv.Return
    }""")
@Example(
    value =
        """
      spirv.func @pick(%first: i1, %x: i32, %y: i32) -> i32 "None" {
        %picked = spirv.mlir.selection -> i32 {
          spirv.BranchConditional %first, ^then, ^merge
        ^then:
          spirv.ReturnValue %x : i32
        ^merge:
          spirv.mlir.merge %y : i32
        }
        spirv.ReturnValue %picked : i32
      }""",
    given = {"false", "1", "2"},
    gives = "2")
public interface MergeOp extends FlowOp {
  /** What becomes the results of the selection or loop. */
  @Operand
  List<Value<Type>> values();

  @Evaluate
  static Flow leave(List<Datum> values) {
    return Flow.exit(values);
  }
}
