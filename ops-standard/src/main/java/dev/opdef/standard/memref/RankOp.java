package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.standard.internal.shaped.MemRefs.AnyMemRef;
import java.util.Optional;

/** Gives the number of dimensions of a buffer. */
@Op(name = "rank")
@Pure
@Format("$memref attr-dict `:` type($memref)")
@Example(
    value = "%n = memref.rank %m : memref<*xf32>",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "2")
public interface RankOp extends Operation {
  /** The buffer to measure, whose type need not have a rank. */
  @Operand
  @AnyMemRef
  Value<MemRefType> memref();

  /** The number of its dimensions. */
  @Result
  Value<IndexType> result();

  @Evaluate
  static long measure(MemRef buffer) {
    return buffer.shape().rank();
  }

  /** A rank that the type states is a constant. */
  @Rewrite
  @Example(
      value = "%n = memref.rank %x : memref<2x?xf32>",
      becomes = "%n = arith.constant 2 : index")
  default Optional<Value<?>> ofRanked(Rewriter rewriter) {
    return memref().type().hasRank()
        ? rewriter.constant(IndexType.INDEX, memref().type().rank())
        : Optional.empty();
  }
}
