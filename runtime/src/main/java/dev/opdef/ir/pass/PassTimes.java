package dev.opdef.ir.pass;

import dev.opdef.ir.Operation;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Adds up the time that each pass takes, with the verifying of what it leaves. */
public final class PassTimes implements PassListener {
  private static final String RULE = "===" + "-".repeat(73) + "===\n";

  private final long start = System.nanoTime();
  private final Map<String, Long> nanos = new LinkedHashMap<>();
  private final IdentityHashMap<Operation, Long> running = new IdentityHashMap<>();

  /** Starts the clock of the total. */
  public PassTimes() {}

  @Override
  public synchronized void before(PassName pass, Operation op) {
    running.put(op, System.nanoTime());
  }

  @Override
  public synchronized void after(PassName pass, Operation op, boolean failed) {
    add(pass.title(), System.nanoTime() - Objects.requireNonNull(running.remove(op)));
  }

  @Override
  public boolean isThreadSafe() {
    return true;
  }

  /** Counts time that something else has taken, such as the parser. */
  public synchronized void add(String title, long nanoseconds) {
    nanos.merge(title, nanoseconds, Long::sum);
  }

  /**
   * Returns a table of the times so far. That of a pass is summed over all ops and threads, so the
   * rows can come to more than the total.
   */
  public synchronized String report() {
    long total = Math.max(1, System.nanoTime() - start);
    StringBuilder text = new StringBuilder(RULE);
    text.append(" ".repeat(25)).append("... Execution time report ...\n").append(RULE);
    text.append(
        String.format(Locale.ROOT, "  Total Execution Time: %.4f seconds\n\n", total / 1e9));
    text.append("  ----Wall Time----  ----Name----\n");
    nanos.forEach((title, time) -> text.append(row(title, time, total)));
    long counted = nanos.values().stream().mapToLong(Long::longValue).sum();
    text.append(row("Rest", Math.max(0, total - counted), total));
    return text.append(row("Total", total, total)).toString();
  }

  private static String row(String title, long time, long total) {
    return String.format(
        Locale.ROOT, "  %8.4f (%5.1f%%)  %s\n", time / 1e9, 100.0 * time / total, title);
  }
}
