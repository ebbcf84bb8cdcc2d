package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.flow.BranchConditionalOp;
import dev.opdef.spirv.flow.BranchOp;
import dev.opdef.spirv.flow.BranchingOp;
import dev.opdef.spirv.flow.ConstructOp;
import dev.opdef.spirv.flow.FlatMergeOp;
import dev.opdef.spirv.flow.LabelOp;
import dev.opdef.spirv.flow.LoopHeader;
import dev.opdef.spirv.flow.LoopMergeOp;
import dev.opdef.spirv.flow.LoopOp;
import dev.opdef.spirv.flow.MergeOp;
import dev.opdef.spirv.flow.SelectionHeader;
import dev.opdef.spirv.flow.SelectionMergeOp;
import dev.opdef.spirv.flow.SelectionOp;
import dev.opdef.spirv.flow.SwitchOp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes the blocks of one function, with the regions of its constructs in line. A construct goes
 * on in the binary's block where its op stands, and what follows the op goes on in its merge block.
 */
final class BodyWriter {
  /**
   * A block whose phis go at some offset of the code.
   *
   * @param offset where they go
   * @param block the block
   */
  private record PhiSite(int offset, Block block) {}

  /**
   * A merge instruction that waits for its branch.
   *
   * @param opcode which one it is
   * @param operands its operands
   */
  private record Header(CoreOpcode opcode, Draft operands) {}

  private final ModuleWriter module;
  private final Labels labels;
  private final Words variables = new Words();
  private final Words code = new Words();
  private final List<PhiSite> phiSites = new ArrayList<>();
  private int currentLabel;

  BodyWriter(ModuleWriter module, Operation function) {
    this.module = module;
    labels = new Labels(module, function);
    module.labels = labels;
  }

  void write(Region body, Words out) {
    currentLabel = labels.of(body.entry());
    module.draft().add(currentLabel).emit(CoreOpcode.LABEL, out);
    for (Block block : BlockOrder.of(body.blocks())) {
      if (!block.equals(body.entry())) {
        start(block);
      }
      writeOps(block, null);
    }
    out.addAll(variables);
    int copied = 0;
    for (PhiSite site : phiSites) {
      out.addAll(code, copied, site.offset());
      copied = site.offset();
      module.focusOn(site.block().parentOp().orElseThrow());
      labels.writePhis(site.block(), out);
    }
    out.addAll(code, copied, code.size());
    module.labels = null;
  }

  private void start(Block block) {
    startLabel(labels.of(block));
    if (!block.arguments().isEmpty()) {
      phiSites.add(new PhiSite(code.size(), block));
    }
  }

  private void startLabel(int label) {
    currentLabel = label;
    module.draft().add(label).emit(CoreOpcode.LABEL, code);
  }

  private void writeOps(Block block, @Nullable Header ofConstruct) {
    Operation last = block.lastOp().orElseThrow();
    Header header = ofConstruct;
    if (last.previousOp().orElse(null) instanceof LoopMergeOp flat) {
      requireNoHeader(header, flat);
      header =
          loopHeader(
              flat,
              labels.named(flat.mergeLabel(), flat),
              labels.named(flat.continueLabel(), flat));
    }
    for (Operation op : block) {
      module.focusOn(op);
      if (header != null && header.opcode() == CoreOpcode.LOOP_MERGE && endsLoopHeader(op, last)) {
        splitAfter(header);
        header = null;
      }
      if (module.instructions.writeDeclared(op, code)) {
        continue;
      }
      if (op instanceof SelectionMergeOp flat) {
        requireNoHeader(header, flat);
        header = selectionHeader(flat, labels.named(flat.mergeLabel(), flat));
      } else if (op instanceof BranchingOp branch) {
        writeBranch(branch, header);
      } else if (op instanceof ConstructOp construct) {
        writeConstruct(construct);
      } else if (op instanceof LabelOp label) {
        decorateArguments(block, label);
      } else if (!(op instanceof MergeOp || op instanceof LoopMergeOp)) {
        module.instructions.writeOther(op, code, variables);
        continue;
      }
      module.annotations.decorate(0, op.extraAttributes());
    }
  }

  private static void requireNoHeader(@Nullable Header header, FlatMergeOp op) {
    Diagnostics.of(op).require(header == null, "stands in a block that already is a header");
  }

  /**
   * A loop's merge instruction must be in the block that the back edge goes to, before a plain
   * branch.
   */
  private static boolean endsLoopHeader(Operation op, Operation last) {
    return op instanceof ConstructOp
        || op instanceof SelectionMergeOp
        || (op.equals(last) && !(op instanceof BranchOp || op instanceof BranchConditionalOp));
  }

