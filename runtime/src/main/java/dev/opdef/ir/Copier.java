package dev.opdef.ir;

import java.util.IdentityHashMap;

/** Makes deep copies of ops. */
final class Copier {
  private final IdentityHashMap<Value<?>, Value<?>> values = new IdentityHashMap<>();
  private final IdentityHashMap<Block, Block> blocks = new IdentityHashMap<>();

  private Copier() {}

  static Operation copy(Operation original) {
    Copier copier = new Copier();
    Operation copy = copier.copyStructure(original);
    // A use may come before its definition, so operands are mapped once all values exist.
    copy.walk(copier::mapOperands);
    return copy;
  }

  private Operation copyStructure(Operation original) {
    OperationState state = new OperationState(original.definition(), original.location());
    original.operands().forEach(state::addOperand);
    original.results().forEach(result -> state.addResultType(result.type()));
    state.setProperties(original.properties());
    state.setAttributes(original.extraAttributes());
    original.successors().forEach(block -> state.addSuccessor(blocks.getOrDefault(block, block)));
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
      for (Value<?> argument : block.arguments()) {
        values.put(argument, copy.addArgument(argument.type(), argument.location()));
      }
    }
    for (int i = 0; i < from.blocks().size(); i++) {
      for (Operation op : from.blocks().get(i)) {
        to.blocks().get(i).append(copyStructure(op));
      }
    }
  }

  private void mapOperands(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      op.setOperand(i, values.getOrDefault(op.operand(i), op.operand(i)));
    }
  }
}
