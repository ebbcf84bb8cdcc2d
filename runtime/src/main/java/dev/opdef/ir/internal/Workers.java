package dev.opdef.ir.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Shares work among threads that end with it. None is at work once a call returns or throws. */
public final class Workers {
  /** That of the command's own thread, so that work gets as deep in either. */
  private static final long STACK_BYTES = 256L << 20;

  /** Enough that no thread waits for a slow neighbour, and few enough to hold in memory. */
  private static final int RESULTS_AHEAD = 4;

  private Workers() {}

  /** Returns how many threads can work at once. */
  public static int available() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** Returns the results in the order of the inputs, or throws what the first to fail has. */
  public static <I, R> List<R> map(List<I> inputs, int threads, Function<I, R> work) {
    List<R> results = new ArrayList<>();
    if (threads == 1 || inputs.size() < 2) {
      inputs.forEach(input -> results.add(work.apply(input)));
    } else {
      run(inputs.iterator(), threads, inputs.size(), work, results::add);
    }
    return results;
  }

  /**
   * Hands the results to the calling thread in the order of the inputs, until it declines one.
   *
   * @param worker makes what does one thread's work, which gets its inputs in their order
   */
  public static <I, R> void relay(
      Iterator<I> inputs, Supplier<Function<I, R>> worker, Predicate<R> take) {
    ThreadLocal<Function<I, R>> own = ThreadLocal.withInitial(worker);
    int threads = available();
    run(inputs, threads, threads * RESULTS_AHEAD, input -> own.get().apply(input), take);
  }

  private static <I, R> void run(
      Iterator<I> inputs, int threads, int ahead, Function<I, R> work, Predicate<R> take) {
    ExecutorService pool =
        Executors.newFixedThreadPool(
            threads, task -> new Thread(null, task, "opdef-worker", STACK_BYTES));
    Deque<CompletableFuture<R>> begun = new ArrayDeque<>();
    try {
      do {
        while (begun.size() < ahead && inputs.hasNext()) {
          I input = inputs.next();
          begun.add(CompletableFuture.supplyAsync(() -> work.apply(input), pool));
        }
      } while (!begun.isEmpty() && take.test(resultOf(begun.remove())));
    } finally {
      begun.forEach(result -> result.handle((value, failure) -> true).join());
      pool.shutdown();
    }
  }

  private static <R> R resultOf(CompletableFuture<R> result) {
    try {
      return result.join();
    } catch (CompletionException wrapped) {
      if (wrapped.getCause() instanceof Error error) {
        throw error;
      }
      throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
    }
  }
}
