package dev.opdef.standard.internal.shaped;

import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Memory;
import java.util.WeakHashMap;

/** Gives each memory an address when it is first asked for one. They are too far apart to meet. */
public final class Addresses {
  private static final long SPACING = 1L << 32;

  private final WeakHashMap<Memory, Long> given = new WeakHashMap<>();
  private long last;

  private Addresses() {}

  public static long of(Memory memory, Evaluation run) {
    Addresses all = run.state(Addresses.class, Addresses.class, Addresses::new);
    return all.given.computeIfAbsent(memory, unseen -> all.last += SPACING);
  }
}
