package dev.opdef.tosa;

import dev.opdef.dsl.Attr;

/** An op that works along one dimension. */
public interface AxisOp extends TosaOp {
  /** The dimension to work along, counted from 0. */
  @Attr
  int axis();
}
