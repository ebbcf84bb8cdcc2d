package dev.opdef.spirv.flow;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.spirv.SpirvOp;

/** Does nothing. */
@Op(name = "Nop", opcode = 0)
@Group("Control flow")
@Format("attr-dict")
@Example("spirv.Nop")
@Example(
    value =
        """
      spirv.func @same(%x: i32) -> i32 "None" {
        spirv.Nop
        spirv.ReturnValue %x : i32
      }""",
    given = "3",
    gives = "3")
public interface NopOp extends SpirvOp {
  @Evaluate
  static void pass() {}
}
