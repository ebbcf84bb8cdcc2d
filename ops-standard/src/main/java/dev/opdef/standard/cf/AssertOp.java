package dev.opdef.standard.cf;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.constraint.I1;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.When;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Undefined;

/** Stops the program with a message, unless a condition holds. */
@Op(name = "assert")
@Writes
@Format("$arg `,` $msg attr-dict")
@Example(
    value = "cf.assert %ok, \"the index is out of bounds\"",
    given = "false",
    gives = "undefined")
public interface AssertOp extends Operation {
  /** What must hold for the program to go on. */
  @Operand
  @I1
  Value<?> arg();

  /** What to tell the user. */
  @Attr
  String msg();

  @Evaluate
  static void check(boolean holds, @Of("msg") String message) {
    if (!holds) {
      throw Undefined.because("the assertion fails: %s", message);
    }
  }

  /** What is known to hold needs no check. */
  @Rewrite
  @When(at = "arg", is = "true")
  @Example(
      value =
          """
            %true = arith.constant true
            cf.assert %true, "never fails"
            """,
      becomes = "// nothing")
  default void ofTrue() {
    erase();
  }
}
