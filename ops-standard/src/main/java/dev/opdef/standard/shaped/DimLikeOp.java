package dev.opdef.standard.shaped;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.dsl.trait.NoMemoryEffect;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.rule.ConditionallySpeculatable;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import java.util.Optional;

/** An op that asks for the size of one dimension. */
@NoMemoryEffect
@Format("attr-dict $source `,` $index `:` type($source)")
@UndefinedIf("`source` has no such dimension")
public interface DimLikeOp extends Operation, ConditionallySpeculatable {
  /** What is measured. */
  @Operand
  Value<? extends ShapedType> source();

  /** The dimension, counted from 0. */
  @Operand
  Value<IndexType> index();

  /** The number of elements along it. */
  @Result(hint = "dim")
  Value<IndexType> result();

  /** The op may run ahead of time only if the dimension is known to exist. */
  @Override
  default boolean isSpeculatable() {
    ShapedType type = source().type();
    Optional<Attribute> constant =
        index()
            .definingOp()
            .filter(op -> op.has(ConstantLike.class))
            .flatMap(op -> op.attribute("value"));
    return type.hasRank()
        && constant.orElse(null) instanceof IntegerAttribute dimension
        && dimension.longValue() >= 0
        && dimension.longValue() < type.rank();
  }

  /** A size that the type states is a constant. */
  @Rewrite
  @Example(
      value =
          """
            %i = arith.constant 1 : index
            %n = tensor.dim %x, %i : tensor<?x3xf32>""",
      becomes = "%n = arith.constant 3 : index")
  default Optional<Value<?>> ofStaticSize(@From("index") long dimension, Rewriter rewriter) {
    if (!isSpeculatable()) {
      return Optional.empty();
    }
    long size = source().type().dim((int) dimension);
    return size == Shape.DYNAMIC ? Optional.empty() : rewriter.constant(IndexType.INDEX, size);
  }
}
