package dev.opdef.standard.ub;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.eval.Undefined;

/** Ends a block that control never leaves. */
@Op(name = "unreachable")
@Terminator
@Format("attr-dict")
@UndefinedIf("control gets here")
@Example(
    value =
        """
    func.func @never() -> i32 {
      ub.unreachable
    }""",
    gives = "undefined")
public interface UnreachableOp extends Operation {
  @Evaluate
  static Flow fail() {
    throw Undefined.because("control has reached it");
  }
}
