package com.example.audio;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import java.util.List;

/** Plays clips at the same time. */
@Op(name = "mix")
@Pure
@SameRate({"clips", "mixed"})
@Format("$clips attr-dict `:` functional-type($clips, $mixed)")
@Example("%m = audio.mix %a, %b : (!audio.clip<8000>, !audio.clip<8000>) -> !audio.clip<8000>")
public interface MixOp extends Operation {
  /** The clips to play together. */
  @Operand
  List<Value<ClipType>> clips();

  /** Their sum. */
  @Result
  Value<ClipType> mixed();
}
