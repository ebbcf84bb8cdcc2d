package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Region;
import dev.opdef.ir.Use;
import dev.opdef.ir.Value;
import dev.opdef.spirv.SpirvMembers;
import dev.opdef.spirv.enums.CoreOpcode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A selection or a loop that becomes an op with a region. The op is made last, when it is known
 * which of the values inside are used outside, and so must be its results.
 */
final class Construct {
  final Node header;
  final Node merge;
  final OperationState state;
  final Region region;

  /** The region's first block: a selection's branch, or the branch into a loop. */
  final Block entry;

  /** The block that the op goes in. */
  Block host = new Block();

  private @Nullable Operation predecessor;

  Construct(Node header, Node merge) {
    this.header = header;
    this.merge = merge;
    state =
        new OperationState(
            header.isLoopHeader()
                ? SpirvMembers.mlirLoopDefinition()
                : SpirvMembers.mlirSelectionDefinition(),
            Objects.requireNonNull(header.header).location());
    region = state.region(0);
    entry = region.addBlock();
  }

  /** Returns whether this is a loop whose op takes the place of the plain branch into it. */
  boolean replacesEntranceBranch() {
    Node entrance = header.entrance;
    return header.isLoopHeader()
        && entrance != null
        && entrance.header == null
        && entrance.terminator.is(CoreOpcode.BRANCH);
  }

  /** Notes that the op goes after what its host holds now. */
  void markPlace() {
    predecessor = host.lastOp().orElse(null);
  }

  /** Makes the op. Those of later headers must have been made. */
  void finish() {
    OperationState end =
        new OperationState(SpirvMembers.mlirMergeDefinition(), merge.label.location());
    List<List<Use>> outsideUses = new ArrayList<>();
    Consumer<Value<?>> export =
        value -> {
          List<Use> uses = value.uses().stream().filter(use -> !holds(use.user())).toList();
          if (!uses.isEmpty()) {
            outsideUses.add(uses);
            end.addOperand(value);
            state.addResultType(value.type());
          }
        };
    for (Block block : region.blocks()) {
      block.arguments().forEach(export);
      block.forEach(op -> op.results().forEach(export));
    }
    merge.target.append(end.create());
    Operation op = state.create();
    for (int i = 0; i < outsideUses.size(); i++) {
      Value<?> result = op.result(i);
      outsideUses.get(i).forEach(use -> use.set(result));
    }
    if (predecessor == null) {
      host.prepend(op);
    } else {
      op.moveAfter(predecessor);
    }
  }

  private boolean holds(Operation user) {
    for (Operation op = user; op != null; op = op.parentOp().orElse(null)) {
      if (op.parentBlock().flatMap(Block::parentRegion).orElse(null) == region) {
        return true;
      }
    }
    return false;
  }
}
