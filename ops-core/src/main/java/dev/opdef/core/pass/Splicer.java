package dev.opdef.core.pass;

import dev.opdef.core.internal.call.CallGraph;
import dev.opdef.dsl.trait.Forwards;
import dev.opdef.dsl.trait.NoMemoryEffect;
import dev.opdef.dsl.trait.Returns;
import dev.opdef.ir.Block;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Value;
import dev.opdef.ir.ValueMap;
import dev.opdef.ir.definition.Arity;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.location.CallSiteLocation;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.spi.Nested;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts a copy of a function's body in the place of a call. */
final class Splicer {
  /** Leaves room below the limit on nesting, within which a location must be read back. */
  private static final int MAX_FRAMES = 64;

  private final Context context;
  private final Map<String, Optional<OpDefinition>> jumps = new HashMap<>();

  Splicer(Context context) {
    this.context = context;
  }

  boolean canSplice(Callee callee) {
    return !callee.hasBranches() || jumpFor(callee).isPresent();
  }

  /** Returns the plain branch of the first dialect that ends a block of the body and has one. */
  private Optional<OpDefinition> jumpFor(Callee callee) {
    return callee.function().body().blocks().stream()
        .flatMap(block -> block.lastOp().stream())
        .map(end -> jumps.computeIfAbsent(end.definition().dialect(), this::jumpOf))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<OpDefinition> jumpOf(String dialect) {
    return context.opNames().stream()
        .filter(name -> name.startsWith(dialect + "."))
        .flatMap(name -> context.op(name).stream())
        .filter(Splicer::isPlainBranch)
        .findFirst();
  }

  private static boolean isPlainBranch(OpDefinition op) {
    return op.has(Forwards.class)
        && op.has(NoMemoryEffect.class)
        && op.successors().size() == 1
        && !op.successors().get(0).variadic()
        && op.operands().size() == 1
        && op.operands().get(0).arity() == Arity.VARIADIC
        && op.results().isEmpty()
        && op.regions().isEmpty()
        && op.attributes().stream().noneMatch(AttributeMember::isRequired);
  }

  /** Erases the call, and returns the calls in the copy. */
  List<Operation> splice(Callee callee, Operation call) {
    List<Block> blocks = new ValueMap().copyBlocks(callee.function().body());
    List<Operation> calls = new ArrayList<>();
    for (Block block : blocks) {
      CallGraph.collectCalls(block, calls);
      if (!call.location().equals(Location.UNKNOWN)) {
        Locations.change(block, inner -> calledAt(inner, call.location()));
      }
    }
    if (callee.hasBranches()) {
      spliceBlocks(blocks, call, jumpFor(callee).orElseThrow());
    } else {
      Operation end = blocks.get(0).lastOp().orElseThrow();
      blocks.get(0).inlineBefore(call, call.operands());
      Operations.replace(call, end.operands());
      end.erase();
    }
    return calls;
  }

  private static void spliceBlocks(List<Block> blocks, Operation call, OpDefinition jump) {
    Block before = call.parentBlock().orElseThrow();
    Block after = before.splitBefore(call);
    for (Value<?> result : call.results()) {
      result.replaceAllUsesWith(after.addArgument(result.type(), call.location()));
    }
    for (Block block : blocks) {
      block.moveBefore(after);
      Operation end = block.lastOp().orElseThrow();
      if (end.has(Returns.class)) {
        OperationState branch = new OperationState(jump, end.location());
        branch.addOperands(jump.operands().get(0), end.operands());
        branch.addSuccessor(after);
        block.append(branch.create());
        end.erase();
      }
    }
    before.merge(blocks.get(0), call.operands());
    call.erase();
  }

  /** Of too many frames, those in the middle are left out. */
  private static Location calledAt(Location inner, Location outer) {
    Location callee = inner;
    while (isDeep(callee) && callee instanceof CallSiteLocation site) {
      callee = site.callee();
    }
    Location caller = outer;
    while (isDeep(caller) && caller instanceof CallSiteLocation site) {
      caller = site.caller();
    }
    return isDeep(callee) || isDeep(caller) ? callee : Location.callSite(callee, caller);
  }

  private static boolean isDeep(Location location) {
    return location instanceof Nested nested && Nested.heightOf(nested) >= MAX_FRAMES;
  }
}
