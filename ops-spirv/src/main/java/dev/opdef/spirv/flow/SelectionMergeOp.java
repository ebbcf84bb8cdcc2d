package dev.opdef.spirv.flow;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.spirv.internal.syntax.ControlText;

/**
 * Says where the ways of the next branch meet, when one of them may {@code break} or {@code
 * continue}.
 */
@Op(name = "SelectionMerge")
@Format(
    value = "$merge_label `` custom<SelectionControl>($selection_control) attr-dict",
    custom = ControlText.class)
@Example(
    """
    spirv.func @leave(%done: i1) "None" {
      spirv.SelectionMerge "end"
      spirv.BranchConditional %done, ^then, ^end
    ^then:
      spirv.Return
    ^end:
      spirv.Label "end"
      spirv.Return
    }""")
public interface SelectionMergeOp extends SelectionHeader, FlatMergeOp {}
