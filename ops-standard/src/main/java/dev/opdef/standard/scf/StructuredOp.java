package dev.opdef.standard.scf;

import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.RecursiveEffects;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import java.util.List;

/** An op that runs its regions, and has no effects but theirs. */
@RecursiveEffects
public interface StructuredOp extends Operation {
  /** What the regions hand back in the end. */
  @Result(name = "results")
  List<Value<?>> outputs();
}
