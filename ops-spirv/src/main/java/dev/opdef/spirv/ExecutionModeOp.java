package dev.opdef.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Storage;
import dev.opdef.spirv.internal.syntax.ModuleText;
import dev.opdef.spirv.internal.syntax.WordsKind;
import java.util.List;

/** Sets a mode of an entry point to literal numbers. */
@Op(name = "ExecutionMode")
@Format(
    value = "$fn custom<ExecutionMode>($execution_mode) `` custom<Words>($values) attr-dict",
    custom = ModuleText.class)
@Example(
    caption = "The size of a workgroup along x, y and z.",
    value =
        """
        spirv.func @main() "None" {
          spirv.Return
        }
        spirv.ExecutionMode @main "LocalSize", 8, 8, 1""")
@Example(
    caption = "A mode that takes no number.",
    value =
        """
        spirv.func @main() "None" {
          spirv.Return
        }
        spirv.ExecutionMode @main "OriginUpperLeft\"""")
public interface ExecutionModeOp extends AnyExecutionModeOp {
  /** The numbers that the mode takes. */
  @Override
  @Attr
  @Storage(WordsKind.class)
  List<Integer> values();
}
