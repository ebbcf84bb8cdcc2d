package dev.opdef.spirv.flow;

import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import java.util.List;

/** Ends a block by going on in another. A block's arguments are the binary's phis. */
@Pure
@Terminator
public interface BranchingOp extends FlowOp {
  /** Returns the values that become the arguments of one of the successors. */
  List<Value<Type>> argumentsFor(int successor);
}
