package dev.opdef.spirv.constant;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Written;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Bindable;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.internal.Decorations;
import dev.opdef.spirv.internal.syntax.ConstantText;
import dev.opdef.spirv.type.SpirvType;
import java.util.Optional;
import java.util.OptionalInt;

/** A scalar that the client may replace, by its {@code spec_id}, when it builds a pipeline. */
@Op(name = "SpecConstant")
@Syntax(ConstantText.Specializable.class)
@Example("spirv.SpecConstant @samples spec_id(1) = 4 : i32")
@Example(
    caption = "A boolean without an id, which the client cannot replace.",
    value = "spirv.SpecConstant @fast = true")
@Written("$sym_name [spec_id(ID)]? = $default_value attr-dict")
public interface SpecConstantOp extends ConstantSymbolOp, Bindable {
  /** The value that it has unless it is replaced. */
  @Attr
  TypedAttribute defaultValue();

  @Override
  default Type type() {
    return defaultValue().type();
  }

  /** Returns its {@code spec_id}, without which the client cannot replace it. */
  default OptionalInt clientId() {
    return Decorations.of(this).number(Decoration.SPEC_ID);
  }

  /**
   * {@code default_value} is a boolean, an integer of 8, 16, 32 or 64 bits, or a float that SPIR-V
   * has.
   */
  @Verify
  default void isScalar(Diagnostics out) {
    out.require(
        (defaultValue() instanceof IntegerAttribute || defaultValue() instanceof FloatAttribute)
            && SpirvType.isScalar(type()),
        "default value can only be a bool, integer, or float scalar of a width that SPIR-V has");
  }

  @Override
  default String boundName() {
    return symName();
  }

  @Override
  default Optional<String> boundPlace() {
    return clientId().stream().mapToObj(id -> "spec_id " + id).findFirst();
  }

  @Override
  default Type boundType() {
    return type();
  }
}
