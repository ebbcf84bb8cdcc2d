package dev.opdef.core.func;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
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
    """
    func.func @apply(%f: (f32) -> i1, %x: f32) -> i1 {
      %y = call_indirect %f(%x) : (f32) -> i1
      return %y : i1
    }""")
public interface CallIndirectOp extends CallLikeOp {
  /** The function. */
  @Operand
  Value<FunctionType> callee();

  /** The arguments. */
  @Operand
  List<Value<Type>> calleeOperands();

  /** The results have the types that the function returns. */
  @Infer
  default List<Type> calleeResults() {
    return callee().type().results();
  }

  /** The arguments have the types that the function takes. */
  @Verify
  default void fitsCallee(Diagnostics out) {
    List<Type> given = Values.typesOf(calleeOperands());
    out.require(
        given.equals(callee().type().inputs()),
        "failed to verify that callee input types match argument types: '%s' is given %s",
        callee().type(),
        given);
  }
}
