package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;

/** An instruction that adds up the elements under a window. */
public interface AccumulatingOp extends TensorInstruction {
  /** The type in which the sums are formed, as the table of types allows it. */
  @Attr
  AccType accType();
}
