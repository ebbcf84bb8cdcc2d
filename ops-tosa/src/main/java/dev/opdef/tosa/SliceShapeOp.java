package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_SHAPE;
import static dev.opdef.tosa.Limit.MAX_SHAPE_LEN;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.AlwaysConstant;
import dev.opdef.tosa.dsl.LevelCheck;
import dev.opdef.tosa.dsl.ScalarInt32Tensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Constants;
import dev.opdef.tosa.internal.Editions;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.kernel.Conditions;
import dev.opdef.tosa.internal.kernel.Layouts;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import java.util.Arrays;
import java.util.function.Function;

/** Cuts a run of numbers out of a shape. */
@Op(name = "slice_shape")
@AlwaysConstant({"start", "size"})
@LevelCheck(of = "input", max = MAX_SHAPE_LEN)
@Supports(since = V1_1_DRAFT, extensions = EXT_SHAPE)
@Describe(member = "output", as = "The run, as a shape of length `size`.")
@Specification(Editions.DRAFT + "shape.adoc#{lowercase}")
@Example(
    value =
        """
        %shape = tosa.const_shape {values = dense<[1, 8, 8, 3]> : tensor<4xindex>} : ()
            -> !tosa.shape<4>
        %start = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
        %size = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
        %y = tosa.slice_shape %shape, %start, %size
            : (!tosa.shape<4>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>""",
    gives = "[8, 8]")
public interface SliceShapeOp extends ShapeOp {
  /** The shape to cut from. */
  @Operand
  Value<ShapeType> input();

  /** One number: the position at which the run begins, at least 0. */
  @Operand
  @ScalarInt32Tensor
  Value<TensorType> start();

  /** One number: how long the run is, at least 1. */
  @Operand
  @ScalarInt32Tensor
  Value<TensorType> size();

  /** Returns the type that the builder gives the result. */
  @Infer(verified = false)
  default ShapeType inferOutput(Diagnostics out) {
    long count = Constants.DECLARED.integerOf(size());
    out.require(count > 0, "needs a positive constant size to infer its result type");
    return ShapeValues.typeOf(count, out);
  }

  /** {@code start + size} is at most the length of {@code input}. */
  @Verify
  default void verifyRun(Diagnostics out) {
    long[] count = {Constants.DECLARED.integerOf(size())};
    LayoutShapes.requireSliceWithin(
        Shape.of(input().type().rank()),
        new long[] {Constants.DECLARED.integerOf(start())},
        count,
        out);
    requireAsLongAsResult(count[0], out);
  }

  private void requireAsLongAsResult(long count, Diagnostics out) {
    Sizes.same("number in size and rank of the result", count, output().type().rank(), out);
  }

  @Override
  default long[] evaluate(Function<Value<ShapeType>, long[]> operands, Diagnostics out) {
    long first = Constants.DECLARED.integerOf(start());
    long count = Constants.DECLARED.integerOf(size());
    return Sizes.known(first) && Sizes.known(count)
        ? Arrays.copyOfRange(operands.apply(input()), (int) first, (int) (first + count))
        : ShapeOp.super.evaluate(operands, out);
  }

  /** A run that does not lie within the shape, or is not as long as the result, is undefined. */
  @Evaluate
  default Tensor slice(Tensor input, long[] start, long[] size) {
    Conditions.require(out -> requireAsLongAsResult(size[0], out));
    Conditions.require(out -> Sizes.requireAtLeast("size", size, 1, out));
    return Layouts.slice(input, start, size);
  }
}
