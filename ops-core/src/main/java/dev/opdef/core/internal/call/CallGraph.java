package dev.opdef.core.internal.call;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.trait.Calls;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.WalkStep;
import dev.opdef.ir.rule.CallsRule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Which functions with a body call which, by name. It does not recurse. */
public final class CallGraph {
  /** A function, with what Tarjan's search for cycles knows of it. */
  private static final class Node {
    private final FunctionLikeOp function;
    private final Deque<Node> unvisitedCallees = new ArrayDeque<>();
    private int number;
    private int lowest;
    private boolean isPlaced;

    Node(FunctionLikeOp function) {
      this.function = function;
    }
  }

  private final Map<Operation, Node> nodes = new LinkedHashMap<>();
  private final Set<Operation> called = new HashSet<>();
  private final Set<Operation> recursive = new HashSet<>();
  private final List<FunctionLikeOp> calleesFirst = new ArrayList<>();
  private int visited;

  public CallGraph(Operation root) {
    root.walk(
        FunctionLikeOp.class,
        function -> {
          if (!function.isDeclaration() && !function.equals(root)) {
            nodes.put(function, new Node(function));
          }
        });
    for (Node node : nodes.values()) {
      for (Operation call : callsIn(node.function)) {
        calleeOf(call).ifPresent(callee -> link(node, callee));
      }
    }
    nodes.values().forEach(this::search);
  }

  /** Returns the calls in a function, but for those in functions inside it. */
  public static List<Operation> callsIn(FunctionLikeOp function) {
    List<Operation> calls = new ArrayList<>();
    function.body().blocks().forEach(block -> collectCalls(block, calls));
    return calls;
  }

  public static void collectCalls(Block block, List<Operation> calls) {
    for (Operation top : block) {
      Operations.walk(
          top,
          op -> {
            if (op.has(Calls.class)) {
              calls.add(op);
            }
            return op instanceof FunctionLikeOp ? WalkStep.SKIP : WalkStep.ENTER;
          });
    }
  }

  /** Returns the function of this graph that a call names. */
  public Optional<FunctionLikeOp> calleeOf(Operation call) {
    return CallsRule.calleeOf(call).map(nodes::get).map(node -> node.function);
  }

  private void link(Node caller, FunctionLikeOp callee) {
    caller.unvisitedCallees.add(Objects.requireNonNull(nodes.get(callee)));
    called.add(callee);
    if (callee.equals(caller.function)) {
      recursive.add(callee);
    }
  }

  private void search(Node start) {
    Deque<Node> path = new ArrayDeque<>();
    Deque<Node> unplaced = new ArrayDeque<>();
    if (start.number == 0) {
      path.push(start);
    }
    while (!path.isEmpty()) {
      Node node = path.element();
      if (node.number == 0) {
        node.number = ++visited;
        node.lowest = node.number;
        unplaced.push(node);
      }
      Node callee = node.unvisitedCallees.peek();
      if (callee == null) {
        path.pop();
        if (node.lowest == node.number) {
          placeCycle(node, unplaced);
        }
      } else if (callee.number == 0) {
        path.push(callee);
      } else {
        node.unvisitedCallees.pop();
        node.lowest = callee.isPlaced ? node.lowest : Math.min(node.lowest, callee.lowest);
      }
    }
  }

  private void placeCycle(Node first, Deque<Node> unplaced) {
    boolean isCycle = !unplaced.element().equals(first);
    while (!first.isPlaced) {
      Node node = unplaced.pop();
      node.isPlaced = true;
      calleesFirst.add(node.function);
      if (isCycle) {
        recursive.add(node.function);
      }
    }
  }

  /** Returns the functions, each after those that it calls, unless they call it too. */
  public List<FunctionLikeOp> calleesFirst() {
    return calleesFirst;
  }

  public boolean isCalled(FunctionLikeOp function) {
    return called.contains(function);
  }

  public boolean isRecursive(FunctionLikeOp function) {
    return recursive.contains(function);
  }
}
