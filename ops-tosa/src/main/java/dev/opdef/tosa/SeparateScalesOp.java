package dev.opdef.tosa;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Obeys;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.tosa.internal.shape.BlockShapes;

/** An op on data in blocks, whose scales stand in a tensor of their own. */
@Obeys(BlockShapes.BLOCKS)
public interface SeparateScalesOp extends TosaOp {
  /** How many elements along the last dimension share a scale. */
  @Attr
  BlockSize blockSize();

  /** Returns the number of elements in a block, which must be more than one. */
  default int elementsInBlock(Diagnostics out) {
    out.require(
        blockSize() != BlockSize.BLOCK_SIZE_1,
        "needs block_size BLOCK_SIZE_32 for data with scales, but got BLOCK_SIZE_1");
    return blockSize().elements();
  }
}
