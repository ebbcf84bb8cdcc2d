package dev.opdef.core.pass;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.core.internal.call.CallGraph;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.diagnostic.Diagnostics;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Decides what is inlined when. A function is finished before it is copied, so that its work is
 * done once. But one that is called once and then goes is copied as it is, and its calls are
 * inlined at their last place: along a chain, the ops would otherwise be copied at each link.
 */
final class Inliner {
  private final Splicer splicer;
  private final long maxGrowth;
  private final Consumer<FunctionLikeOp> simplify;
  private final Set<FunctionLikeOp> unfinished = new HashSet<>();
  private final Map<FunctionLikeOp, Callee> callees = new HashMap<>();
  private long growth;
  private boolean hasNewCalls;

  Inliner(Splicer splicer, long maxGrowth, Consumer<FunctionLikeOp> simplify) {
    this.splicer = splicer;
    this.maxGrowth = maxGrowth;
    this.simplify = simplify;
  }

  void run(Operation root, int rounds) {
    LiveSymbols live = eraseUnused(root);
    hasNewCalls = true;
    for (int round = 0; round < rounds && hasNewCalls; round++) {
      hasNewCalls = false;
      callees.clear();
      unfinished.clear();
      CallGraph graph = new CallGraph(root);
      for (FunctionLikeOp function : graph.calleesFirst()) {
        if (live.hangsByOneReference(function)
            && graph.isCalled(function)
            && !graph.isRecursive(function)) {
          unfinished.add(function);
        } else {
          finish(function, graph);
        }
      }
      live = eraseUnused(root);
    }
  }

  private static LiveSymbols eraseUnused(Operation root) {
    LiveSymbols live =
        new LiveSymbols(root, op -> op instanceof FunctionLikeOp own && !own.isDeclaration());
    live.eraseTheRest();
    return live;
  }

  /** Finishes a function, and those whose one call in it has had to stay. */
  private void finish(FunctionLikeOp first, CallGraph graph) {
    Deque<FunctionLikeOp> functions = new ArrayDeque<>(List.of(first));
    while (!functions.isEmpty()) {
      FunctionLikeOp function = functions.pop();
      if (Operations.isErased(function)) {
        continue;
      }
      Set<Operation> kept = inlineCalls(function, graph);
      for (Operation call : CallGraph.callsIn(function)) {
        graph.calleeOf(call).filter(unfinished::remove).ifPresent(functions::add);
      }
      simplify.accept(function);
      callees.remove(function);
      hasNewCalls |= !kept.containsAll(CallGraph.callsIn(function));
    }
  }

  /** Returns the calls that stay. */
  private Set<Operation> inlineCalls(FunctionLikeOp function, CallGraph graph) {
    Set<Operation> kept = new HashSet<>();
    // The last call goes first, so that no op is moved twice when a block is split.
    List<Operation> calls = CallGraph.callsIn(function);
    while (!calls.isEmpty()) {
      Operation call = calls.remove(calls.size() - 1);
      Callee callee =
          graph
              .calleeOf(call)
              .filter(found -> !graph.isRecursive(found))
              .map(found -> callees.computeIfAbsent(found, Callee::new))
              .orElse(null);
      if (callee != null && callee.fits(call) && splicer.canSplice(callee)) {
        if (!unfinished.remove(callee.function())) {
          grow(call, callee.size());
        }
        calls.addAll(splicer.splice(callee, call));
      } else {
        kept.add(call);
      }
    }
    return kept;
  }

  private void grow(Operation call, int ops) {
    growth += ops;
    Diagnostics.of(call)
        .require(
            growth <= maxGrowth,
            "cannot be inlined without adding more than %s ops in all; raise the option"
                + " 'max-growth', or mark a function as not to be inlined",
            maxGrowth);
  }
}
