package dev.opdef.tosa;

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
import dev.opdef.dsl.rewrite.UsedOnce;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloat8;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.kernel.Layouts;
import dev.opdef.tosa.internal.rewrite.Box;
import dev.opdef.tosa.internal.rewrite.Replacements;
import dev.opdef.tosa.internal.shape.LayoutShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.upgrade.LayoutForms;
import dev.opdef.tosa.internal.upgrade.QuantizedForms;
import java.util.Optional;

/** Cuts a box out of a tensor. */
@Op(name = "slice")
@LowersTo(dev.opdef.tosa.spirv.SliceOp.class)
@KeepsSplat
@Formerly({LayoutForms.SliceAttributes.class, QuantizedForms.MixedWithResult.class})
@Supports(type = BLOCK_SCALED, since = V1_1_DRAFT)
@SupportsFloats
@SupportsFloat8
@SupportsInt64
@Describe(member = "input1", as = "The tensor to cut from.")
@Describe(member = "output", as = "The box, with the sizes in `size`.")
@UndefinedIf("the box does not lie within `input1`")
@Obeys(value = LayoutShapes.SLICE_WITHIN, section = "Strict validation")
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
@Example(
    caption = "To the end of each row.",
    value =
        """
        %start = tosa.const_shape values(dense<[1, 1]> : tensor<2xindex>) : () -> !tosa.shape<2>
        %size = tosa.const_shape values(dense<[1, -1]> : tensor<2xindex>) : () -> !tosa.shape<2>
        %y = tosa.slice %x, %start, %size
            : (tensor<2x3xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2xi8>""",
    given = "[[1, 2, 3], [4, 5, 6]]",
    gives = "[[5, 6]]")
public interface SliceOp extends RankedLayoutOp {
  /** The index at which the box begins, for each dimension of {@code input1}. */
  @Operand
  Value<ShapeType> start();

  /** The size of the box in each dimension. A size of -1 reaches to the end. */
  @Operand
  Value<ShapeType> size();

  @Override
  default Shape outputShape(Diagnostics out) {
    return LayoutShapes.slice(
        input1().type().shape(), ShapeValues.of(start(), out), ShapeValues.of(size(), out), out);
  }

  /**
   * A {@code size} of -1 needs room for one element.
   *
   * <p>In a block-scaled tensor, the last {@code start} is a multiple of 32.
   */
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

  /** Returns the box. */
  @Evaluate
  static Tensor slice(Tensor input, long[] start, long[] size) {
    return Layouts.slice(input, start, size);
  }

  /** A box that takes everything cuts nothing. */
  @Rewrite
  @Example(
      value =
          """
          %start = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>}
              : () -> !tosa.shape<2>
          %size = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>}
              : () -> !tosa.shape<2>
          %y = tosa.slice %x, %start, %size
              : (tensor<2x3xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xi8>""",
      becomes = "%x")
  default Optional<Value<?>> ofEverything(@From("start") long[] start, @From("size") long[] size) {
    return Replacements.when(new Box(start, size).covers(input1().type().shape()), input1(), this);
  }

  /** A size of -1 is written out where the types tell it. */
  @Rewrite
  @Example(
      value =
          """
          %start = tosa.const_shape {values = dense<[1]> : tensor<1xindex>}
              : () -> !tosa.shape<1>
          %size = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>}
              : () -> !tosa.shape<1>
          %y = tosa.slice %x, %start, %size
              : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xi8>""",
      becomes =
          """
          %start = tosa.const_shape {values = dense<[1]> : tensor<1xindex>}
              : () -> !tosa.shape<1>
          %size = tosa.const_shape {values = dense<[3]> : tensor<1xindex>}
              : () -> !tosa.shape<1>
          %y = tosa.slice %x, %start, %size
              : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xi8>""")
  default Optional<SliceOp> withOpenSize(@From("size") long[] sizes, Builder builder) {
    return Replacements.settledSizes(sizes, this, builder)
        .flatMap(
            settled ->
                Replacements.edited(
                    this, builder, copy -> TosaSetters.setSliceSize(copy, settled)));
  }

  /** A box within one of the joined tensors is cut from that. */
  @Rewrite
  @Example(
      value =
          """
          %start = tosa.const_shape {values = dense<[3]> : tensor<1xindex>}
              : () -> !tosa.shape<1>
          %size = tosa.const_shape {values = dense<[2]> : tensor<1xindex>}
              : () -> !tosa.shape<1>
          %ab = tosa.concat %a, %b {axis = 0 : i32}
              : (tensor<2xi8>, tensor<4xi8>) -> tensor<6xi8>
          %y = tosa.slice %ab, %start, %size
              : (tensor<6xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>""",
      becomes =
          """
          %size = tosa.const_shape {values = dense<[2]> : tensor<1xindex>}
              : () -> !tosa.shape<1>
          %start = tosa.const_shape {values = dense<[1]> : tensor<1xindex>}
              : () -> !tosa.shape<1>
          %y = tosa.slice %b, %start, %size
              : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>""")
  default Optional<SliceOp> ofConcat(
      @From("input1") ConcatOp concat,
      @From("start") long[] start,
      @From("size") long[] size,
      Builder builder) {
    return new Box(start, size)
        .within(concat)
        .flatMap(
            part -> {
              Value<ShapeType> corner = Replacements.shape(part.start(), new TosaOps(builder));
              return Replacements.edited(
                  this,
                  builder,
                  copy -> {
                    TosaSetters.setSliceInput1(copy, part.input());
                    TosaSetters.setSliceStart(copy, corner);
                  });
            });
  }

  /** Cutting goes before padding, so that only what is kept is added. */
  @Rewrite
  @Example(
      value =
          """
          %padding = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>}
              : () -> !tosa.shape<2>
          %start = tosa.const_shape {values = dense<[1]> : tensor<1xindex>}
              : () -> !tosa.shape<1>
          %size = tosa.const_shape {values = dense<[3]> : tensor<1xindex>}
              : () -> !tosa.shape<1>
          %p = tosa.pad %x, %padding, %value
              : (tensor<4xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<8xi8>
          %y = tosa.slice %p, %start, %size
              : (tensor<8xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xi8>""",
      becomes =
          """
          %start = tosa.const_shape {values = dense<[0]> : tensor<1xindex>}
              : () -> !tosa.shape<1>
          %size = tosa.const_shape {values = dense<[2]> : tensor<1xindex>}
              : () -> !tosa.shape<1>
          %s = tosa.slice %x, %start, %size
              : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
          %padding = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>}
              : () -> !tosa.shape<2>
          %y = tosa.pad %s, %padding, %value
              : (tensor<2xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<3xi8>""")
  default Optional<PadOp> ofPad(
      @From("input1") @UsedOnce PadOp pad,
      @From("input1.padding") long[] padding,
      @From("start") long[] start,
      @From("size") long[] size,
      TosaOps tosa) {
    return new Box(start, size)
        .beforePadding(pad.input1().type().shape(), padding)
        .map(
            padded -> {
              Value<TensorType> kept = padded.box().cut(pad.input1(), tosa);
              return tosa.pad(
                  output().type(),
                  kept,
                  Replacements.shape(padded.padding(), tosa),
                  pad.padConst());
            });
  }
}
