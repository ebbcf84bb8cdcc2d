package dev.opdef.standard.cf;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Successor;
import dev.opdef.dsl.trait.Forwards;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import dev.opdef.standard.internal.cf.Jump;
import java.util.List;
import java.util.Optional;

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
  /** The block that runs next. */
  @Successor
  Block dest();

  /** A value for each of its arguments. */
  @Operand
  List<Value<?>> destOperands();

  @Evaluate
  default Flow jump(List<Datum> arguments) {
    return Flow.jump(dest(), arguments);
  }

  /** A block that nothing else leads to joins this one. */
  @Rewrite
  @Example(
      value =
          """
            func.func @f(%a: i8) -> i8 {
              cf.br ^next(%a : i8)
            ^next(%b: i8):
              return %b : i8
            }""",
      becomes =
          """
            func.func @f(%a: i8) -> i8 {
              return %a : i8
            }""")
  default void toSoleSuccessor() {
    Block block = parentBlock().orElseThrow();
    Block next = dest();
    if (next != block && next.singlePredecessor().isPresent()) {
      List<Value<?>> arguments = destOperands();
      erase();
      block.merge(next, arguments);
    }
  }

  /** A block that only jumps on is passed over. */
  @Rewrite
  @Example(
      value =
          """
            func.func @f(%c: i1, %a: i8) -> i8 {
              cf.cond_br %c, ^left, ^pass
            ^left:
              cf.assert %c, "holds"
              cf.br ^pass
            ^pass:
              cf.br ^done
            ^done:
              return %a : i8
            }""",
      becomes =
          """
            func.func @f(%c: i1, %a: i8) -> i8 {
              cf.cond_br %c, ^left, ^pass
            ^left:
              cf.assert %c, "holds"
              cf.br ^done
            ^pass:
              cf.br ^done
            ^done:
              return %a : i8
            }""")
  default Optional<BranchOp> pastEmptyBlocks(CfOps cf) {
    Jump end = new Jump(dest(), destOperands()).shortened();
    return end.target() == dest()
        ? Optional.empty()
        : Optional.of(cf.br(end.target(), end.arguments()));
  }
}
