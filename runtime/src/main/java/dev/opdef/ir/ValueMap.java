package dev.opdef.ir;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/**
 * Says which values and blocks stand for which, and makes deep copies that use the stand-ins. Each
 * copy adds what it defines, so ops that are copied one by one stay joined as the originals are.
 */
public final class ValueMap {
  private final IdentityHashMap<Value<?>, Value<?>> values = new IdentityHashMap<>();
  private final IdentityHashMap<Block, Block> blocks = new IdentityHashMap<>();

  /** The copied blocks that still lack their ops. With these, no depth overflows the stack. */
  private final Deque<Block> unfilled = new ArrayDeque<>();

  /** Makes a map in which everything stands for itself. */
  public ValueMap() {}

  /** Lets {@code to} stand for {@code from}, and returns this map. */
  public ValueMap map(Value<?> from, Value<?> to) {
    to.requireNotErased();
    values.put(Objects.requireNonNull(from), to);
    return this;
  }

  /**
   * Lets each value of {@code to} stand for the one at its position, and returns this map.
   *
   * @throws IllegalArgumentException if the lists differ in length
   */
  public ValueMap map(List<? extends Value<?>> from, List<? extends Value<?>> to) {
    if (from.size() != to.size()) {
      throw new IllegalArgumentException(from.size() + " values cannot be mapped to " + to.size());
    }
    for (int i = 0; i < from.size(); i++) {
      map(from.get(i), to.get(i));
    }
    return this;
  }

  /** Lets {@code to} stand for {@code from} as a successor, and returns this map. */
  public ValueMap map(Block from, Block to) {
    to.requireNotErased();
    blocks.put(Objects.requireNonNull(from), to);
    return this;
  }

  /** Returns what stands for a value: itself, if nothing else does. */
  public Value<?> get(Value<?> value) {
    return values.getOrDefault(value, value);
  }

  /** Returns what stands for a block: itself, if nothing else does. */
  public Block get(Block block) {
    return blocks.getOrDefault(block, block);
  }

  /** Returns a deep copy of an op, in no block. */
  public Operation copy(Operation original) {
    requireNothingErased(original);
    Operation copy = copyAlone(original);
    fillBlocks();
    copy.walk(this::mapOperands);
    return copy;
  }

  /** Returns deep copies of a region's blocks, with their arguments, in no region. */
  public List<Block> copyBlocks(Region original) {
    original.blocks().forEach(block -> block.forEach(ValueMap::requireNothingErased));
    List<Block> copies = original.blocks().stream().map(this::copyAlone).toList();
    fillBlocks();
    copies.forEach(block -> block.forEach(op -> op.walk(this::mapOperands)));
    return copies;
  }

  /** A refusal halfway would leave the values from outside with uses that nobody can reach. */
  private static void requireNothingErased(Operation original) {
    original.walk(
        op -> {
          op.operands().forEach(Value::requireNotErased);
          op.successors().forEach(Block::requireNotErased);
        });
  }

  /** Copies an op with its blocks, but not the ops in them. */
  private Operation copyAlone(Operation original) {
    OperationState state = new OperationState(original.definition(), original.location());
    original.operands().forEach(state::addOperand);
    original.results().forEach(result -> state.addResultType(result.type()));
    state.setProperties(original.properties());
    state.setAttributes(original.extraAttributes());
    original.successors().forEach(block -> state.addSuccessor(get(block)));
    for (Region region : original.regions()) {
      Region copy = state.addRegion();
      region.blocks().forEach(block -> copy.append(copyAlone(block)));
    }
    Operation copy = state.create();
    map(original.results(), copy.results());
    return copy;
  }

  private Block copyAlone(Block original) {
    Block copy = new Block();
    map(original, copy);
    unfilled.add(original);
    for (Value<?> argument : original.arguments()) {
      map(argument, copy.addArgument(argument.type(), argument.location()));
    }
    return copy;
  }

  private void fillBlocks() {
    while (!unfilled.isEmpty()) {
      Block original = unfilled.pop();
      Block copy = get(original);
      for (Operation op : original) {
        copy.ops.add((AbstractOperation) copyAlone(op), null);
      }
    }
  }

  /** A use may come before its definition, so operands are mapped once all values exist. */
  private void mapOperands(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      Value<?> copy = values.get(op.operand(i));
      if (copy != null) {
        op.setOperand(i, copy);
      }
    }
  }
}
