package dev.opdef.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Bindable;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.Expects;
import dev.opdef.spirv.constant.ConstantSymbolOp;
import dev.opdef.spirv.constraint.HoldsVariablePointer;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.internal.ConstantValues;
import dev.opdef.spirv.internal.syntax.VariableText;
import dev.opdef.spirv.rule.PointerConditions;
import java.util.Optional;

/**
 * A variable that lives outside any function, such as an input, an output or a buffer. Further
 * attributes are its decorations.
 */
@Op(name = "GlobalVariable")
@BytecodeLayout({
  "binding?",
  "built_in?",
  "descriptor_set?",
  "initializer?",
  "linkage_attributes?",
  "location?",
  "sym_name",
  "type"
})
@Group("Module structure")
@InModule
@Symbol
@HoldsVariablePointer
@Expects(
    when = PointerConditions.DescriptorArray.class,
    capabilities = Capability.RUNTIME_DESCRIPTOR_ARRAY)
@Syntax(VariableText.Global.class)
@Example("spirv.GlobalVariable @color {location = 0 : i32} : !spirv.ptr<vector<4xf32>, Output>")
@Example("spirv.GlobalVariable @count initializer(0 : i32) : !spirv.ptr<i32, Private>")
public interface GlobalVariableOp extends SpirvOp, Bindable {
  /** The type of its address. */
  @Attr
  Type type();

  /** Its name. */
  @Attr
  @SymbolName
  String symName();

  /** Its first value: a constant, or the name of a specialization constant or another variable. */
  @Attr
  Optional<Attribute> initializer();

  /** What it holds, if its pointer is untyped. */
  @Attr
  Optional<Type> dataType();

  /** Its slot among a stage's inputs or outputs. */
  @Attr(name = "location")
  Optional<Integer> slot();

  /** Its number within the descriptor set. */
  @Attr
  Optional<Integer> binding();

  /** The descriptor set that it is bound through. */
  @Attr
  Optional<Integer> descriptorSet();

  /** The name of the built-in value that it stands for. */
  @Attr
  Optional<String> builtIn();

  /** How it is imported or exported. */
  @Attr
  Optional<LinkageAttribute> linkageAttributes();

  /** It lives outside functions, and its initializer fits it. */
  @Verify
  default void isGlobal(Diagnostics out, Symbols symbols) {
    StorageClass storage = Variables.storageClass(type(), out);
    out.require(
        storage != StorageClass.FUNCTION && storage != StorageClass.GENERIC,
        "storage class cannot be '%s'",
        SpirvAttributes.storageClassKind().spellingOf(storage));
    Optional<Type> held = Variables.heldType(type(), dataType(), initializer().isPresent(), out);
    if (initializer().orElse(null) instanceof SymbolRefAttribute name) {
      Operation source = symbols.resolve(this, name).orElse(null);
      out.require(
          source instanceof ConstantSymbolOp || source instanceof GlobalVariableOp,
          "initializer %s must be a specialization constant or a global variable",
          name);
    } else if (initializer().isPresent()) {
      ConstantValues.verify(initializer().get(), held.orElseThrow(), out);
    }
  }

  @Override
  default String boundName() {
    return symName();
  }

  @Override
  default Type boundType() {
    return type();
  }
}
