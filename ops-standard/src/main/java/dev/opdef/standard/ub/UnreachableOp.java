package dev.opdef.standard.ub;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;

/** Ends a block that control never leaves. A program that gets here has no defined meaning. */
@Op(name = "unreachable")
@Terminator
@Format("attr-dict")
@Example(
    """
    func.func @never() -> i32 {
      ub.unreachable
    }""")
public interface UnreachableOp extends Operation {}
