package dev.opdef.spirv.flow;

import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.TakesVariablePointer;
import java.util.List;

/** Ends a block by going on in another. A block's arguments are the binary's phis. */
@Pure
@Terminator
@TakesVariablePointer
public interface BranchingOp extends FlowOp {
  /** Returns, for each successor, the values that become its arguments. */
  List<List<Value<Type>>> successorArguments();
}
