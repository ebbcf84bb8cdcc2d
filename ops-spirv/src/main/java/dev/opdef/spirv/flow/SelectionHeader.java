package dev.opdef.spirv.flow;

import dev.opdef.dsl.Attr;
import dev.opdef.spirv.enums.SelectionControl;
import java.util.Set;

/** Starts a selection. */
public interface SelectionHeader extends FlowOp {
  /** Hints on whether to run both sides and pick afterwards. */
  @Attr
  Set<SelectionControl> selectionControl();
}
