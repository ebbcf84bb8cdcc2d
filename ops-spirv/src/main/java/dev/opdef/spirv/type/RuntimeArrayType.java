package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.TypeDef;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.DatumType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.internal.eval.ConstantData;
import dev.opdef.spirv.internal.eval.Literals;
import dev.opdef.spirv.internal.syntax.DecorationsText;
import java.util.Optional;
import java.util.OptionalLong;

/** Elements of one type, as many as the memory that is bound holds. */
@TypeDef(name = "rtarray", opcode = 29)
@Requires(capabilities = Capability.SHADER)
@Format("`<` $element_type `` $decorations `>`")
@Example("!spirv.rtarray<f32, stride=4>")
@Anchor("OpTypeRuntimeArray")
public interface RuntimeArrayType extends CompositeType, DatumType {
  /** The type of each element. */
  @Param
  @AnySpirvType
  Type elementType();

  /** Decorations, such as the stride in bytes. */
  @Param
  @Storage(DecorationsText.class)
  TypeDecorations decorations();

  @Override
  default OptionalLong partCount() {
    return OptionalLong.empty();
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
