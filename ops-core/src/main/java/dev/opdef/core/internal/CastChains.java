package dev.opdef.core.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.rule.Effects;
import dev.opdef.ir.type.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Cancels casts that undo each other. */
public final class CastChains {
  /** A cast on the way down a tree of them, and whether it is the first to start from its types. */
  private record Level(List<Type> from, boolean isFirst, Iterator<Operation> followers) {}

  private final Map<Operation, List<Operation>> followers = new HashMap<>();
  private final Map<List<Type>, List<Value<?>>> sources = new HashMap<>();

  private CastChains() {}

  /** Bypasses the chains among some casts that end in types they had, and erases unused casts. */
  public static void reconcile(Set<Operation> casts) {
    CastChains chains = new CastChains();
    List<Operation> starts = new ArrayList<>();
    for (Operation cast : casts) {
      Operation source =
          cast.operandCount() == 0 ? null : cast.operand(0).definingOp().orElse(null);
      if (source != null && casts.contains(source) && source.results().equals(cast.operands())) {
        chains.followers.computeIfAbsent(source, key -> new ArrayList<>()).add(cast);
      } else {
        starts.add(cast);
      }
    }
    starts.forEach(chains::bypassFrom);
    eraseUnused(casts);
  }

  private void bypassFrom(Operation start) {
    Deque<Level> open = new ArrayDeque<>(List.of(enter(start)));
    while (!open.isEmpty()) {
      Level level = open.element();
      if (level.followers().hasNext()) {
        open.push(enter(level.followers().next()));
      } else if (open.pop().isFirst()) {
        sources.remove(level.from());
      }
    }
  }

  private Level enter(Operation cast) {
    List<Type> from = Values.typesOf(cast.operands());
    boolean isFirst = sources.putIfAbsent(from, cast.operands()) == null;
    List<Value<?>> same = sources.getOrDefault(Values.typesOf(cast.results()), List.of());
    for (int i = 0; i < same.size(); i++) {
      cast.result(i).replaceAllUsesWith(same.get(i));
    }
    return new Level(from, isFirst, followers.getOrDefault(cast, List.of()).iterator());
  }

  private static void eraseUnused(Set<Operation> casts) {
    Deque<Operation> suspects = new ArrayDeque<>(casts);
    while (!suspects.isEmpty()) {
      Operation cast = suspects.removeLast();
      if (!Operations.isErased(cast) && Effects.isDead(cast)) {
        for (Value<?> input : cast.operands()) {
          input.definingOp().filter(casts::contains).ifPresent(suspects::add);
        }
        cast.erase();
      }
    }
  }
}
