package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.BF16;
import dev.opdef.dsl.constraint.F16;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.AllShapesMatch;
import dev.opdef.dsl.trait.TypeImplies;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.Casts;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/**
 * Converts each element to another type. Floats become integers by rounding to the nearest and
 * saturating; integers become narrower ones by losing their high bits.
 */
@Op(name = "Cast", opcode = 64)
@Group("Type conversion")
@Where(is = SupportedRank.class, elementType = Elements.Any.class)
@AllShapesMatch({"input", "output"})
@TypeImplies(when = "input", is = Elements.Bool.class, then = "output", mustBe = Elements.Int.class)
@TypeImplies(
    when = "input",
    is = Elements.Int8OfAnySign.class,
    then = "output",
    mustBe = {
      Elements.Bool.class,
      Elements.Int16OfAnySign.class,
      Elements.Int32OfAnySign.class,
      Elements.Real.class
    })
@TypeImplies(
    when = "input",
    is = Elements.Int16OfAnySign.class,
    then = "output",
    mustBe = {
      Elements.Bool.class,
      Elements.Int8OfAnySign.class,
      Elements.Int32OfAnySign.class,
      Elements.Real.class
    })
@TypeImplies(
    when = "input",
    is = Elements.Int32OfAnySign.class,
    then = "output",
    mustBe = {Elements.Bool.class, Elements.Narrow.class, Elements.Real.class})
@TypeImplies(
    when = "input",
    is = {F16.class, BF16.class},
    then = "output",
    mustBe = {Elements.Int.class, F32.class, Elements.Float8.class})
@TypeImplies(
    when = "input",
    is = F32.class,
    then = "output",
    mustBe = {Elements.Int.class, F16.class, BF16.class, Elements.Float8.class})
@TypeImplies(
    when = "input",
    is = Elements.Float8.class,
    then = "output",
    mustBe = Elements.Real.class)
@Example(
    value = "%y = spirv.Tosa.Cast %x : !spirv.arm.tensor<3xf32> -> !spirv.arm.tensor<3xi8>",
    given = "[2.5, -3.5, 900.0]",
    gives = "[2, -4, 127]")
public interface CastOp extends ConvertingInstruction {
  /** The tensor. */
  @Operand
  Value<ArmTensorType> input();

  @Override
  default Shape outputShape(Diagnostics out) {
    return input().type().shape();
  }

  /**
   * A NaN has no integer, and is undefined. A float that is too great is infinite, or NaN in a type
   * with no infinity.
   */
  @Evaluate
  @Bits
  static long cast(@Bits long x, @Of("input") Type from, @Of("output") Type to) {
    return Casts.convert(x, from, to, false);
  }
}
