package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.constraint.Max;
import dev.opdef.dsl.constraint.Min;

/** An instruction that works along one dimension. */
public interface AxisOp extends TosaInstruction {
  /** The dimension to work along, from 0 to the input's rank - 1. */
  @Attr
  @Min(0)
  @Max(5)
  int axis();
}
