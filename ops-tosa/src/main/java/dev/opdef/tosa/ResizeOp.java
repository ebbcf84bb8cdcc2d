package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_INT16;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I48;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.Role.OUTPUT;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.ShapeOfRank;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.Tensor4D;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.Levels;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.kernel.Resizing;
import dev.opdef.tosa.internal.rewrite.Replacements;
import dev.opdef.tosa.internal.shape.ResizeShapes;
import dev.opdef.tosa.internal.shape.Sizes;
import dev.opdef.tosa.internal.upgrade.AttributeForms;
import dev.opdef.tosa.internal.upgrade.LayoutForms;
import java.util.Arrays;
import java.util.Optional;

/** Scales images to another height and width. */
@Op(name = "resize")
@LowersTo(dev.opdef.tosa.spirv.ResizeOp.class)
@Group("Image operators")
@Where(members = "output", is = Tensor4D.class)
@Formerly({LayoutForms.ResizeAttributes.class, AttributeForms.ModeString.class})
@Column(role = TYPE, of = "input")
@Column(role = OUTPUT, of = "output")
@Supports(
    type = I8,
    output = {I8, I32},
    profiles = PRO_INT)
@Supports(
    type = I16,
    output = {I16, I48},
    extensions = EXT_INT16)
@Supports(type = F16, output = F16, profiles = PRO_FP)
@Supports(type = BF16, output = BF16, extensions = EXT_BF16)
@Supports(type = F32, output = F32, profiles = PRO_FP)
@Supports(
    type = {F8E4M3, F8E5M2},
    output = {F8E4M3, F8E5M2},
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(type = BLOCK_SCALED, output = BLOCK_SCALED, since = V1_1_DRAFT, extensionsOfTypes = true)
@Obeys(ResizeShapes.SIZES)
@Obeys(value = Resizing.FORMULA, section = "Meaning")
@Describe(member = "output", as = "The resized images, `[N, OH, OW, C]`.")
@Obeys(value = ResizeShapes.RANGES, section = "Strict validation")
@Example(
    value =
        """
        %scale = tosa.const_shape {values = dense<[1, 1, 2, 1]> : tensor<4xindex>} : ()
            -> !tosa.shape<4>
        %offset = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %border = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : ()
            -> !tosa.shape<2>
        %y = tosa.resize %x, %scale, %offset, %border {mode = BILINEAR}
            : (tensor<1x1x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>)
            -> tensor<1x1x4x1xf32>""",
    given = "[2, 6]",
    gives = "[2, 4, 6, 6]")
@Example(
    caption = "Each pixel twice, down and across.",
    value =
        """
        %scale = tosa.const_shape values(dense<[4, 2, 4, 2]> : tensor<4xindex>) : () -> !tosa.shape<4>
        %offset = tosa.const_shape values(dense<-1> : tensor<2xindex>) : () -> !tosa.shape<2>
        %border = tosa.const_shape values(dense<1> : tensor<2xindex>) : () -> !tosa.shape<2>
        %y = tosa.resize %x, %scale, %offset, %border mode<NEAREST_NEIGHBOR>
            : (tensor<1x1x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>)
            -> tensor<1x2x4x1xi8>""",
    given = "[2, 6]",
    gives = "[2, 2, 6, 6, 2, 2, 6, 6]")
public interface ResizeOp extends TensorOp {
  /** The images, {@code [N, IH, IW, C]}: batch, height, width and channels. */
  @Operand
  @Tensor4D
  Value<TensorType> input();

  /**
   * {@code [y_n, y_d, x_n, x_d]}: the height grows by the fraction {@code y_n / y_d}, and the width
   * by {@code x_n / x_d}. Each is at least 1.
   */
  @Operand
  @ShapeOfRank(4)
  Value<ShapeType> scale();

  /**
   * {@code [offset_y, offset_x]}: where the first sample lies, in {@code 1 / y_n} and {@code 1 /
   * x_n} of a pixel.
   */
  @Operand
  @ShapeOfRank(2)
  Value<ShapeType> offset();

  /**
   * {@code [border_y, border_x]}: how far the last sample lies past the last pixel, in the same
   * units.
   */
  @Operand
  @ShapeOfRank(2)
  Value<ShapeType> border();

  /** How a value between pixels is found. */
  @Attr
  ResizeMode mode();

  @Override
  default Shape outputShape(Diagnostics out) {
    return ResizeShapes.resize(
        input().type().shape(),
        ShapeValues.of(scale(), out),
        ShapeValues.of(offset(), out),
        ShapeValues.of(border(), out),
        out);
  }

  @Override
  default Type outputElementType() {
    return mode() == ResizeMode.BILINEAR ? Elements.widened(input()) : Elements.of(input());
  }

  @Override
  default boolean hasCertainShape() {
    Shape image = input().type().shape();
    return image.hasRank() && !image.isDynamic(1) && !image.isDynamic(2);
  }

  /**
   * {@code y_n / y_d} and {@code x_n / x_d}, rounded down, are at most {@code MAX_SCALE} (256 at
   * level 8k).
   */
  @Override
  default void checkLevel(Level level, Diagnostics out) {
    long[] factors = ShapeValues.of(scale(), out);
    if (Arrays.stream(factors).allMatch(Sizes::known)) {
      Levels.require("scale_y_n/scale_y_d", factors[0] / factors[1], Limit.MAX_SCALE, level, out);
      Levels.require("scale_x_n/scale_x_d", factors[2] / factors[3], Limit.MAX_SCALE, level, out);
    }
  }

  /**
   * {@code input} and {@code output} have a rank.
   *
   * <p>{@code output} has the element type of {@code input}, except that {@code BILINEAR} turns
   * {@code i8} into {@code i32}, and {@code i16} into {@code i48}.
   *
   * <p>A block-scaled input needs {@code NEAREST_NEIGHBOR}.
   */
  @Override
  default void checkErrorConditions(Diagnostics out) {
    out.require(
        input().type().hasRank() && output().type().hasRank(),
        "needs a ranked input and result, so that their sizes can be checked");
    ResizeShapes.requireRanges(
        input().type().shape(),
        outputShape(out).refine(output().type().shape()),
        ShapeValues.of(scale(), out),
        ShapeValues.of(offset(), out),
        ShapeValues.of(border(), out),
        out);
    out.require(
        !Elements.isBlockScaled(input()) || mode() == ResizeMode.NEAREST_NEIGHBOR,
        "needs mode NEAREST_NEIGHBOR for a block-scaled input, but got %s",
        mode());
    out.require(
        Elements.integerWidth(input()) > 0 || Elements.of(input()).equals(Elements.of(output())),
        "needs a result of the input's element type %s, but got %s",
        Elements.of(input()),
        Elements.of(output()));
    requireTypeOfMode(out);
  }

  /** The table of types has the rows of both modes; an integer's result must be its mode's. */
  private void requireTypeOfMode(Diagnostics out) {
    Type ofOtherMode =
        mode() == ResizeMode.BILINEAR ? Elements.of(input()) : Elements.widened(input());
    Type found = Elements.of(output());
    out.require(
        found.equals(outputElementType()) || !found.equals(ofOtherMode),
        "needs a result of %s for an input of %s in mode %s, but got %s",
        outputElementType(),
        Elements.of(input()),
        mode(),
        found);
  }

  /** Returns the samples. */
  @Evaluate
  default Tensor resize(
      Tensor input, long[] scale, long[] offset, long[] border, @Of("output") Type type) {
    Resizing grid = new Resizing(input, scale, offset, border);
    return mode() == ResizeMode.BILINEAR ? grid.bilinear(type) : grid.nearest(type);
  }

  /** The same grid gives the same images. Bilinear sampling would scale integers. */
  @Rewrite
  @Example(
      value =
          """
          %scale = tosa.const_shape {values = dense<[2, 2, 1, 1]> : tensor<4xindex>}
              : () -> !tosa.shape<4>
          %none = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>}
              : () -> !tosa.shape<2>
          %y = tosa.resize %x, %scale, %none, %none {mode = BILINEAR}
              : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>)
               -> tensor<1x2x2x1xf32>""",
      becomes = "%x")
  default Optional<Value<?>> toSameGrid(
      @From("scale") long[] scale, @From("offset") long offset, @From("border") long border) {
    boolean isSameGrid = scale[0] == scale[1] && scale[2] == scale[3] && offset == 0 && border == 0;
    boolean keepsNumbers = mode() == ResizeMode.NEAREST_NEIGHBOR || Elements.isFloat(input());
    return Replacements.when(isSameGrid && keepsNumbers, input(), this);
  }
}
