package dev.opdef.ir;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;

/** Makes deep copies of ops. It does not recurse, so no depth overflows the stack. */
final class Copier {
  private final IdentityHashMap<Value<?>, Value<?>> values = new IdentityHashMap<>();
  private final IdentityHashMap<Block, Block> blocks = new IdentityHashMap<>();
  private final Deque<Block> unfilled = new ArrayDeque<>();

  private Copier() {}

  static Operation copy(Operation original) {
    // A refusal halfway would leave the values from outside with uses that nobody can reach.
    original.walk(Copier::requireNothingErased);
    Copier copier = new Copier();
    Operation copy = copier.copyAlone(original);
    while (!copier.unfilled.isEmpty()) {
      copier.fill(copier.unfilled.pop());
    }
    // A use may come before its definition, so operands are mapped once all values exist.
    copy.walk(copier::mapOperands);
    return copy;
  }

  private static void requireNothingErased(Operation op) {
    op.operands().forEach(Value::requireNotErased);
    op.successors().forEach(Block::requireNotErased);
  }

  /** Copies an op with its blocks, but not the ops in them. */
  private Operation copyAlone(Operation original) {
    OperationState state = new OperationState(original.definition(), original.location());
    original.operands().forEach(state::addOperand);
    original.results().forEach(result -> state.addResultType(result.type()));
    state.setProperties(original.properties());
    state.setAttributes(original.extraAttributes());
    original.successors().forEach(block -> state.addSuccessor(copyOf(block)));
    original.regions().forEach(region -> copyBlocks(region, state.addRegion()));
    Operation copy = state.create();
    for (Value<?> result : original.results()) {
      values.put(result, copy.result(result.index()));
    }
    return copy;
  }

  private void copyBlocks(Region from, Region to) {
    for (Block block : from.blocks()) {
      Block copy = to.addBlock();
      blocks.put(block, copy);
      unfilled.add(block);
      for (Value<?> argument : block.arguments()) {
        values.put(argument, copy.addArgument(argument.type(), argument.location()));
      }
    }
  }

  private void fill(Block original) {
    Block copy = copyOf(original);
    for (Operation op : original) {
      copy.ops.add((AbstractOperation) copyAlone(op), null);
    }
  }

  private Block copyOf(Block block) {
    return blocks.getOrDefault(block, block);
  }

  private void mapOperands(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      Value<?> copy = values.get(op.operand(i));
      if (copy != null) {
        op.setOperand(i, copy);
      }
    }
  }
}
