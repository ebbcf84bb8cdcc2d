package dev.opdef.standard.shaped;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.dsl.trait.NoMemoryEffect;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.rule.ConditionallySpeculatable;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.ShapedType;
import java.util.Optional;

/** An op that asks for the size of one dimension. */
@NoMemoryEffect
@Format("attr-dict $source `,` $index `:` type($source)")
public interface DimLikeOp extends Operation, ConditionallySpeculatable {
  /** What is measured. */
  @Operand
  Value<? extends ShapedType> source();

  /** The dimension, counted from 0. The behavior is undefined if there is no such dimension. */
  @Operand
  Value<IndexType> index();

  /** The size. */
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
}
