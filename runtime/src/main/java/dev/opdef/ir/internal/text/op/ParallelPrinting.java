package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.internal.Workers;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Prints the ops of a large block in several threads. Deputies print runs of them into memory, and
 * the principal writes those out in order. It prints on by itself from the first run that fails, is
 * too long to hold, or has something that is numbered in the order of the output.
 */
final class ParallelPrinting {
  /** The number of ops in a run, with those directly inside them. */
  private static final int RUN_OPS = 1 << 11;

  /** Fewer runs are printed before other threads would be of use. */
  private static final int MIN_RUNS = 8;

  /** An op that holds more is left to the principal, which shares out its blocks instead. */
  private static final int MAX_OPS_INSIDE = MIN_RUNS * RUN_OPS;

  private static final int MAX_RUN_BYTES = 1 << 22;

  private final OperationPrinter principal;
  private final Iterator<List<Operation>> unwritten;
  private int printed;

  private ParallelPrinting(OperationPrinter principal, List<List<Operation>> runs) {
    this.principal = principal;
    this.unwritten = runs.iterator();
  }

  /**
   * Prints some of the first ops of a block, and returns how many. The last is never among them.
   */
  static int print(OperationPrinter principal, Block block) {
    List<List<Operation>> runs = block.size() < MIN_RUNS ? List.of() : runsOf(block);
    if (runs.size() < MIN_RUNS || Workers.available() == 1) {
      return 0;
    }
    ParallelPrinting printing = new ParallelPrinting(principal, runs);
    Workers.relay(runs.iterator(), () -> new Deputy(principal), printing::write);
    return printing.printed;
  }

  private static List<List<Operation>> runsOf(Block block) {
    List<List<Operation>> runs = new ArrayList<>();
    List<Operation> run = new ArrayList<>();
    int weight = 0;
    for (Operation op : block) {
      int inside = op.regions().isEmpty() ? 0 : opsInside(op);
      if (inside > MAX_OPS_INSIDE) {
        break;
      }
      if (weight >= RUN_OPS) {
        runs.add(run);
        run = new ArrayList<>();
        weight = 0;
      }
      run.add(op);
      weight += 1 + inside;
    }
    return runs;
  }

  private static int opsInside(Operation op) {
    int count = 0;
    for (Region region : op.regions()) {
      for (Block block : region.blocks()) {
        count += block.size();
      }
    }
    return count;
  }

  private boolean write(Optional<byte[]> text) {
    if (text.isPresent()) {
      principal.sink().write(text.get());
      printed += unwritten.next().size();
    }
    return text.isPresent();
  }

  private static final class Deputy implements Function<List<Operation>, Optional<byte[]>> {
    private final ByteArrayOutputStream buffer = new BoundedBuffer();
    private final OperationPrinter printer;

    /** A printer cannot go on after a failure. */
    private boolean failed;

    Deputy(OperationPrinter principal) {
      printer = principal.deputy(buffer);
    }

    @Override
    public Optional<byte[]> apply(List<Operation> run) {
      failed = failed || !tryPrinting(run);
      return failed ? Optional.empty() : Optional.of(buffer.toByteArray());
    }

    private boolean tryPrinting(List<Operation> run) {
      buffer.reset();
      try {
        run.forEach(printer::line);
        printer.flush();
        return !printer.dependsOnOrder();
      } catch (RuntimeException leftToThePrincipal) {
        return false;
      }
    }
  }

  private static final class BoundedBuffer extends ByteArrayOutputStream {
    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
      if (length > MAX_RUN_BYTES - size()) {
        throw new IllegalStateException("the run is too long to hold");
      }
      super.write(bytes, offset, length);
    }
  }
}
