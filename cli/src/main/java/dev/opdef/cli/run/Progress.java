package dev.opdef.cli.run;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.Operation;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one line of a terminal up to date with where a run is. A short run shows nothing. */
public final class Progress implements Consumer<Operation>, AutoCloseable {
  private static final long QUIET_MILLIS = 1000;
  private static final long PERIOD_MILLIS = 200;
  private static final String CLEAR_LINE = "\r\033[K";

  private final long start = System.nanoTime();
  private final Timer timer = new Timer("opdef-progress", /* isDaemon= */ true);
  private final PrintStream terminal;
  private final Map<Operation, Integer> positions = new HashMap<>();

  // The timer may see these a little late, which costs a run less than volatile fields would.
  private @Nullable Operation current;
  private long steps;
  private int position;

  private boolean shown;
  private boolean closed;

  /** Starts to follow the run of a function that has a body. */
  public Progress(FunctionLikeOp function, PrintStream terminal) {
    this.terminal = terminal;
    function.body().blocks().stream()
        .flatMap(block -> block.operations().stream())
        .forEachOrdered(op -> positions.put(op, positions.size() + 1));
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            show();
          }
        },
        QUIET_MILLIS,
        PERIOD_MILLIS);
  }

  @Override
  public void accept(Operation op) {
    current = op;
    steps++;
    position = positions.getOrDefault(op, position);
  }

  synchronized void show() {
    Operation op = current;
    if (!closed && op != null) {
      long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
      terminal.print(
          CLEAR_LINE
              + "op %s of %s, step %s, %s s: %s"
                  .formatted(position, positions.size(), steps, seconds, op.operationName()));
      shown = true;
    }
  }

  @Override
  public synchronized void close() {
    timer.cancel();
    closed = true;
    terminal.print(shown ? CLEAR_LINE : "");
  }
}
