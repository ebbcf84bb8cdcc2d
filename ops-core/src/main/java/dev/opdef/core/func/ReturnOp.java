package dev.opdef.core.func;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Returns;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.type.Type;
import java.util.List;

/** Ends a function, and hands its results to the caller. */
@Op(name = "return")
@Pure
@HasParent(FuncOp.class)
@Returns
@Terminator
@Format("attr-dict ($operands^ `:` type($operands))?")
@Example(
    value =
        """
        func.func @swap(%a: i32, %b: f32) -> (f32, i32) {
          return %b, %a : f32, i32
        }""",
    given = {"7", "0.5"},
    gives = {"0.5", "7"})
public interface ReturnOp extends Operation {
  /** The function's results. */
  @Operand(name = "operands")
  List<Value<Type>> values();

  /** There is one operand for each of the function's results, of its type. */
  @Verify
  default void fitsFunction(Diagnostics out) {
    FuncOp function = (FuncOp) parentOp().orElseThrow();
    List<Type> promised = function.functionType().results();
    out.require(
        operandCount() == promised.size(),
        "has %s operands, but enclosing function (@%s) returns %s",
        operandCount(),
        function.symName(),
        promised.size());
    for (int i = 0; i < promised.size(); i++) {
      out.require(
          operand(i).type().equals(promised.get(i)),
          "type of return operand %s ('%s') doesn't match function result type ('%s') in"
              + " function @%s",
          i,
          operand(i).type(),
          promised.get(i),
          function.symName());
    }
  }

  /** Ends the body. */
  @Evaluate
  static Flow leave(List<Datum> values) {
    return Flow.exit(values);
  }
}
