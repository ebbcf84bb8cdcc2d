package dev.opdef.language.upstream;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.Ranked;
import dev.opdef.dsl.constraint.TensorOf;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.RecursiveEffects;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.ElementTypeOf;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import java.util.Collections;
import java.util.List;

/** Ops of MLIR's {@code tensor} dialect. */
@Dialect(name = "tensor")
public interface Tensor {
  /** A tensor whose rank is known. */
  @Constraint("ranked tensor of any type values")
  @TensorOf
  @Ranked
  @interface RankedTensor {}

  /** Reads an element of a tensor. */
  @Op(name = "extract")
  @Pure
  @TypesMatchWith(
      summary = "result type matches element type of tensor",
      from = "tensor",
      to = "result",
      by = ElementTypeOf.class)
  @Format("$tensor `[` $indices `]` attr-dict `:` type($tensor)")
  interface ExtractOp extends Operation {
    /** The tensor. */
    @Operand
    @RankedTensor
    Value<TensorType> tensor();

    /** The element's position. */
    @Operand
    List<Value<IndexType>> indices();

    /** The element. */
    @Result(hint = "extracted")
    Value<?> result();

    @Verify
    default void namesOneElement(Diagnostics out) {
      Shapes.requireOneIndexEach(tensor().type(), indices(), out);
    }
  }

  /** Makes a tensor by running a region for each element. */
  @Op(name = "generate")
  @RecursiveEffects
  @ImplicitTerminator(YieldOp.class)
  @Format("$dynamic_extents $body attr-dict `:` type($result)")
  interface GenerateOp extends Operation {
    /** The sizes that the type leaves open. */
    @Operand
    List<Value<IndexType>> dynamicExtents();

    /** The tensor. */
    @Result(hint = "generated")
    @RankedTensor
    Value<TensorType> result();

    /** Computes the element at a position. */
    @Body(minBlocks = 1, maxBlocks = 1)
    Region body();

    @Verify
    default void fillsInTheType(Diagnostics out) {
      Shapes.requireOneSizeForEachUnknown(result().type(), dynamicExtents(), out);
    }

    @Verify(afterRegions = true)
    default void mapsPositionsToElements(Diagnostics out) {
      TensorType type = result().type();
      Block block = body().entry();
      out.require(
          block.argumentTypes().equals(Collections.nCopies(type.rank(), IndexType.INDEX)),
          "needs one body argument of type index for each dimension");
      Type yielded = block.operations(YieldOp.class).get(0).value().type();
      out.require(
          yielded.equals(type.elementType()),
          "yields %s in place of %s",
          yielded,
          type.elementType());
    }
  }

  /** Hands an element to the op around it. */
  @Op(name = "yield")
  @Pure
  @Terminator
  @HasParent(GenerateOp.class)
  @Format("$value attr-dict `:` type($value)")
  interface YieldOp extends Operation {
    /** The element. */
    @Operand
    Value<?> value();
  }
}
