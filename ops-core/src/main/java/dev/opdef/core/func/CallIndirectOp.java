package dev.opdef.core.func;

import dev.opdef.core.internal.FunctionValue;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import java.util.List;

/** Calls the function that a value stands for. */
@Op(name = "call_indirect")
@Format(
    value =
        """
        $callee `(` $callee_operands `)` attr-dict `:`
        custom<CalleeType>(type($callee), type($callee_operands), type($outputs))""",
    custom = dev.opdef.core.internal.CalleeTypeDirective.class)
@Example(
    value =
        """
        func.func @second(%a: f32, %b: f32) -> f32 {
          return %b : f32
        }
        func.func @main(%x: f32, %y: f32) -> f32 {
          %f = constant @second : (f32, f32) -> f32
          %z = call_indirect %f(%x, %y) : (f32, f32) -> f32
          return %z : f32
        }""",
    given = {"1.5", "2.5"},
    gives = "2.5")
public interface CallIndirectOp extends CallLikeOp {
  /** The function to call, as {@code func.constant} gives it. */
  @Operand
  Value<FunctionType> callee();

  /** A value for each of its parameters. */
  @Operand
  List<Value<Type>> calleeOperands();

  /** The results have the result types of {@code callee}. */
  @Infer
  default List<Type> calleeResults() {
    return callee().type().results();
  }

  /** {@code callee_operands} have the parameter types of {@code callee}. */
  @Verify
  default void fitsCallee(Diagnostics out) {
    List<Type> given = Values.typesOf(calleeOperands());
    out.require(
        given.equals(callee().type().inputs()),
        "failed to verify that callee input types match argument types: '%s' is given %s",
        callee().type(),
        given);
  }

  /** Runs the body of the function that a {@code func.constant} has named. */
  @Evaluate
  static List<Datum> runCallee(Datum callee, List<Datum> arguments, Evaluation run) {
    if (callee instanceof FunctionValue named) {
      return run.call(named.function(), arguments);
    }
    throw Undefined.because("its callee is %s", callee);
  }

  /** A function that is known is called by its name. */
  @Rewrite
  @Example(
      value =
          """
            func.func @same(%a: f32) -> f32 {
              return %a : f32
            }
            func.func @f(%x: f32) -> f32 {
              %g = constant @same : (f32) -> f32
              %y = call_indirect %g(%x) : (f32) -> f32
              return %y : f32
            }""",
      becomes =
          """
            func.func @same(%a: f32) -> f32 {
              return %a : f32
            }
            func.func @f(%x: f32) -> f32 {
              %y = call @same(%x) : (f32) -> f32
              return %y : f32
            }""")
  default CallOp ofConstant(@From("callee") ConstantOp named, FuncOps func) {
    CallOp call =
        func.call(calleeResults(), named.value(), List.<Value<?>>copyOf(calleeOperands()));
    for (String name : List.of("arg_attrs", "res_attrs")) {
      attribute(name).ifPresent(value -> call.setAttribute(name, value));
    }
    return call;
  }
}
