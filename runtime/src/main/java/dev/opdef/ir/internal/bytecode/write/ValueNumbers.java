package dev.opdef.ir.internal.bytecode.write;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Use;
import dev.opdef.ir.Value;
import dev.opdef.ir.internal.Limits;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of all values and blocks inside an op, and the order of its ops. Each block has
 * arrays by the order of its ops, so no table holds an entry for each value.
 */
final class ValueNumbers {
  static final int NONE = -1;

  /** The numbers in one region. */
  static final class Scope {
    int valueCount;

    /** Its first number, while it is being written. */
    private int base = NONE;

    /** How many isolated ops stand around it. */
    private int isolation;
  }

  private static final class BlockNumbers {
    final Scope scope;
    final int index;
    final int firstArgument;
    final int[] firstResults;

    /** How many ops come before each in the file. */
    final int[] positions;

    BlockNumbers(Scope scope, int index, int size) {
      this.scope = scope;
      this.index = index;
      firstArgument = scope.valueCount;
      firstResults = new int[size];
      positions = new int[size];
    }
  }

  private final IdentityHashMap<Block, BlockNumbers> blocks = new IdentityHashMap<>();
  private int opCount;
  private @Nullable Block recentBlock;
  private @Nullable BlockNumbers recentNumbers;

  /** The region that is being written. Outside all it is one without values. */
  private Scope current = new Scope();

  ValueNumbers(Operation top) {
    current.base = 0;
    numberRegions(top, 1);
  }

  private void numberRegions(Operation op, int depth) {
    for (int i = 0; i < op.regions().size(); i++) {
      Limits.checkRegionDepth(op, depth);
      Scope scope = new Scope();
      int index = 0;
      for (Block block : op.regions().get(i).blocks()) {
        numberBlock(block, new BlockNumbers(scope, index++, block.size()), depth);
      }
    }
  }

  private void numberBlock(Block block, BlockNumbers numbers, int depth) {
    blocks.put(block, numbers);
    numbers.scope.valueCount += block.arguments().size();
    int order = 0;
    for (Operation op : block) {
      numbers.positions[order] = opCount++;
      numbers.firstResults[order++] = numbers.scope.valueCount;
      numbers.scope.valueCount += op.resultCount();
      numberRegions(op, depth + 1);
    }
  }

  /** Returns the scope that is being written. */
  Scope current() {
    return current;
  }

  /** Starts on a region that has blocks. */
  void enter(Region region, boolean isolated) {
    Scope scope = Objects.requireNonNull(blocks.get(region.entry())).scope;
    scope.base = isolated ? 0 : current.base + current.valueCount;
    scope.isolation = current.isolation + (isolated ? 1 : 0);
    current = scope;
  }

  /** Goes back to the scope that was current before. */
  void leave(Scope outer) {
    current.base = NONE;
    current = outer;
  }

  /** Returns the number of a value, or {@link #NONE} if the current region cannot name it. */
  int of(Value<?> value) {
    AbstractOperation op = AbstractOperation.definerOf(value);
    BlockNumbers numbers =
        numbersOf(
            op != null ? AbstractOperation.blockHolding(op) : value.parentBlock().orElse(null));
    if (numbers == null
        || numbers.scope.base == NONE
        || numbers.scope.isolation != current.isolation) {
      return NONE;
    }
    int first = op != null ? numbers.firstResults[op.orderInBlock()] : numbers.firstArgument;
    return numbers.scope.base + first + value.index();
  }

  /** Returns the position of a block in the current region, or {@link #NONE}. */
  int of(Block block) {
    BlockNumbers numbers = blocks.get(block);
    return numbers == null || numbers.scope != current ? NONE : numbers.index;
  }

  /**
   * Returns a number that rises with a use's place in the file, or {@link #NONE} if it has none.
   */
  long placeOf(Use use) {
    AbstractOperation user = (AbstractOperation) use.user();
    BlockNumbers numbers = numbersOf(AbstractOperation.blockHolding(user));
    return numbers == null
        ? NONE
        : (long) numbers.positions[user.orderInBlock()] << Integer.SIZE | use.index();
  }

  private @Nullable BlockNumbers numbersOf(@Nullable Block block) {
    if (block != recentBlock) {
      recentBlock = block;
      recentNumbers = blocks.get(block);
    }
    return recentNumbers;
  }
}
