package dev.opdef.standard.tensor;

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
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.TensorType;
import java.util.Optional;

/** Gives the number of dimensions of a tensor. */
@Op(name = "rank")
@Pure
@Format("$tensor attr-dict `:` type($tensor)")
@Example(
    value = "%n = tensor.rank %x : tensor<*xf32>",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "2")
public interface RankOp extends Operation {
  /** The tensor to measure, whose type need not have a rank. */
  @Operand
  Value<TensorType> tensor();

  /** The number of its dimensions. */
  @Result(hint = "rank")
  Value<IndexType> result();

  @Evaluate
  static long measure(Tensor tensor) {
    return tensor.rank();
  }

  /** A rank that the type states is a constant. */
  @Rewrite
  @Example(
      value = "%n = tensor.rank %x : tensor<2x?xf32>",
      becomes = "%n = arith.constant 2 : index")
  default Optional<Value<?>> ofRanked(Rewriter rewriter) {
    return tensor().type().hasRank()
        ? rewriter.constant(IndexType.INDEX, tensor().type().rank())
        : Optional.empty();
  }
}
