package com.example.audio;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.EntryArguments;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.SingleBlock;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import java.util.List;

/** Computes each sample of a clip anew. */
@Op(name = "map")
@SingleBlock
@AllTypesMatch({"clip", "mapped"})
@Format("$clip `:` qualified(type($clip)) $body attr-dict")
@Example(
    """
    %same = audio.map %clip : !audio.clip<8000> {
    ^bb0(%sample: f32):
      audio.yield %sample
    }""")
public interface MapOp extends Operation {
  /** The clip whose samples the body gets. */
  @Operand
  Value<ClipType> clip();

  /** Takes a sample, and yields the new one. */
  @Body(minBlocks = 1)
  Region body();

  /** The clip of the new samples. */
  @Result
  Value<ClipType> mapped();

  /** Returns the types of the body's arguments. */
  @EntryArguments("body")
  default List<Type> sampleTypes() {
    return List.of(FloatType.F32);
  }

  /** The body takes one argument, an {@code f32}. */
  @Verify
  default void takesOneSample(Diagnostics out) {
    List<Type> found = body().entry().argumentTypes();
    out.require(found.equals(sampleTypes()), "must have a body that takes f32, not %s", found);
  }
}
