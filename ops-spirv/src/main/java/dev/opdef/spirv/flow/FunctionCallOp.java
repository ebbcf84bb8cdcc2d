package dev.opdef.spirv.flow;

import dev.opdef.core.ConditionallyInlinable;
import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Calls;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.FuncOp;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constraint.GivesVariablePointer;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.rule.PointerConditions;
import dev.opdef.spirv.type.AnySpirvType;
import java.util.List;
import java.util.Optional;

/** Calls a function. */
@Op(name = "FunctionCall", opcode = 57)
@Calls("callee")
@BytecodeLayout({"arg_attrs?", "callee", "res_attrs?"})
@GivesVariablePointer
@RequiresIf(
    when = PointerConditions.TakesBufferPointer.class,
    capabilities = {Capability.VARIABLE_POINTERS_STORAGE_BUFFER, Capability.VARIABLE_POINTERS})
@RequiresIf(
    when = PointerConditions.TakesWorkgroupPart.class,
    capabilities = Capability.VARIABLE_POINTERS)
@Format("$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)")
@Example(
    value =
        """
    spirv.func @identity(%x: f32) -> f32 "None" {
      spirv.ReturnValue %x : f32
    }
    spirv.func @caller(%x: f32) -> f32 "None" {
      %y = spirv.FunctionCall @identity(%x) : (f32) -> f32
      spirv.ReturnValue %y : f32
    }""",
    given = "1.5",
    gives = "1.5")
public interface FunctionCallOp extends FlowOp, ConditionallyInlinable {
  /** The name of a {@code spirv.func} of this module. */
  @Attr
  @ConstantId
  @SymbolUse(FuncOp.class)
  String callee();

  /** A value for each of its parameters. */
  @Operand
  @AnySpirvType
  List<Value<Type>> arguments();

  /** What it returns. */
  @Result
  @AnySpirvType
  Optional<Value<Type>> returnValue();

  @Override
  default boolean mayInline(Operation call, FunctionLikeOp function) {
    return Inlining.keepsMeaning(this, function);
  }

  /** The arguments and the result have the types of the callee's {@code function_type}. */
  @Verify
  default void matchesCallee(Diagnostics out, Symbols symbols) {
    if (symbols.lookup(this, callee()).orElse(null) instanceof FuncOp function) {
      FunctionType called = FunctionType.of(Values.typesOf(operands()), Values.typesOf(results()));
      out.require(
          called.equals(function.functionType()),
          "calls @%s as '%s', but it is '%s'",
          callee(),
          called,
          function.functionType());
    }
  }

  @Evaluate
  default List<Datum> call(List<Datum> arguments, Evaluation run) {
    return run.call(run.symbols().lookup(this, callee()).orElseThrow(), arguments);
  }
}
