package dev.opdef.tosa;

import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.trait.Replaces;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloat8;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.kernel.Layouts;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.shape.Sizes;

/** Cuts a box out of a tensor. */
@Op(name = "slice")
@Replaces(
    attributes = {"start", "size"},
    with = "the operands 'start' and 'size', each the result of 'tosa.const_shape'")
@Supports(type = BLOCK_SCALED, since = V1_1_DRAFT)
@SupportsFloats
@SupportsFloat8
@SupportsInt64
@Example(
    value =
        """
        %start = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %size = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %y = tosa.slice %x, %start, %size : (tensor<2x3xi8>, !tosa.shape<2>,
             !tosa.shape<2>)
            -> tensor<2x2xi8>""",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "[[2, 3], [5, 6]]")
public interface SliceOp extends RankedLayoutOp {
  /** Where the box begins in each dimension. */
  @Operand
  Value<ShapeType> start();

  /** The sizes of the box. A size of -1 reaches to the end. */
  @Operand
  Value<ShapeType> size();

  @Override
  default Shape outputShape(Diagnostics out) {
    return LayoutShapes.slice(
        input1().type().shape(), ShapeValues.of(start(), out), ShapeValues.of(size(), out), out);
  }

  @Override
  default void checkErrorConditions(Diagnostics out) {
    long[] corner = ShapeValues.of(start(), out);
    long[] least = LayoutShapes.leastSizes(ShapeValues.of(size(), out));
    LayoutShapes.requireSliceWithin(input1().type().shape(), corner, least, out);
    if (Elements.of(input1()) instanceof BlockScaledType blocks && corner.length > 0) {
      long first = corner[corner.length - 1];
      int block = blocks.blockShape().elements();
      out.require(
          !Sizes.known(first) || first % block == 0,
          "needs a start in the last dimension that is a multiple of the block size %s, but got %s",
          block,
          first);
    }
  }

  /** A box that does not lie within the input is undefined. */
  @Evaluate
  static Tensor slice(Tensor input, long[] start, long[] size) {
    return Layouts.slice(input, start, size);
  }
}
