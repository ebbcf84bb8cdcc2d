package dev.opdef.standard.internal.shaped;

import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Shape;
import java.util.Arrays;
import java.util.List;

/** Where the elements of a buffer lie once its dimensions have been merged or split. */
public final class Regrouping {
  private Regrouping() {}

  public static StridedShape collapsed(StridedShape source, List<List<Long>> groups) {
    long[] strides = new long[groups.size()];
    Arrays.setAll(strides, i -> mergedStride(source, groups.get(i)));
    return StridedShape.of(Sizes.collapsed(source.shape(), groups), source.offset(), strides);
  }

  private static long mergedStride(StridedShape source, List<Long> group) {
    Shape shape = source.shape();
    long[] strides = source.strides();
    // The stride of a dimension of size 1 means nothing.
    int[] moving = group.stream().mapToInt(Long::intValue).filter(d -> shape.dim(d) != 1).toArray();
    for (int i = 1; i < moving.length && shape.elementCount() > 0; i++) {
      if (strides[moving[i - 1]] != strides[moving[i]] * shape.dim(moving[i])) {
        throw Undefined.because(
            "the dimensions %s and %s are not contiguous in %s", moving[i - 1], moving[i], source);
      }
    }
    return strides[moving.length > 0 ? moving[moving.length - 1] : group.get(0).intValue()];
  }

  public static StridedShape expanded(StridedShape source, List<List<Long>> groups, Shape shape) {
    List<Long> strides =
        Views.splitStrides(Arrays.stream(source.strides()).boxed().toList(), groups, shape);
    return StridedShape.of(
        shape, source.offset(), strides.stream().mapToLong(Long::longValue).toArray());
  }
}
