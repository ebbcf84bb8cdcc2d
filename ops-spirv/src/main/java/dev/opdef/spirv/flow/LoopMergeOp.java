package dev.opdef.spirv.flow;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.spirv.internal.syntax.ControlText;

/** Makes its block the header of a loop that {@code spirv.mlir.loop} cannot hold. */
@Op(name = "LoopMerge")
@BytecodeLayout({})
@Format(
    value =
        """
        $merge_label `,` $continue_label `` custom<LoopControl>($loop_control, $loop_parameters)
        attr-dict""",
    custom = ControlText.class)
@Example(
    value =
        """
      spirv.func @double(%from: i32, %to: i32) -> i32 "None" {
        spirv.Branch ^loop(%from : i32)
      ^loop(%x: i32):
        spirv.Label "loop"
        %twice = spirv.IAdd %x, %x : i32
        %again = spirv.SLessThan %twice, %to : i32
        spirv.LoopMerge "end", "loop" control(DontUnroll)
        spirv.BranchConditional %again, ^loop(%twice : i32), ^end
      ^end:
        spirv.Label "end"
        spirv.ReturnValue %twice : i32
      }""",
    given = {"3", "20"},
    gives = "24")
public interface LoopMergeOp extends LoopHeader, FlatMergeOp {
  /** The name of the {@code spirv.Label} at which {@code continue} goes on. */
  @Attr
  String continueLabel();

  @Evaluate
  static void pass() {}
}
