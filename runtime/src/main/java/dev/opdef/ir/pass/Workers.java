package dev.opdef.ir.pass;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Shares work among threads that end with it. */
final class Workers {
  /** That of the command's own thread, so that a pass gets as deep in either. */
  private static final long STACK_BYTES = 256L << 20;

  private Workers() {}

  /** Returns the results in the order of the inputs, or throws what the first to fail has. */
  static <I, R> List<R> map(List<I> inputs, int threads, Function<I, R> work) {
    if (threads == 1 || inputs.size() < 2) {
      return inputs.stream().map(work).toList();
    }
    ExecutorService pool =
        Executors.newFixedThreadPool(
            Math.min(threads, inputs.size()),
            task -> new Thread(null, task, "opdef-pass", STACK_BYTES));
    try {
      List<CompletableFuture<R>> results =
          inputs.stream()
              .map(input -> CompletableFuture.supplyAsync(() -> work.apply(input), pool))
              .toList();
      // No thread may be at work on the IR once this returns or throws.
      results.forEach(result -> result.handle((value, failure) -> true).join());
      return results.stream().map(CompletableFuture::join).toList();
    } catch (CompletionException wrapped) {
      if (wrapped.getCause() instanceof Error error) {
        throw error;
      }
      throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
    } finally {
      pool.shutdown();
    }
  }
}
