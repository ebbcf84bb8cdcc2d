package dev.opdef.spirv.flow;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.KeepsBlocks;
import dev.opdef.dsl.trait.NoRegionArguments;
import dev.opdef.dsl.trait.RecursiveEffects;
import dev.opdef.ir.Block;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import java.util.List;

/** A structured construct: blocks that are entered at the first, and left at the last. */
@RecursiveEffects
@NoRegionArguments
@KeepsBlocks
public interface ConstructOp extends FlowOp {
  /** The blocks. The last is the merge block, and holds just a {@code spirv.mlir.merge}. */
  @Body
  Region body();

  /** The values that are made inside and used afterwards. */
  @Result
  List<Value<Type>> outputs();

  /** Returns the last op of a body that is not empty. */
  default MergeOp merge() {
    List<Block> blocks = body().blocks();
    return (MergeOp) blocks.get(blocks.size() - 1).lastOp().orElseThrow();
  }

  /**
   * A body that is not empty has at least two blocks. The last holds only a {@code
   * spirv.mlir.merge}, perhaps after a {@code spirv.Label}, and no other block ends in one.
   *
   * <p>The results have the types of that op's operands. An empty body gives none.
   */
  @Verify(afterRegions = true)
  default void mergesAtTheEnd(Diagnostics out) {
    List<Block> blocks = body().blocks();
    if (blocks.isEmpty()) {
      out.require(resultCount() == 0, "has results, but no block to give them");
      return;
    }
    out.require(blocks.size() > 1, "must have a header block before its merge block");
    Block last = blocks.get(blocks.size() - 1);
    int labels = last.firstOp().orElse(null) instanceof LabelOp ? 1 : 0;
    out.require(
        last.size() == labels + 1 && last.lastOp().orElse(null) instanceof MergeOp,
        "last block must be the merge block with only one 'spirv.mlir.merge' op");
    for (Block block : blocks.subList(0, blocks.size() - 1)) {
      out.require(
          !(block.lastOp().orElse(null) instanceof MergeOp),
          "should not have 'spirv.mlir.merge' op outside the merge block");
    }
    List<Type> given = Values.typesOf(merge().values());
    List<Type> declared = Values.typesOf(outputs());
    out.require(given.equals(declared), "has the results %s, but merges %s", declared, given);
  }
}
