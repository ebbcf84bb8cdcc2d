package dev.opdef.tosa;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Formerly;
import dev.opdef.tosa.internal.upgrade.AttributeForms;

/** An op that works along one dimension. */
@Formerly(AttributeForms.WideAxis.class)
public interface AxisOp extends TosaOp {
  /** The dimension to work along, from 0 to the input's rank - 1. */
  @Attr
  int axis();
}
