package dev.opdef.spirv.flow;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Block;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.spirv.internal.syntax.ControlText;
import java.util.List;

/**
 * A loop. The first block only enters the second, which is the header. The one before the last is
 * where {@code continue} goes, and alone branches back to the header.
 */
@Op(name = "mlir.loop")
@BytecodeLayout({"loop_control"})
@Format(
    value =
        """
        `` custom<LoopControl>($loop_control, $loop_parameters) (`->` type($outputs)^)?
        attr-dict-with-keyword $body""",
    custom = ControlText.class)
@Anchor("OpLoopMerge")
@Example(
    caption = "With a hint and its number, and a result.",
    value =
        """
        spirv.func @count(%from: i32, %step: i32, %to: i32) -> i32 "None" {
          %last = spirv.mlir.loop control(MaxIterations, 8) -> i32 {
            spirv.Branch ^header(%from : i32)
          ^header(%i: i32):
            %more = spirv.SLessThan %i, %to : i32
            spirv.BranchConditional %more, ^continue, ^merge
          ^continue:
            %next = spirv.IAdd %i, %step : i32
            spirv.Branch ^header(%next : i32)
          ^merge:
            spirv.mlir.merge %i : i32
          }
          spirv.ReturnValue %last : i32
        }""",
    given = {"1", "3", "8"},
    gives = "10")
@Example(
    caption = "Without hints or results.",
    value =
        """
        spirv.func @spin(%again: i1) "None" {
          spirv.mlir.loop {
            spirv.Branch ^header
          ^header:
            spirv.BranchConditional %again, ^continue, ^merge
          ^continue:
            spirv.Branch ^header
          ^merge:
            spirv.mlir.merge
          }
          spirv.Return
        }""")
public interface LoopOp extends LoopHeader, ConstructOp {
  /**
   * A body that is not empty has at least four blocks: the entry, the header, any others, the
   * continue block and the merge block.
   *
   * <p>The entry block holds only a {@code spirv.Branch} to the header. The continue block branches
   * back to the header, and no other block does.
   */
  @Verify(afterRegions = true)
  default void hasOneBackEdge(Diagnostics out) {
    List<Block> blocks = body().blocks();
    if (blocks.isEmpty()) {
      return;
    }
    out.require(blocks.size() >= 4, "must have an entry, a header, a continue and a merge block");
    Block header = blocks.get(1);
    out.require(
        blocks.get(0).size() == 1
            && blocks.get(0).lastOp().orElse(null) instanceof BranchOp enter
            && enter.target().equals(header),
        "entry block must only have one 'spirv.Branch' op to the second block");
    int continueIndex = blocks.size() - 2;
    out.require(
        blocks.get(continueIndex).successors().contains(header),
        "second to last block must be the loop continue block that branches to the loop header block");
    for (Block block : blocks.subList(1, continueIndex)) {
      out.require(
          !block.successors().contains(header),
          "can only have the entry and loop continue block branching to the loop header block");
    }
  }

  @Evaluate
  default List<Datum> runBlocks(Evaluation run) {
    return run.run(body(), List.of());
  }
}