  private void splitAfter(Header header) {
    int rest = module.newId();
    header.operands().emit(header.opcode(), code);
    module.draft().add(rest).emit(CoreOpcode.BRANCH, code);
    startLabel(rest);
  }

  private Header selectionHeader(SelectionHeader op, int merge) {
    return new Header(
        CoreOpcode.SELECTION_MERGE,
        module
            .draft()
            .add(merge)
            .add(SpirvAttributes.selectionControlKind(), op.selectionControl()));
  }

  private Header loopHeader(LoopHeader op, int merge, int continuing) {
    Draft operands = module.draft().add(merge).add(continuing);
    operands
        .add(SpirvAttributes.loopControlKind(), op.loopControl())
        .addAll(op.loopParameters().orElse(List.of()));
    return new Header(CoreOpcode.LOOP_MERGE, operands);
  }

  private void decorateArguments(Block block, LabelOp label) {
    List<DictionaryAttribute> all = label.argumentDecorations().orElse(List.of());
    for (int i = 0; i < all.size(); i++) {
      module.annotations.decorate(module.values.define(block.argument(i)), all.get(i));
    }
  }

  private void writeConstruct(ConstructOp op) {
    List<Block> blocks = op.body().blocks();
    if (blocks.isEmpty()) {
      return;
    }
    Block merge = blocks.get(blocks.size() - 1);
    Block headed = blocks.get(op instanceof LoopOp ? 1 : 0);
    Header header =
        op instanceof LoopOp loop
            ? loopHeader(loop, labels.of(merge), labels.of(blocks.get(blocks.size() - 2)))
            : selectionHeader((SelectionOp) op, labels.of(merge));
    List<Block> ordered = new ArrayList<>(BlockOrder.of(blocks));
    ordered.remove(merge);
    ordered.add(merge);
    for (Block block : ordered) {
      if (!block.equals(blocks.get(0))) {
        start(block);
      }
      writeOps(block, block.equals(headed) ? header : null);
    }
    module.focusOn(op);
  }

  private void writeBranch(BranchingOp op, @Nullable Header header) {
    List<Runnable> detours = new ArrayList<>(0);
    // From 1.6 on the two targets must differ. A selection's header keeps both, through a detour.
    boolean mustDiffer =
        op instanceof BranchConditionalOp && module.triple.version() == Version.V1_6;
    int[] targets =
        targetsOf(
            op,
            detours,
            mustDiffer && header != null && header.opcode() == CoreOpcode.SELECTION_MERGE);
    Draft draft = module.draft();
    CoreOpcode opcode = CoreOpcode.BRANCH;
    if (op instanceof BranchConditionalOp conditional
        && !(mustDiffer && targets[0] == targets[1])) {
      opcode = CoreOpcode.BRANCH_CONDITIONAL;
      draft.value(conditional.condition());
      draft.add(targets[0]).add(targets[1]).addAll(conditional.branchWeights().orElse(List.of()));
    } else if (op instanceof SwitchOp cases) {
      opcode = CoreOpcode.SWITCH;
      draft.value(cases.selector());
      draft.add(targets[0]);
      for (int i = 1; i < targets.length; i++) {
        draft
            .addNumber(cases.selector().type(), cases.literals().orElseThrow().bitsAt(i - 1))
            .add(targets[i]);
      }
    } else {
      draft.add(targets[0]);
    }
    // A selection that has nothing to choose is no construct in a binary.
    if (header != null
        && (opcode != CoreOpcode.BRANCH || header.opcode() == CoreOpcode.LOOP_MERGE)) {
      header.operands().emit(header.opcode(), code);
    }
    draft.emit(opcode, code);
    detours.forEach(Runnable::run);
  }

  /**
   * A phi has one value for each block, so a second edge with other values goes through a new
   * block.
   */
  private int[] targetsOf(BranchingOp op, List<Runnable> detours, boolean allDistinct) {
    int[] targets = new int[op.successors().size()];
    List<List<Value<Type>>> arguments = op.successorArguments();
    Map<Block, int[]> direct = new HashMap<>();
    for (int i = 0; i < targets.length; i++) {
      Block block = op.successors().get(i);
      int[] values = arguments.get(i).stream().mapToInt(module.values::id).toArray();
      int[] earlier = direct.putIfAbsent(block, values);
      targets[i] = labels.of(block);
      if (earlier == null) {
        labels.addEdge(currentLabel, block, values);
      } else if (allDistinct || !Arrays.equals(earlier, values)) {
        int detour = module.newId();
        targets[i] = detour;
        labels.addEdge(detour, block, values);
        detours.add(
            () -> {
              startLabel(detour);
              module.draft().add(labels.of(block)).emit(CoreOpcode.BRANCH, code);
            });
      }
    }
    return targets;
  }
}
