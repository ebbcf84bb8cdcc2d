package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_INT64;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_1_DRAFT;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;
import static dev.opdef.tosa.dsl.DataType.BOOL;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I64;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.Role.OUTPUT;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.IdentityOnSameType;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.Gated;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.kernel.Casts;
import dev.opdef.tosa.internal.kernel.UndefinedCases;

/** Converts each element to another type. */
@Op(name = "cast")
@LowersTo(value = dev.opdef.tosa.spirv.CastOp.class, dropping = "input_unsigned")
@IdentityOnSameType
@BytecodeLayout({})
@Group("Type conversion")
@SameOperandsAndResultShape
@Gated(attribute = "input_unsigned", is = "true", since = V1_1_DRAFT)
@Column(role = TYPE, of = "input")
@Column(role = OUTPUT, of = "output")
@Supports(
    type = BOOL,
    output = {I8, I16, I32},
    profiles = PRO_INT)
@Supports(
    type = {I8, I16, I32},
    output = BOOL,
    profiles = PRO_INT)
@Supports(
    type = I8,
    output = {I16, I32},
    profiles = PRO_INT)
@Supports(
    type = I16,
    output = {I8, I32},
    profiles = PRO_INT)
@Supports(
    type = I32,
    output = {I8, I16},
    profiles = PRO_INT)
@Supports(
    type = {I8, I16, I32},
    output = {F16, F32},
    profiles = PRO_FP)
@Supports(
    type = {F16, F32},
    output = {I8, I16, I32},
    profiles = PRO_FP)
@Supports(type = F16, output = F32, profiles = PRO_FP)
@Supports(type = F32, output = F16, profiles = PRO_FP)
@Supports(
    type = {I8, I16, I32, F32},
    output = BF16,
    extensions = EXT_BF16)
@Supports(
    type = BF16,
    output = {I8, I16, I32, F32},
    extensions = EXT_BF16)
@Supports(
    type = {BF16, F16, F32},
    output = {F8E4M3, F8E5M2},
    extensionsOfTypes = true)
@Supports(
    type = {F8E4M3, F8E5M2},
    output = {BF16, F16, F32},
    extensionsOfTypes = true)
@Supports(
    type = {BOOL, I32},
    output = I64,
    since = V1_1_DRAFT,
    extensions = EXT_INT64)
@Supports(type = BOOL, output = F32, since = V1_1_DRAFT, profiles = PRO_FP)
@Supports(
    type = I64,
    output = {BOOL, I32},
    since = V1_1_DRAFT,
    extensions = EXT_INT64)
@Supports(type = F32, output = BOOL, since = V1_1_DRAFT, profiles = PRO_FP)
@Supports(
    type = {F8E4M3, F8E5M2, F16, BF16, F32},
    output = BLOCK_SCALED,
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Supports(
    type = BLOCK_SCALED,
    output = {F8E4M3, F8E5M2, F16, BF16, F32},
    since = V1_1_DRAFT,
    extensionsOfTypes = true)
@Describe(member = "output", as = "The converted elements, in the shape of `input`.")
@Obeys(value = Casts.CONVERSIONS, section = "Meaning")
@UndefinedIf(UndefinedCases.NAN_TO_INTEGER)
@Example(
    value = "%y = tosa.cast %x : (tensor<3xf32>) -> tensor<3xi8>",
    given = "[2.5, -3.5, 900.0]",
    gives = "[2, -4, 127]")
@Example(
    caption = "Bytes without a sign.",
    value =
        """
        %y = tosa.cast %x {input_unsigned = true} : (tensor<2xi8>) -> tensor<2xi32>""",
    given = "[-1, 5]",
    gives = "[255, 5]")
public interface CastOp extends ConvertingOp {
  /** The elements to convert. */
  @Operand
  @NumberTensor
  Value<TensorType> input();

  /** Whether the input's integers are read as unsigned. */
  @Attr
  @Default(value = "false", stored = false)
  boolean inputUnsigned();

  /**
   * {@code input_unsigned} needs an input of integers wider than {@code i1}.
   *
   * <p>A block-scaled type is converted only to or from a float.
   */
  @Verify
  default void verifyElementTypes(Diagnostics out) {
    out.require(
        !inputUnsigned() || Elements.integerWidth(input()) > 1,
        "needs an input of integers wider than i1 when input_unsigned is true, but got %s",
        Elements.of(input()));
    if (Elements.isBlockScaled(input()) || Elements.isBlockScaled(output())) {
      out.require(
          Elements.isFloat(input()) || Elements.isFloat(output()),
          "converts a block-scaled type only to or from a float, but got %s to %s",
          Elements.of(input()),
          Elements.of(output()));
    }
  }

  /** Returns the bits of the converted number. */
  @Evaluate
  @Bits
  static long cast(
      @Bits long x,
      @Of("input") Type from,
      @Of("output") Type to,
      @Of("input_unsigned") boolean unsigned) {
    return Casts.convert(x, from, to, unsigned);
  }
}
