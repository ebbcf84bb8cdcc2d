package dev.opdef.standard.internal.scf;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Sizes;

/** The values of a loop's counter. It ends at the upper bound, even if the next step would wrap. */
public final class Range {
  private final Type type;
  private final long from;
  private final long step;

  /** The number of rounds, which is unsigned. */
  private final long rounds;

  /** Takes bounds and a step that are filled up with their sign. */
  public Range(Type type, long from, long to, long step, boolean unsigned) {
    if (step == 0 || (step < 0 && !unsigned)) {
      throw Undefined.because("the step is %s, but must be above zero", step);
    }
    int width = Scalars.width(type);
    this.type = type;
    this.from = from;
    this.step = Scalars.unsigned(step, width);
    boolean enters = unsigned ? Long.compareUnsigned(from, to) < 0 : from < to;
    rounds =
        enters ? Long.divideUnsigned(Scalars.unsigned(to - from, width) - 1, this.step) + 1 : 0;
  }

  /** Returns whether there is a round of some number, counted from 0. */
  public boolean has(long round) {
    return Long.compareUnsigned(round, rounds) < 0;
  }

  public Tensor counter(long round) {
    return Sizes.integer(type, from + round * step);
  }
}
