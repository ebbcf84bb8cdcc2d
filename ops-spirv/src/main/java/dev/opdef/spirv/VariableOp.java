package dev.opdef.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Written;
import dev.opdef.dsl.trait.Allocates;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.HoldsVariablePointer;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.internal.eval.ConstantData;
import dev.opdef.spirv.internal.eval.SymbolData;
import dev.opdef.spirv.internal.syntax.VariableText;
import java.util.Optional;

/**
 * A variable of one call of a function. In a binary it moves to the start of the function. Any
 * further attribute is a decoration.
 */
@Op(name = "Variable")
@BytecodeLayout({"storage_class"})
@Group("Module structure")
@InFunction
@Allocates("pointer")
@HoldsVariablePointer
@Syntax(VariableText.Local.class)
@UndefinedIf("it has no `initializer`, and is read before it is written")
@Example(
    value =
        """
      spirv.func @count() -> i32 "None" {
        %zero = spirv.Constant 0 : i32
        %counter = spirv.Variable init(%zero) : !spirv.ptr<i32, Function>
        %count = spirv.Load "Function" %counter : i32
        spirv.ReturnValue %count : i32
      }""",
    gives = "0")
@Example(
    caption = "Without a first value.",
    value = "%sum = spirv.Variable : !spirv.ptr<vector<4xf32>, Function>")
@Example(
    caption = "An untyped pointer, with what it holds.",
    value = "%bits = spirv.Variable {data_type = i32} : !spirv.untyped_ptr<Function>")
@Written("[init($initializer)]? attr-dict : type($pointer)")
public interface VariableOp extends SpirvOp {
  /** Always {@code Function}. The text takes it from the type. */
  @Attr
  StorageClass storageClass();

  /** What it holds, if its pointer is untyped. */
  @Attr
  Optional<Type> dataType();

  /** Its first value: a constant, or the address of a global variable. */
  @Operand
  Optional<Value<Type>> initializer();

  /** Its address, for {@code spirv.Load}, {@code spirv.Store} and {@code spirv.AccessChain}. */
  @Result
  Value<Type> pointer();

  /**
   * {@code storage_class} is {@code Function}, and the result is a pointer in that storage class.
   *
   * <p>A typed pointer does not lead to {@code none}, and takes no {@code data_type}. An untyped
   * one needs {@code data_type} if there is an {@code initializer}, and always in the custom form.
   *
   * <p>{@code initializer} has the type that the variable holds, and is a constant, a
   * specialization constant or the address of a global variable.
   */
  @Verify
  default void isLocal(Diagnostics out) {
    out.require(
        storageClass() == StorageClass.FUNCTION,
        "can only be used to model function-level variables. Use spirv.GlobalVariable for"
            + " module-level variables.");
    out.require(
        Variables.storageClass(pointer().type(), out) == storageClass(),
        "storage class must match result pointer's storage class");
    Optional<Type> held =
        Variables.heldType(pointer().type(), dataType(), initializer().isPresent(), out);
    if (initializer().isPresent()) {
      Value<Type> first = initializer().get();
      out.require(
          first.definingOp(GlobalValueOp.class).isPresent(),
          "initializer must be the result of a constant or spirv.GlobalVariable op");
      out.require(
          held.orElseThrow().equals(first.type()),
          "holds '%s', but its initializer is '%s'",
          held.get(),
          first.type());
    }
  }

  @Evaluate
  default Pointer allocate(Optional<Datum> initializer, Evaluation run) {
    Type held = SymbolData.typed(pointer().type()).pointeeType();
    return Pointer.to(initializer.orElseGet(() -> ConstantData.at(this, run).undefined(held)));
  }
}
