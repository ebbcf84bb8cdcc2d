package dev.opdef.standard.internal.shaped;

import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;

/** The elements that {@code tensor.gather} reads, or {@code tensor.scatter} writes. */
public final class SlicesAt {
  private final Shape leading;
  private final Shape shape;

  /** The slice at the origin. */
  private final StridedShape slice;

  /** For each coordinate, the position of its slice's first element. */
  private final long[] starts;

  /** Takes the rank of all slices together, which tells if they keep the indexed dimensions. */
  public SlicesAt(Shape whole, Tensor coordinates, List<Long> dimensions, int rank) {
    StridedShape all = StridedShape.rowMajor(whole);
    leading = Shape.of(Arrays.copyOf(coordinates.shape().toArray(), coordinates.rank() - 1));
    LongStream.Builder sizes = LongStream.builder();
    Arrays.stream(leading.toArray()).forEach(sizes);
    List<Integer> free = new ArrayList<>();
    for (int d = 0; d < whole.rank(); d++) {
      if (!dimensions.contains((long) d)) {
        free.add(d);
        sizes.add(whole.dim(d));
      } else if (rank == leading.rank() + whole.rank()) {
        sizes.add(1);
      }
    }
    shape = Shape.of(sizes.build().toArray());
    slice = all.select(free);
    StridedShape indexed = all.select(dimensions.stream().map(Long::intValue).toList());
    starts = new long[coordinates.size() / dimensions.size()];
    long[] coordinate = new long[dimensions.size()];
    for (int i = 0; i < starts.length; i++) {
      for (int d = 0; d < coordinate.length; d++) {
        coordinate[d] = coordinates.longAt(i * coordinate.length + d);
      }
      try {
        starts[i] = indexed.positionOf(coordinate);
      } catch (Undefined outOfBounds) {
        throw outOfBounds.at(leading, i);
      }
    }
  }

  /** Returns the shape of all slices together. */
  public Shape shape() {
    return shape;
  }

  /** Returns where an element of the slices lies in the whole. */
  public int positionAt(int element) {
    long sliceSize = slice.shape().elementCount();
    return (int) (starts[(int) (element / sliceSize)] + slice.positionAt(element % sliceSize));
  }

  public void requireDistinct() {
    BitSet seen = new BitSet();
    for (int i = 0; i < starts.length && shape.elementCount() > 0; i++) {
      if (seen.get((int) starts[i])) {
        throw Undefined.because("a coordinate occurs again, which 'unique' rules out")
            .at(leading, i);
      }
      seen.set((int) starts[i]);
    }
  }
}
