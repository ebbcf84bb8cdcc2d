package dev.opdef.standard.cf;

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
import java.util.List;

/** Jumps to a block. */
@Op(name = "br")
@Pure
@Terminator
@Forwards(operands = "dest_operands", to = "dest")
@Format("$dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict")
@Example(
    """
    func.func @pass(%a: i32) -> i32 {
      cf.br ^next(%a : i32)
    ^next(%b: i32):
      return %b : i32
    }""")
public interface BranchOp extends Operation {
  /** The block. */
  @Successor
  Block dest();

  /** Its arguments. */
  @Operand
  List<Value<?>> destOperands();
}
