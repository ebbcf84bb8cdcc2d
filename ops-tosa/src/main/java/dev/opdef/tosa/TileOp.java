package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_SHAPE;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.KeepsSplat;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloat8;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.kernel.Layouts;
import dev.opdef.tosa.internal.rewrite.Replacements;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.upgrade.LayoutForms;
import dev.opdef.tosa.internal.upgrade.QuantizedForms;
import java.util.Optional;

/** Repeats a tensor along each dimension. */
@Op(name = "tile")
@LowersTo(dev.opdef.tosa.spirv.TileOp.class)
@KeepsSplat
@Formerly({LayoutForms.Multiples.class, QuantizedForms.MixedWithResult.class})
@Supports(type = BLOCK_SCALED, since = V1_1_DRAFT, extensions = EXT_SHAPE)
@SupportsFloats
@SupportsFloat8
@SupportsInt64
@Describe(member = "input1", as = "The tensor to repeat.")
@Describe(
    member = "output",
    as = "The copies. Its dimension `i` has the size `input1_i * multiples[i]`.")
@Obeys("A multiple may also be -1, which leaves it open.")
@UndefinedIf("a multiple is less than 1")
@Example(
    value =
        """
        %multiples = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %y = tosa.tile %x, %multiples : (tensor<1x2xi8>, !tosa.shape<2>) -> tensor<2x4xi8>""",
    given = "[[1, 2]]",
    gives = "[[1, 2, 1, 2], [1, 2, 1, 2]]")
public interface TileOp extends RankedLayoutOp {
  /** How many copies stand along each dimension of {@code input1}, each at least 1. */
  @Operand
  Value<ShapeType> multiples();

  @Override
  default Shape outputShape(Diagnostics out) {
    return LayoutShapes.tile(input1().type().shape(), ShapeValues.of(multiples(), out), out);
  }

  /** No multiple is -1. */
  @Override
  default void checkErrorConditions(Diagnostics out) {
    Sizes.requireAtLeast("multiples", ShapeValues.of(multiples(), out), 1, out);
  }

  /** Returns the copies. */
  @Evaluate
  static Tensor tile(Tensor input, long[] multiples) {
    return Layouts.tile(input, multiples);
  }

  /** One copy is the tensor itself. */
  @Rewrite
  @Example(
      value =
          """
          %multiples = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>}
              : () -> !tosa.shape<2>
          %y = tosa.tile %x, %multiples : (tensor<2x3xi8>, !tosa.shape<2>) -> tensor<2x3xi8>""",
      becomes = "%x")
  default Optional<Value<?>> once(@From("multiples") long times) {
    return Replacements.when(times == 1, input1(), this);
  }
}
