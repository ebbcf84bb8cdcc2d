package dev.opdef.spirv.flow;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.spirv.internal.syntax.ControlText;

/** Makes its block the header of a loop that {@code spirv.mlir.loop} cannot hold. */
@Op(name = "LoopMerge")
@Format(
    value =
        """
        $merge_label `,` $continue_label `` custom<LoopControl>($loop_control, $loop_parameters)
        attr-dict""",
    custom = ControlText.class)
@Example(
    """
    spirv.func @spin(%again: i1) "None" {
      spirv.Branch ^loop
    ^loop:
      spirv.Label "loop"
      spirv.LoopMerge "end", "loop" control(DontUnroll)
      spirv.BranchConditional %again, ^loop, ^end
    ^end:
      spirv.Label "end"
      spirv.Return
    }""")
public interface LoopMergeOp extends LoopHeader, FlatMergeOp {
  /** The name of the {@code spirv.Label} at which {@code continue} goes on. */
  @Attr
  String continueLabel();
}
