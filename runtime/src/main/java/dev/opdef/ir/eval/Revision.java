package dev.opdef.ir.eval;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one tensor. A loop that inserts into a tensor would copy it in each round, so the
 * run that made a revision may pass its cells on to the next one, and change them. The earlier
 * revision then keeps only what was overwritten, and gets cells of its own should it be read again.
 */
final class Revision {
  private record Undo(Revision next, IntBuffer positions, Cells overwritten) {}

  /** Roughly the bytes that an {@link Undo} takes, beside those for each element. */
  private static final int UNDO_BYTES = 256;

  private @Nullable Cells cells;
  private @Nullable Undo undo;

  /** The run that may pass the cells on, if nothing else refers to them. */
  private @Nullable Object owner;

  /** What the revisions before it may keep alive, in bytes. */
  private long history;

  Revision(Cells cells) {
    this.cells = cells;
  }

  /** Returns the cells, for use until the run goes on. */
  Cells cells() {
    Cells own = cells;
    return own != null ? own : restore();
  }

  /** Returns the cells, which will not change any more. */
  Cells shared() {
    owner = null;
    return cells();
  }

  private synchronized Cells restore() {
    Deque<Undo> steps = new ArrayDeque<>();
    Revision newest = this;
    while (newest.cells == null) {
      steps.push(Objects.requireNonNull(newest.undo));
      newest = steps.element().next();
    }
    if (steps.isEmpty()) {
      return newest.cells;
    }
    Cells restored = newest.cells.copy();
    for (Undo step : steps) {
      for (int i = step.positions().limit() - 1; i >= 0; i--) {
        restored.copy(step.positions().get(i), step.overwritten(), i, 1);
      }
    }
    cells = restored;
    return restored;
  }

  /** Returns {@code into} with the elements of {@code values} at the positions. */
  static Tensor insert(Tensor into, Tensor values, int[] positions, Object run) {
    Revision earlier = into.revision;
    Cells source = values.revision.shared();
    // A copy now and then keeps the history as small as the tensor, at a fixed cost for each
    // insert.
    boolean inPlace =
        run.equals(earlier.owner) && earlier.history <= (long) into.size() * Long.BYTES;
    Cells target = inPlace ? earlier.cells() : into.writtenOut();
    Cells overwritten = Cells.allocate(target.type, positions.length);
    for (int i = 0; i < positions.length; i++) {
      overwritten.copy(i, target, positions[i], 1);
      target.copy(positions[i], source, values.stored(i, source), 1);
    }
    Revision later = new Revision(target);
    later.owner = run;
    if (inPlace) {
      later.history = earlier.history + UNDO_BYTES + (long) positions.length * Long.BYTES;
      earlier.undo = new Undo(later, IntBuffer.wrap(positions), overwritten);
      earlier.cells = null;
      earlier.owner = null;
    }
    return new Tensor(into.elementType(), into.shape(), later);
  }
}
