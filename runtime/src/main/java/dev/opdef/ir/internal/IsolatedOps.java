package dev.opdef.ir.internal;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Shares the work on the insides of isolated ops, such as functions, among threads. */
public final class IsolatedOps {
  /** Fewer ops are done before other threads would be of use. */
  private static final int MIN_OPS = 50_000;

  private static final int SHARES = 64;

  private IsolatedOps() {}

  /** Returns whether the ops hold enough to be worth several threads. */
  public static boolean areMuchWork(List<? extends Operation> isolated) {
    long ops = 0;
    for (Operation each : isolated) {
      for (Region region : each.regions()) {
        for (Block block : region.blocks()) {
          ops += block.size();
        }
      }
    }
    return isolated.size() > 1 && ops >= MIN_OPS;
  }

  /** Returns whether several threads may change the ops: a listener is told from only one. */
  public static boolean areUnwatched(List<? extends Operation> isolated) {
    return isolated.stream().noneMatch(AbstractOperation::isWatched);
  }

  /** Cuts the ops into runs, and returns what several threads make of those, in their order. */
  public static <O extends Operation, R> List<R> mapShares(
      List<O> isolated, Function<List<O>, R> work) {
    long count = isolated.size();
    List<List<O>> shares = new ArrayList<>();
    for (int i = 0; i < SHARES; i++) {
      shares.add(isolated.subList((int) (count * i / SHARES), (int) (count * (i + 1) / SHARES)));
    }
    return Workers.map(shares, Workers.available(), work);
  }
}
