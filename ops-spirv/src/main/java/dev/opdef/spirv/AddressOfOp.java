package dev.opdef.spirv;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.ResultName;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.internal.eval.SymbolData;
import dev.opdef.spirv.type.PointerType;

/** The address of a global variable. */
@Op(name = "mlir.addressof")
@Group("Module structure")
@Format("$variable attr-dict `:` type($pointer)")
@Anchor("OpVariable")
@Example(
    """
    spirv.GlobalVariable @depth : !spirv.ptr<f32, Input>
    spirv.func @read() "None" {
      %address = spirv.mlir.addressof @depth : !spirv.ptr<f32, Input>
      spirv.Return
    }""")
@Example(
    value =
        """
      spirv.GlobalVariable @count initializer(7 : i32) : !spirv.ptr<i32, Private>
      spirv.func @read() -> i32 "None" {
        %address = spirv.mlir.addressof @count : !spirv.ptr<i32, Private>
        %count = spirv.Load "Private" %address : i32
        spirv.ReturnValue %count : i32
      }""",
    gives = "7")
public interface AddressOfOp extends GlobalValueOp {
  /** The name of a {@code spirv.GlobalVariable} of this module. */
  @Attr
  @SymbolUse(GlobalVariableOp.class)
  String variable();

  /** Its address, for {@code spirv.Load}, {@code spirv.Store} and {@code spirv.AccessChain}. */
  @Result
  Value<Type> pointer();

  /** Makes the op for a variable whose pointer is typed, and returns the pointer. */
  static Value<PointerType> pointerTo(GlobalVariableOp variable, Builder builder) {
    AddressOfOp address = new SpirvOps(builder).mlirAddressof(variable.type(), variable.symName());
    return address.pointer().as(PointerType.class);
  }

  /** Names the result after the variable. */
  @ResultName
  default String resultName() {
    return variable() + "_addr";
  }

  /** The result has the {@code type} of that variable. */
  @Verify
  default void matchesVariable(Diagnostics out, Symbols symbols) {
    if (symbols.lookup(this, variable()).orElse(null) instanceof GlobalVariableOp global) {
      out.require(
          global.type().equals(pointer().type()),
          "result type mismatch with the referenced global variable's type '%s'",
          global.type());
    }
  }

  /** Gives the address, which is the same throughout a run. */
  @Evaluate
  default Datum address(Evaluation run) {
    return SymbolData.of(this, SymbolRefAttribute.of(variable()), run);
  }
}
