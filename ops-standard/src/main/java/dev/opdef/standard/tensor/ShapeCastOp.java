package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.IdentityOnSameType;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultElementType;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import java.util.Optional;

/**
 * What a {@code tensor.cast} is, and so the rules that also hold for an op which takes its place.
 */
@Pure
@SameOperandsAndResultElementType
@SameOperandsAndResultShape
@Format("$source attr-dict `:` type($source) `to` type($dest)")
@IdentityOnSameType
@UndefinedIf("`source` does not have the shape that the new type claims")
public interface ShapeCastOp extends Operation {
  /** The tensor to cast. */
  @Operand
  Value<TensorType> source();

  /** The same tensor, under the other type. */
  @Result(hint = "cast")
  Value<TensorType> dest();

  @Evaluate
  static Tensor keep(Tensor source) {
    return source;
  }

  /** Two casts are one, unless the one between claims a size that neither end has. */
  @Rewrite
  @Example(
      value =
          """
            %any = tensor.cast %x : tensor<2x3xf32> to tensor<*xf32>
            %y = tensor.cast %any : tensor<*xf32> to tensor<?x3xf32>""",
      becomes = "%y = tensor.cast %x : tensor<2x3xf32> to tensor<?x3xf32>")
  default Optional<CastOp> ofCast(@From("source") ShapeCastOp inner, TensorOps tensor) {
    Shape first = inner.source().type().shape();
    if (!first.isCompatibleWith(dest().type().shape())) {
      return Optional.empty();
    }
    Shape ends = first.refine(dest().type().shape());
    return ends.refine(source().type().shape()).equals(ends)
        ? Optional.of(tensor.cast(dest().type(), inner.source()))
        : Optional.empty();
  }
}
