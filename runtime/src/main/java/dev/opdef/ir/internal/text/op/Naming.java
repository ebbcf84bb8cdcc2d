package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Value;
import dev.opdef.ir.internal.text.print.ByteSink;
import java.util.List;

/** Gives values and blocks the names that they are written with. */
interface Naming {
  /** Writes the names that an op defines. */
  void printResults(ByteSink out, AbstractOperation op);

  void printValue(ByteSink out, Value<?> value);

  void printBlock(ByteSink out, Block block);

  /** Returns the blocks that the comment on a label names, once for each edge. */
  List<Block> predecessorsOf(Block block);
}
