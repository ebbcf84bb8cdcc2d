package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.flow.ConstructOp;
import dev.opdef.spirv.flow.FlatMergeOp;
import dev.opdef.spirv.flow.LabelAttribute;
import dev.opdef.spirv.flow.LabelOp;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The label of each block of one function, and the edges that arrive there, for its phis. */
final class Labels {
  /**
   * An edge to a block that has arguments.
   *
   * @param from the label of the block that it leaves
   * @param values the id that each argument gets
   */
  private record Edge(int from, IntBuffer values) {}

  private final ModuleWriter module;
  private final Operation function;
  private final IdTable ids = new IdTable();
  private final Map<Block, List<Edge>> edges = new HashMap<>();
  private @Nullable Map<String, Block> named;

  Labels(ModuleWriter module, Operation function) {
    this.module = module;
    this.function = function;
  }

  int of(Block block) {
    int id = ids.get(block);
    if (id == 0) {
      id = module.newId();
      ids.put(block, id);
    }
    return id;
  }

  /** Returns the label of the block that a merge instruction names. */
  int named(String name, FlatMergeOp user) {
    Block block = find(name);
    Region region = user.parentBlock().flatMap(Block::parentRegion).orElseThrow();
    if (block == null
        || !block.parentRegion().equals(Optional.of(region))
        || block.equals(region.entry())) {
      throw Diagnostics.of(user)
          .error("names '" + name + "', but no block after its region's first has that label");
    }
    return of(block);
  }

  /** Returns the label of the block that an extended instruction names. */
  int of(LabelAttribute label) {
    Block block = find(label.name());
    if (block == null
        || (block.parentOp().orElse(null) instanceof ConstructOp construct
            && block.equals(construct.body().entry()))) {
      throw module.error(
          "names " + label + ", but no block of the function starts with that label");
    }
    return of(block);
  }

  private @Nullable Block find(String name) {
    if (named == null) {
      named = findNames();
    }
    return named.get(name);
  }

  private Map<String, Block> findNames() {
    Map<String, Block> found = new HashMap<>();
    function.walk(
        LabelOp.class,
        op -> {
          if (op.label().isPresent()
              && found.put(op.label().get(), op.parentBlock().orElseThrow()) != null) {
            throw Diagnostics.of(op)
                .error("has the name of another label, '" + op.label().get() + "'");
          }
        });
    return found;
  }

  void addEdge(int from, Block to, int[] values) {
    if (values.length > 0) {
      edges
          .computeIfAbsent(to, unused -> new ArrayList<>())
          .add(new Edge(from, IntBuffer.wrap(values)));
    }
  }

  /** Writes a block's phis, once all branches have been written. */
  void writePhis(Block block, Words out) {
    for (Value<?> argument : block.arguments()) {
      int id = module.values.define(argument);
      Draft draft = module.draft().addType(argument.type()).add(id);
      for (Edge edge : edges.getOrDefault(block, List.of())) {
        draft.add(edge.values().get(argument.index())).add(edge.from());
      }
      draft.emit(CoreOpcode.PHI, out);
      module.annotations.name(id, argument.location());
    }
  }
}
