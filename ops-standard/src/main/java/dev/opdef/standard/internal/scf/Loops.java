package dev.opdef.standard.internal.scf;

import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IndexType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** What the meanings of loops share. */
public final class Loops {
  private Loops() {}

  /** Returns one list after another. */
  public static <T> List<T> prepend(List<? extends T> first, List<? extends T> rest) {
    List<T> all = new ArrayList<>(first.size() + rest.size());
    all.addAll(first);
    all.addAll(rest);
    return all;
  }

  /** Visits the counters of each point of a grid, with the last one changing fastest. */
  public static void forEachPoint(
      long[] from, long[] to, long[] step, Consumer<List<Tensor>> body) {
    Range[] ranges = new Range[step.length];
    Arrays.setAll(ranges, d -> new Range(IndexType.INDEX, from[d], to[d], step[d], false));
    long[] rounds = new long[ranges.length];
    boolean more = Arrays.stream(ranges).allMatch(range -> range.has(0));
    while (more) {
      Tensor[] point = new Tensor[ranges.length];
      Arrays.setAll(point, d -> ranges[d].counter(rounds[d]));
      body.accept(List.of(point));
      more = advance(rounds, ranges);
    }
  }

  private static boolean advance(long[] rounds, Range[] ranges) {
    for (int d = rounds.length - 1; d >= 0; d--) {
      if (ranges[d].has(++rounds[d])) {
        return true;
      }
      rounds[d] = 0;
    }
    return false;
  }
}
