package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.BF16;
import dev.opdef.dsl.constraint.F16;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.F8E4M3FN;
import dev.opdef.dsl.constraint.F8E5M2;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.AllShapesMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.Casts;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.spirv.rule.Combination;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Converts each element to another type. */
@Op(name = "Cast", opcode = 64)
@Group("Type conversion")
@Where(is = SupportedRank.class, elementType = Elements.Any.class)
@AllShapesMatch({"input", "output"})
@Combination(
    input = Elements.Bool.class,
    output = {
      Elements.Int8OfAnySign.class,
      Elements.Int16OfAnySign.class,
      Elements.Int32OfAnySign.class
    })
@Combination(
    input = Elements.Int8OfAnySign.class,
    output = {
      Elements.Bool.class,
      Elements.Int16OfAnySign.class,
      Elements.Int32OfAnySign.class,
      F16.class,
      BF16.class,
      F32.class
    })
@Combination(
    input = Elements.Int16OfAnySign.class,
    output = {
      Elements.Bool.class,
      Elements.Int8OfAnySign.class,
      Elements.Int32OfAnySign.class,
      F16.class,
      BF16.class,
      F32.class
    })
@Combination(
    input = Elements.Int32OfAnySign.class,
    output = {
      Elements.Bool.class,
      Elements.Int8OfAnySign.class,
      Elements.Int16OfAnySign.class,
      F16.class,
      BF16.class,
      F32.class
    })
@Combination(
    input = {F16.class, BF16.class},
    output = {
      Elements.Int8OfAnySign.class,
      Elements.Int16OfAnySign.class,
      Elements.Int32OfAnySign.class,
      F32.class,
      F8E4M3FN.class,
      F8E5M2.class
    })
@Combination(
    input = F32.class,
    output = {
      Elements.Int8OfAnySign.class,
      Elements.Int16OfAnySign.class,
      Elements.Int32OfAnySign.class,
      F16.class,
      BF16.class,
      F8E4M3FN.class,
      F8E5M2.class
    })
@Combination(
    input = {F8E4M3FN.class, F8E5M2.class},
    output = {F16.class, BF16.class, F32.class})
@Describe(member = "output", as = "The converted elements, in the shape of `input`.")
@Obeys(value = Casts.CONVERSIONS, section = "Meaning")
@UndefinedIf(UndefinedCases.NAN_TO_INTEGER)
@Example(
    value = "%y = spirv.Tosa.Cast %x : !spirv.arm.tensor<3xf32> -> !spirv.arm.tensor<3xi8>",
    given = "[2.5, -3.5, 900.0]",
    gives = "[2, -4, 127]")
public interface CastOp extends ConvertingInstruction {
  /** The elements to convert. */
  @Operand
  Value<ArmTensorType> input();

  @Override
  default Shape outputShape(Diagnostics out) {
    return input().type().shape();
  }

  /** Returns the bits of the converted number. */
  @Evaluate
  @Bits
  static long cast(@Bits long x, @Of("input") Type from, @Of("output") Type to) {
    return Casts.convert(x, from, to, false);
  }
}
