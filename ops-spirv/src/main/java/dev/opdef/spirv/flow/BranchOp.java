package dev.opdef.spirv.flow;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Successor;
import dev.opdef.dsl.trait.Forwards;
import dev.opdef.ir.Block;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.AnySpirvType;
import java.util.List;

/** Goes on in another block. */
@Op(name = "Branch")
@Forwards(operands = "arguments", to = "target")
@Format("$target (`(` $arguments^ `:` type($arguments) `)`)? attr-dict")
@Example(
    value =
        """
    spirv.func @pass(%x: f32) -> f32 "None" {
      spirv.Branch ^next(%x : f32)
    ^next(%y: f32):
      spirv.ReturnValue %y : f32
    }""",
    given = "1.5",
    gives = "1.5")
public interface BranchOp extends BranchingOp {
  /** A value for each of that block's arguments. */
  @Operand
  @AnySpirvType
  List<Value<Type>> arguments();

  /** The block that runs next. */
  @Successor
  Block target();

  @Override
  default List<List<Value<Type>>> successorArguments() {
    return List.of(arguments());
  }

  @Evaluate
  default Flow jump(List<Datum> arguments) {
    return Flow.jump(target(), arguments);
  }
}
