package dev.opdef.standard.tensor;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.EntryArguments;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Tensors.RankedTensor;
import java.util.Collections;
import java.util.List;

/** An op whose region takes the position of an element of the result, and yields that element. */
@ImplicitTerminator(YieldOp.class)
public interface ElementGeneratingOp extends Operation {
  /** Computes the element at the position that its arguments give. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region body();

  /** The tensor of the elements that the body yields. */
  @Result
  @RankedTensor
  Value<TensorType> result();

  /** The body takes an index for each dimension. */
  @EntryArguments("body")
  default List<Type> positionTypes() {
    return Collections.nCopies(result().type().rank(), IndexType.INDEX);
  }

  /**
   * The body takes an {@code index} for each dimension of the result, and ends in a {@code
   * tensor.yield} of its element type.
   */
  @Verify(afterRegions = true)
  default void yieldsElements(Diagnostics out) {
    TensorType type = result().type();
    Block block = body().entry();
    out.require(
        block.argumentTypes().equals(positionTypes()),
        "needs a body with one argument of type index for each dimension of '%s', but has %s",
        type,
        block.argumentTypes());
    Type yielded = block.lastOp().orElseThrow().operand(0).type();
    out.require(
        yielded.equals(type.elementType()), "yields '%s' as an element of '%s'", yielded, type);
  }
}
