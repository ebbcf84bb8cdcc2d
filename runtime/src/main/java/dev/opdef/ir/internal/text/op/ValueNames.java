package dev.opdef.ir.internal.text.op;

import static dev.opdef.ir.AbstractOperation.after;
import static dev.opdef.ir.AbstractOperation.firstIn;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.text.print.ByteSink;
import dev.opdef.ir.spi.OpBehavior;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The names that values and blocks are written with, as MLIR chooses them. Each block has an array
 * with a number for each op, so no table holds an entry for each value.
 */
final class ValueNames {
  private static final String UNKNOWN_VALUE = "<<UNKNOWN SSA VALUE>>";

  /** The names in one block. */
  private static final class BlockNames {
    final int index;
    final String[] arguments;

    /** By an op's order: its number, or the complement of an index into {@code hinted}. */
    final int[] results;

    final List<Block> predecessors = new ArrayList<>();

    BlockNames(Block block, int index) {
      this.index = index;
      arguments = new String[block.arguments().size()];
      AbstractOperation last = (AbstractOperation) block.lastOp().orElse(null);
      results = new int[last == null ? 0 : last.orderInBlock() + 1];
    }
  }

  /** Results share the name of the first in their group. */
  private record Group(String name, int first, int size) {}

  private record Pending(Region region, NameScope outer, int depth) {}

  private final Operation root;
  private final boolean generic;
  private final Consumer<AbstractOperation> onlooker;
  private final IdentityHashMap<Block, BlockNames> blocks = new IdentityHashMap<>();

  /** For each op with a hint, the group of each result. */
  private final List<Group[]> hinted = new ArrayList<>();

  private final Deque<Pending> pending = new ArrayDeque<>();
  private final int rootResults;

  /**
   * Names all inside {@code root}. The generic form has no hints, and no name twice.
   *
   * @param onlooker is shown each op, which spares it a walk of its own
   */
  ValueNames(Operation root, boolean generic, Consumer<AbstractOperation> onlooker) {
    this.onlooker = onlooker;
    this.root = root;
    this.generic = generic;
    NameScope scope = new NameScope(null, null);
    rootResults = nameOp((AbstractOperation) root, scope, 0);
    while (!pending.isEmpty()) {
      Pending next = pending.pop();
      scope = new NameScope(next.outer(), generic ? scope : next.outer());
      nameRegion(next.region(), scope, next.depth());
    }
  }

  private void nameRegion(Region region, NameScope scope, int depth) {
    int index = 0;
    for (Block block : region.blocks()) {
      BlockNames names = new BlockNames(block, index++);
      blocks.put(block, names);
      for (int i = 0; i < names.arguments.length; i++) {
        names.arguments[i] = names.index == 0 ? scope.entryArgument() : scope.name("");
      }
      for (AbstractOperation op = firstIn(block); op != null; op = after(op)) {
        names.results[op.orderInBlock()] = nameOp(op, scope, depth);
      }
    }
    for (Block block : region.blocks()) {
      for (Block successor : block.successors()) {
        BlockNames names = blocks.get(successor);
        if (names != null) {
          names.predecessors.add(block);
        }
      }
    }
  }

  private int nameOp(AbstractOperation op, NameScope scope, int depth) {
    onlooker.accept(op);
    for (int i = 0; i < op.regions().size(); i++) {
      Limits.checkRegionDepth(op, depth + 1);
      pending.push(new Pending(op.regions().get(i), scope, depth + 1));
    }
    OpBehavior behavior = op.definition().behavior();
    for (int i = 0; !generic && i < op.resultCount(); i++) {
      if (!behavior.resultName(op, i).isEmpty()) {
        hinted.add(groupsOf(op, scope));
        return ~(hinted.size() - 1);
      }
    }
    return op.resultCount() == 0 ? 0 : scope.number();
  }

  /** Each result with a hint starts a group. */
  private static Group[] groupsOf(Operation op, NameScope scope) {
    String[] hints = new String[op.resultCount()];
    for (int i = 0; i < hints.length; i++) {
      hints[i] = op.definition().behavior().resultName(op, i);
    }
    Group[] groups = new Group[hints.length];
    for (int first = 0, end = 1; first < hints.length; first = end++) {
      while (end < hints.length && hints[end].isEmpty()) {
        end++;
      }
      Arrays.fill(groups, first, end, new Group(scope.name(hints[first]), first, end - first));
    }
    return groups;
  }

  /** Returns the names, for one thread to write. */
  Naming reader() {
    return new Reader();
  }

  private final class Reader implements Naming {
    private @Nullable Block recentBlock;
    private @Nullable BlockNames recentNames;

    @Override
    public void printResults(ByteSink out, AbstractOperation op) {
      BlockNames names = namesOf(AbstractOperation.blockHolding(op));
      int id = names == null ? rootResults : names.results[op.orderInBlock()];
      out.write('%');
      if (id >= 0) {
        out.writeDecimal(id);
        printSuffix(out, op.resultCount(), ':', op.resultCount());
        return;
      }
      Group[] groups = hinted.get(~id);
      for (int i = 0; i < groups.length; i += groups[i].size()) {
        out.write(i == 0 ? "" : ", %");
        out.write(groups[i].name());
        printSuffix(out, groups[i].size(), ':', groups[i].size());
      }
    }

    @Override
    public void printValue(ByteSink out, Value<?> value) {
      AbstractOperation op = AbstractOperation.definerOf(value);
      BlockNames names =
          namesOf(
              op != null ? AbstractOperation.blockHolding(op) : value.parentBlock().orElse(null));
      if (op != null && (names != null || op == root)) {
        printResult(out, names == null ? rootResults : names.results[op.orderInBlock()], op, value);
      } else if (names != null && value.index() < names.arguments.length) {
        out.write('%');
        out.write(names.arguments[value.index()]);
      } else {
        out.write(UNKNOWN_VALUE);
      }
    }

    private void printResult(ByteSink out, int id, AbstractOperation op, Value<?> result) {
      out.write('%');
      if (id >= 0) {
        out.writeDecimal(id);
        printSuffix(out, op.resultCount(), '#', result.index());
      } else {
        Group group = hinted.get(~id)[result.index()];
        out.write(group.name());
        printSuffix(out, group.size(), '#', result.index() - group.first());
      }
    }

    private static void printSuffix(ByteSink out, int groupSize, char mark, int number) {
      if (groupSize > 1) {
        out.write(mark);
        out.writeDecimal(number);
      }
    }

    @Override
    public void printBlock(ByteSink out, Block block) {
      BlockNames names = blocks.get(block);
      if (names == null) {
        out.write("^INVALIDBLOCK");
      } else {
        out.write("^bb");
        out.writeDecimal(names.index);
      }
    }

    @Override
    public List<Block> predecessorsOf(Block block) {
      BlockNames names = blocks.get(block);
      return names == null ? List.of() : names.predecessors;
    }

    private @Nullable BlockNames namesOf(@Nullable Block block) {
      if (block != recentBlock) {
        recentBlock = block;
        recentNames = blocks.get(block);
      }
      return recentNames;
    }
  }
}
