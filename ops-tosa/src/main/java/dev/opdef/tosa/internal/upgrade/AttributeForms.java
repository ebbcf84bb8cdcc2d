package dev.opdef.tosa.internal.upgrade;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Retired;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.upgrade.EarlierOp;
import dev.opdef.ir.upgrade.Upgrade;
import dev.opdef.tosa.RoundingMode;
import dev.opdef.tosa.TosaMembers;
import dev.opdef.tosa.internal.Elements;
import java.util.Optional;

/** Attributes that held the same fact in another way. */
public final class AttributeForms {
  private static final double LARGEST_F8E4M3FN = 448;

  private AttributeForms() {}

  /** Until LLVM 17 the axis was an {@code i64}. */
  @Retired
  @Example(
      """
      %y = "tosa.reduce_sum"(%x) {axis = 1 : i64} : (tensor<2x3xf32>) -> tensor<2x1xf32>""")
  public record WideAxis(long axis) implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      if (axis == (int) axis) {
        op.setAttribute("axis", IntegerAttribute.of(IntegerType.I32, axis));
      }
    }
  }

  /** Until LLVM 21 {@code nan_mode} was a string. */
  @Retired
  @Example(
      """
      %y = "tosa.maximum"(%a, %b) <{nan_mode = "IGNORE"}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>""")
  public record NanString(String nanMode) implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      setCase(op, TosaMembers.maximumNanMode(), nanMode);
    }
  }

  /** Until LLVM 21 {@code mode} was a string. */
  @Retired
  @Example(
      """
      %y = "tosa.resize"(%x) {border = array<i64: 0, 0>, mode = "BILINEAR", offset = array<i64: 0, 0>,
          scale = array<i64: 2, 1, 2, 1>} : (tensor<1x2x2x1xf32>) -> tensor<1x3x3x1xf32>""")
  public record ModeString(String mode) implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      setCase(op, TosaMembers.resizeMode(), mode);
    }
  }

  /** In LLVM 21 {@code rounding_mode} was a string. */
  @Retired
  @Example(
      """
      %y = "tosa.apply_scale"(%x, %multiplier, %shift) <{rounding_mode = "SINGLE_ROUND"}> : (i32, i32, i8) -> i32""")
  public record RoundingString(String roundingMode) implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      setCase(op, TosaMembers.rescaleRoundingMode(), roundingMode);
    }
  }

  /** Until LLVM 20 a flag chose the rounding. */
  @Retired(with = "'rounding_mode = DOUBLE_ROUND' or 'rounding_mode = SINGLE_ROUND'")
  @Example(
      "%y = tosa.apply_scale %x, %multiplier, %shift {double_round = true} : (i32, i32, i8) -> i32")
  public record RoundingFlag(boolean doubleRound, Optional<Attribute> roundingMode)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      op.diagnostics()
          .require(roundingMode.isEmpty(), "has both 'double_round' and 'rounding_mode'");
      op.set(
          TosaMembers.rescaleRoundingMode(),
          doubleRound ? RoundingMode.DOUBLE_ROUND : RoundingMode.SINGLE_ROUND);
    }
  }

  /**
   * Until LLVM 20 there was a pair of bounds for integers and one for floats, which could exceed
   * the element type.
   */
  @Retired(with = "'min_val' and 'max_val', of the input's element type")
  @Example(
      value =
          """
      %y = tosa.clamp %x {max_fp = 0.0 : f32, max_int = 2147483647 : i64, min_fp = 0.0 : f32, min_int = -5 : i64}
          : (tensor<3xi8>) -> tensor<3xi8>""",
      given = "[-128, 3, 127]",
      gives = "[-5, 3, 127]")
  public record FourBounds(long minInt, long maxInt, double minFp, double maxFp)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      Type element = Elements.stored(op.operand(0, TensorType.class));
      op.set(TosaMembers.clampMinVal(), bound(element, minInt, minFp, op.diagnostics()));
      op.set(TosaMembers.clampMaxVal(), bound(element, maxInt, maxFp, op.diagnostics()));
    }

    private static TypedAttribute bound(Type element, long whole, double real, Diagnostics out) {
      if (element instanceof IntegerType integers) {
        return IntegerAttribute.of(integers, IntegerRange.of(integers).nearest(whole));
      }
      if (element instanceof FloatType floats) {
        return nearest(floats, real);
      }
      throw out.error("needs an input of integers or floats, but got " + element);
    }

    /** A type without infinities makes a NaN of a number that is too large. */
    private static FloatAttribute nearest(FloatType type, double real) {
      FloatAttribute rounded = FloatAttribute.of(type, real);
      boolean overflows = type == FloatType.F8E4M3FN && rounded.isNaN() && !Double.isNaN(real);
      return overflows ? FloatAttribute.of(type, Math.copySign(LARGEST_F8E4M3FN, real)) : rounded;
    }
  }

  /** Until LLVM 20 the generic form gave the whole type, and no {@code var_shape}. */
  @Retired
  @Example(
      """
      "tosa.variable"() {name = "state", type = tensor<1x8xf32>} : () -> ()""")
  public record VariableType(TensorType type) implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      op.diagnostics().require(type.hasRank(), "needs a ranked type, but got '%s'", type);
      TensorType sizes = TensorType.of(IndexType.INDEX, type.rank());
      op.set(
          TosaMembers.variableVarShape(),
          DenseElementsAttribute.ofLongs(sizes, Parts.written(type.shape().toArray())));
      op.set(TosaMembers.variableType(), type.elementType());
    }
  }

  private static void setCase(EarlierOp op, AttributeMember<?> member, String spelling) {
    op.setAttribute(member.name(), caseOf((EnumKind<?>) member.kind(), spelling, op.diagnostics()));
  }

  private static <J> Attribute caseOf(EnumKind<J> kind, String spelling, Diagnostics out) {
    return kind.ofSpelling(spelling)
        .map(kind::wrap)
        .orElseThrow(
            () -> out.error("needs one of " + kind.spellings() + ", but got '" + spelling + "'"));
  }
}
