package dev.opdef.standard.internal.shaped;

import dev.opdef.ir.attribute.AffineExpression;
import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.attribute.StridedLayoutAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Extents;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Shape;
import dev.opdef.standard.shaped.SlicingOp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Works out the type of a memref that shows the memory of another in a new way. */
public final class Views {
  private Views() {}

  /** Returns the type of a slice, with all of its dimensions. */
  public static MemRefType sliced(MemRefType source, SlicingOp op, Diagnostics out) {
    Shape shape = Slices.shape(op, source, out);
    StridedLayoutAttribute layout = Layouts.strides(source, out);
    long offset = layout.offset();
    List<Long> strides = new ArrayList<>();
    for (int i = 0; i < shape.rank(); i++) {
      long stride = layout.strides().get(i);
      offset = Extents.add(offset, Extents.multiply(stride, op.staticOffsets().get(i)));
      strides.add(Extents.multiply(stride, op.staticStrides().get(i)));
    }
    return Layouts.withShape(source, shape).withLayout(new StridedLayoutAttribute(strides, offset));
  }

  /** Returns whether a layout is that of {@code full} without some dimensions of size 1. */
  public static boolean isReducedLayout(StridedLayoutAttribute reduced, MemRefType full) {
    StridedLayoutAttribute layout = full.strides().orElseThrow();
    List<Long> kept = new ArrayList<>(layout.strides());
    // Of the dimensions that have the same stride, MLIR takes the first to be those dropped.
    int position = 0;
    for (int i = 0; i < full.rank(); i++) {
      Long stride = kept.get(position);
      if (full.dim(i) == 1
          && Collections.frequency(kept, stride)
              > Collections.frequency(reduced.strides(), stride)) {
        kept.remove(position);
      } else {
        position++;
      }
    }
    return reduced.equals(new StridedLayoutAttribute(kept, layout.offset()));
  }

  /** Returns the type in which each group of dimensions has become one. */
  public static MemRefType collapsed(MemRefType source, List<List<Long>> groups, Diagnostics out) {
    MemRefType plain = Layouts.withShape(source, Reassociations.collapse(source, groups, out));
    if (Layouts.isIdentity(source)) {
      return plain;
    }
    StridedLayoutAttribute layout = Layouts.strides(source, out);
    List<Long> strides = new ArrayList<>();
    for (List<Long> group : groups) {
      int first = group.get(0).intValue();
      strides.add(mergedStride(source, layout.strides(), first, first + group.size() - 1, out));
    }
    return plain.withLayout(new StridedLayoutAttribute(strides, layout.offset()));
  }

  private static long mergedStride(
      MemRefType source, List<Long> strides, int first, int last, Diagnostics out) {
    // The stride of a dimension of size 1 means nothing, and a dynamic size may turn out to be 1.
    int innermost = last;
    while (innermost > first && source.dim(innermost) == 1) {
      innermost--;
    }
    long merged =
        innermost > first && source.shape().isDynamic(innermost)
            ? Shape.DYNAMIC
            : strides.get(innermost);
    long contiguous = merged;
    for (int i = last; i > first; i--) {
      contiguous = Extents.multiply(contiguous, source.dim(i));
      out.require(
          source.dim(i - 1) == 1 || Extents.areCompatible(contiguous, strides.get(i - 1)),
          "cannot merge the dimensions %s and %s of '%s', which are not contiguous",
          i - 1,
          i,
          source);
    }
    return merged;
  }

  /** Returns the type in which each dimension has been split into a group of {@code shape}. */
  public static MemRefType expanded(
      MemRefType source, List<List<Long>> groups, Shape shape, Diagnostics out) {
    MemRefType plain = Layouts.withShape(source, shape);
    if (Layouts.isIdentity(source)) {
      return plain;
    }
    Reassociations.verify(source, plain, groups, out);
    StridedLayoutAttribute layout = Layouts.strides(source, out);
    return plain.withLayout(
        new StridedLayoutAttribute(splitStrides(layout.strides(), groups, shape), layout.offset()));
  }

  /** Returns the strides of {@code shape}, in which each group stands for one of {@code merged}. */
  static List<Long> splitStrides(List<Long> merged, List<List<Long>> groups, Shape shape) {
    List<Long> strides = new ArrayList<>(Collections.nCopies(shape.rank(), 1L));
    for (int i = 0; i < groups.size(); i++) {
      long stride = merged.get(i);
      for (int j = groups.get(i).size() - 1; j >= 0; j--) {
        int dimension = groups.get(i).get(j).intValue();
        strides.set(dimension, stride);
        stride = Extents.multiply(stride, shape.dim(dimension));
      }
    }
    return strides;
  }

  /** Returns the type whose dimensions are those of the source in another order. */
  public static MemRefType transposed(
      MemRefType source, AffineMapAttribute permutation, Diagnostics out) {
    List<Integer> order = orderOf(permutation);
    out.require(
        permutation.dimensionCount() == source.rank()
            && permutation.symbolCount() == 0
            && order.stream()
                .sorted()
                .toList()
                .equals(IntStream.range(0, source.rank()).boxed().toList()),
        "needs a permutation of the dimensions of '%s', but has %s",
        source,
        permutation);
    StridedLayoutAttribute layout = Layouts.strides(source, out);
    List<Long> strides = order.stream().map(layout.strides()::get).toList();
    return Layouts.withShape(source, Shape.of(order.stream().mapToLong(source::dim).toArray()))
        .withLayout(new StridedLayoutAttribute(strides, layout.offset()));
  }

  /** Returns the dimension that each result of a map names, or -1 if it is more than a name. */
  public static List<Integer> orderOf(AffineMapAttribute permutation) {
    return permutation.results().stream()
        .map(result -> result instanceof AffineExpression.Dimension named ? named.position() : -1)
        .toList();
  }
}
