package dev.opdef.standard.ub;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;

/**
 * Gives a value that stands for an error which has not struck yet.
 *
 * <p>Most ops pass poison on to their results. Behavior becomes undefined only once it decides
 * something, such as a branch or an address.
 */
@Op(name = "poison")
@ConstantLike
@Pure
@Format("attr-dict (`<` qualified($value)^ `>`)? `:` type($result)")
@Example(value = "%p = ub.poison : vector<4xi32>", gives = "undefined")
@Example(caption = "With the attribute spelled out.", value = "%p = ub.poison <#ub.poison> : f32")
public interface PoisonOp extends Operation {
  /** Which parts are poison: {@code #ub.poison} says all. */
  @Attr
  @Default("WHOLE")
  Poison value();

  /** The poisoned value, of any type. */
  @Result
  Value<?> result();

  @Evaluate
  default Datum poison() {
    Type type = result().type();
    Shape shape = type instanceof ShapedType shaped ? shaped.shape() : Shape.of();
    if (type instanceof MemRefType || !shape.isStatic()) {
      throw Refusal.noMeaning("poison is held only as numbers of a known shape, not as '%s'", type);
    }
    return Tensor.undefined(type, shape);
  }
}
