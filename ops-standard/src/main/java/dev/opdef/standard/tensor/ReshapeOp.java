package dev.opdef.standard.tensor;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Index;
import dev.opdef.dsl.constraint.SignlessInteger;
import dev.opdef.dsl.constraint.TensorOf;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.IdentityOnSameType;
import dev.opdef.dsl.rewrite.KeepsSplat;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.standard.internal.shaped.Shapes;
import dev.opdef.standard.internal.shaped.Sizes;

/**
 * Arranges the elements of a tensor in a shape that another tensor holds.
 *
 * <p>The elements keep their order and their number. The result is unranked if the length of the
 * shape is dynamic.
 */
@Op(name = "reshape")
@Pure
@Format("$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")
@IdentityOnSameType(staticOnly = true)
@KeepsSplat
@UndefinedIf("the new sizes do not multiply to the number of elements in `source`")
@Example(
    value = "%y = tensor.reshape %x(%sizes) : (tensor<6xf32>, tensor<2xindex>) -> tensor<?x?xf32>",
    given = {"[1, 2, 3, 4, 5, 6]", "[2, 3]"},
    gives = "[[1, 2, 3], [4, 5, 6]]")
@Example(
    """
    %sizes = arith.constant dense<[2, 3]> : tensor<2xi32>
    %y = tensor.reshape %x(%sizes) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>""")
public interface ReshapeOp extends Operation {
  /** The tensor whose elements are arranged anew. */
  @Operand
  Value<TensorType> source();

  /** The new sizes. */
  @Operand
  @TensorOf(
      value = {SignlessInteger.class, Index.class},
      ranks = 1)
  Value<TensorType> shape();

  /** The same elements in the new shape. */
  @Result(hint = "reshape")
  Value<TensorType> result();

  /**
   * The result has the element type of {@code source}, and as many elements if both shapes are
   * static.
   *
   * <p>A result with a rank has one dimension for each element of {@code shape}, whose length is
   * then static.
   */
  @Verify
  default void keepsElements(Diagnostics out) {
    TensorType from = source().type();
    TensorType to = result().type();
    Shapes.requireSameElementType(from, to, out);
    out.require(
        !from.shape().isStatic()
            || !to.shape().isStatic()
            || from.shape().elementCount() == to.shape().elementCount(),
        "needs the same number of elements in '%s' and '%s'",
        from,
        to);
    Shapes.requireShapeOperand(shape().type(), to, out);
  }

  @Evaluate
  static Tensor reshape(Tensor source, long[] sizes) {
    return source.reshape(Sizes.shapeOf(sizes));
  }

  /** Only the last shape counts. */
  @Rewrite
  @Example(
      value =
          """
            %one = arith.constant dense<6> : tensor<1xi8>
            %two = arith.constant dense<[3, 2]> : tensor<2xi8>
            %flat = tensor.reshape %x(%one) : (tensor<2x3xf32>, tensor<1xi8>) -> tensor<?xf32>
            %y = tensor.reshape %flat(%two) : (tensor<?xf32>, tensor<2xi8>) -> tensor<?x?xf32>""",
      becomes =
          """
            %two = arith.constant dense<[3, 2]> : tensor<2xi8>
            %y = tensor.reshape %x(%two) : (tensor<2x3xf32>, tensor<2xi8>) -> tensor<?x?xf32>""")
  default void ofReshape(@From("source") ReshapeOp inner) {
    Shape from = inner.source().type().shape();
    Shape to = result().type().shape();
    if (!from.isStatic() || !to.isStatic() || from.elementCount() == to.elementCount()) {
      TensorSetters.setReshapeSource(this, inner.source());
    }
  }
}
