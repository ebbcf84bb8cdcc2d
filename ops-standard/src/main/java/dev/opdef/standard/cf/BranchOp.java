package dev.opdef.standard.cf;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Successor;
import dev.opdef.dsl.trait.Forwards;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import java.util.List;

/** Jumps to a block. */
@Op(name = "br")
@Pure
@Terminator
@Forwards(operands = "dest_operands", to = "dest")
@Format("$dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict")
@Example(
    value =
        """
    func.func @pass(%a: i32) -> i32 {
      cf.br ^next(%a : i32)
    ^next(%b: i32):
      return %b : i32
    }""",
    given = "7",
    gives = "7")
public interface BranchOp extends Operation {
  /** The block. */
  @Successor
  Block dest();

  /** Its arguments. */
  @Operand
  List<Value<?>> destOperands();

  @Evaluate
  default Flow jump(List<Datum> arguments) {
    return Flow.jump(dest(), arguments);
  }
}
