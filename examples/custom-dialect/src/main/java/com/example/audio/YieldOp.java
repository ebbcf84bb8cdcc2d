package com.example.audio;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.FloatType;

/** Hands a sample to the op around it. */
@Op(name = "yield")
@Terminator
@HasParent(MapOp.class)
@Format("$sample attr-dict")
@Example("audio.yield %value")
public interface YieldOp extends Operation {
  /** The new value of the sample. */
  @Operand
  @F32
  Value<FloatType> sample();
}
