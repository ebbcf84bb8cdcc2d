package dev.opdef.spirv.flow;

import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.spirv.internal.syntax.ControlText;

/**
 * Says where the ways of the next branch meet, when one of them may {@code break} or {@code
 * continue}.
 */
@Op(name = "SelectionMerge")
@BytecodeLayout({})
@Format(
    value = "$merge_label `` custom<SelectionControl>($selection_control) attr-dict",
    custom = ControlText.class)
@Example(
    value =
        """
      spirv.func @pick(%first: i1, %x: i32, %y: i32) -> i32 "None" {
        spirv.SelectionMerge "end" control(Flatten)
        spirv.BranchConditional %first, ^then, ^end
      ^then:
        spirv.ReturnValue %x : i32
      ^end:
        spirv.Label "end"
        spirv.ReturnValue %y : i32
      }""",
    given = {"true", "1", "2"},
    gives = "1")
public interface SelectionMergeOp extends SelectionHeader, FlatMergeOp {
  @Evaluate
  static void pass() {}
}
