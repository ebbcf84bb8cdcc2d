package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.IdentityOnSameType;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Tensors.NumberTensor;

/** Reads the bits of each element as another type of the same width. */
@Op(name = "bitcast")
@Pure
@SameOperandsAndResultShape
@Format("$source attr-dict `:` type($source) `to` type($dest)")
@IdentityOnSameType
@Example(
    value = "%y = tensor.bitcast %x : tensor<2xui32> to tensor<2xf32>",
    given = "[0, 1065353216]",
    gives = "[0, 1]")
public interface BitcastOp extends Operation {
  /** The tensor whose bits are read. */
  @Operand
  @NumberTensor
  Value<TensorType> source();

  /** The same bits, under the other element type. */
  @Result
  @NumberTensor
  Value<TensorType> dest();

  /** The elements of {@code source} and of {@code dest} have equally many bits. */
  @Verify
  default void keepsWidth(Diagnostics out) {
    out.require(
        width(source()) == width(dest()),
        "needs elements of the same width in '%s' and '%s'",
        source().type(),
        dest().type());
  }

  private static int width(Value<TensorType> tensor) {
    Type element = tensor.type().elementType();
    return element instanceof IntegerType integer ? integer.width() : ((FloatType) element).width();
  }

  @Evaluate
  static Tensor reinterpret(Tensor source, @Of("dest") Type element) {
    return source.bitcast(element);
  }

  /** Two casts are one. */
  @Rewrite
  @Example(
      value =
          """
            %i = tensor.bitcast %x : tensor<2xf16> to tensor<2xi16>
            %y = tensor.bitcast %i : tensor<2xi16> to tensor<2xui16>""",
      becomes = "%y = tensor.bitcast %x : tensor<2xf16> to tensor<2xui16>")
  default void ofBitcast(@From("source") BitcastOp inner) {
    if (inner.source().type().shape().isCompatibleWith(dest().type().shape())) {
      TensorSetters.setBitcastSource(this, inner.source());
    }
  }
}
