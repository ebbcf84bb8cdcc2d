package dev.opdef.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.internal.syntax.ModuleText;
import java.util.List;

/** Sets a mode of an entry point to constants, which may be specialized. */
@Op(name = "ExecutionModeId")
@BytecodeLayout({})
@Requires(since = Version.V1_2)
@Format(
    value = "$fn custom<ExecutionMode>($execution_mode) custom<Constants>($values) attr-dict",
    custom = ModuleText.class)
@Example(
    """
    spirv.SpecConstant @width spec_id(0) = 64 : i32
    spirv.func @main() "None" {
      spirv.Return
    }
    spirv.ExecutionModeId @main "LocalSizeId" @width, 1 : i32, 1 : i32""")
public interface ExecutionModeIdOp extends AnyExecutionModeOp {
  /** Constants, names of specialization constants, or types. */
  @Override
  @Attr
  List<Attribute> values();
}
