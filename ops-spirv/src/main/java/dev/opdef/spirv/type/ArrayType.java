package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.NotEncoded;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.DatumType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.internal.eval.ConstantData;
import dev.opdef.spirv.internal.eval.Literals;
import dev.opdef.spirv.internal.syntax.DecorationsText;
import dev.opdef.spirv.internal.syntax.SizeText;
import java.util.Optional;
import java.util.OptionalLong;

/** A fixed number of elements of one type. */
@Constraint("any SPIR-V array type")
@TypeDef(
    name = "array",
    opcode = 28,
    operands = {"element_type", "length"})
@Format("`<` $length `` $element_type (`copy` $copy^)? `` $decorations `>`")
@Example(
    caption = "With the distance between elements in bytes, as a buffer needs it.",
    value = "!spirv.array<4 x f32, stride=16>")
@Example(
    caption = "As long as a specialization constant says.",
    value = "!spirv.array<@lights x vector<4xf32>>")
@Example(
    caption = "With a length of another type than `i32`, and told apart from its twin.",
    value = "!spirv.array<[4 : si32] x f32 copy 1>")
@Anchor("OpTypeArray")
public interface ArrayType extends CompositeType, DatumType {
  /** The number of elements, which a specialization constant may give. */
  @Param
  @Storage(SizeText.Length.class)
  @ConstantId
  Extent length();

  /** The type of each element. */
  @Param
  @AnySpirvType
  Type elementType();

  /** Tells apart array types that are otherwise alike, as {@code spirv.CopyLogical} needs. */
  @Param
  @Default("0")
  @NotEncoded
  int copy();

  /** Decorations, such as the stride in bytes. */
  @Param
  @Storage(DecorationsText.class)
  TypeDecorations decorations();

  /** Returns an array type without decorations. */
  static ArrayType of(long length, Type elementType) {
    return SpirvTypes.array(Extent.of(length), elementType, 0, TypeDecorations.NONE);
  }

  @Override
  default OptionalLong partCount() {
    return length().value();
  }

  @Override
  default Type partType(int index) {
    return elementType();
  }

  @Override
  default Datum datumOf(Attribute constant) {
    return ConstantData.DETACHED.of(constant, this);
  }

  @Override
  default Optional<Type> literalType() {
    return Literals.ofList(this);
  }
}
