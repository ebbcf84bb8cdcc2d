package dev.opdef.standard.cf;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.constraint.I1;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;

/** Stops the program with a message, unless a condition holds. */
@Op(name = "assert")
@Writes
@Format("$arg `,` $msg attr-dict")
@Example("cf.assert %ok, \"the index is out of bounds\"")
public interface AssertOp extends Operation {
  /** The condition. */
  @Operand
  @I1
  Value<?> arg();

  /** What to tell the user. */
  @Attr
  String msg();
}
