package dev.opdef.ir.pass;

import dev.opdef.ir.ChangeListener;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Watch;
import dev.opdef.ir.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs pipelines. It is immutable, and can be shared between threads.
 *
 * <p>The IR is verified after each pass that may have changed it, and the first pass that fails
 * ends the run. Where passes run on several ops, each op gets as far as it can. So neither the IR
 * nor the diagnostics and their order depend on the number of threads.
 */
public final class PassManager {
  /** The manager that has a thread for each processor, and no listener. */
  public static final PassManager DEFAULT =
      new PassManager(Runtime.getRuntime().availableProcessors(), List.of());

  private final int threads;
  private final List<PassListener> listeners;

  private PassManager(int threads, List<PassListener> listeners) {
    this.threads = threads;
    this.listeners = listeners;
  }

  /**
   * Returns a manager that runs passes on at most so many ops at once. Only if that is one does a
   * pass not share out its own work either.
   *
   * @throws IllegalArgumentException if that is less than one
   */
  public PassManager withThreads(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("passes need at least one thread, not " + count);
    }
    return new PassManager(count, listeners);
  }

  /** Returns a manager that has one more listener. */
  public PassManager withListener(PassListener listener) {
    List<PassListener> all = new ArrayList<>(listeners);
    all.add(listener);
    return new PassManager(threads, List.copyOf(all));
  }

  /**
   * Runs a pipeline on valid IR, and returns what the passes have to say. It has failed if one of
   * those is an error, and the IR may then be invalid. What a pass throws becomes an error that
   * names the pass and the op.
   */
  public List<Diagnostic> run(Pipeline pipeline, Operation root) {
    boolean parallel = true;
    for (PassListener listener : listeners) {
      parallel &= listener.isThreadSafe();
    }
    PipelineRun run = new PipelineRun(threads, listeners);
    if (parallel && threads > 1) {
      run.steps(pipeline.steps(), root);
      return run.diagnostics();
    }
    // Watched IR is changed by one thread, also by a pass that would share out its own work.
    Watch alone = Watch.on(root, new ChangeListener() {});
    try (alone) {
      run.steps(pipeline.steps(), root);
      return run.diagnostics();
    }
  }
}
