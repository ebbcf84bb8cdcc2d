package dev.opdef.standard.internal.shaped;

import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Extents;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.shaped.ExpandingOp;
import dev.opdef.standard.shaped.SlicingOp;
import java.util.Arrays;
import java.util.List;

/** Sizes and indices at run time, when all of them are numbers. */
public final class Sizes {
  private Sizes() {}

  /** Returns a scalar of an integer type, with the low bits of a number. */
  public static Tensor integer(Type type, long value) {
    TensorBuffer scalar = TensorBuffer.zeros(type, Shape.of());
    scalar.setLong(0, value);
    return scalar.finish();
  }

  /** Returns scalars of the type {@code index}. */
  public static List<Tensor> indices(long... values) {
    return Arrays.stream(values).mapToObj(value -> integer(IndexType.INDEX, value)).toList();
  }

  /** Returns a list in which each dynamic entry has become the next of the operands. */
  public static long[] merge(List<Long> entries, long[] operands) {
    long[] merged = new long[entries.size()];
    int next = 0;
    for (int i = 0; i < merged.length; i++) {
      merged[i] = Extents.isStatic(entries.get(i)) ? entries.get(i) : operands[next++];
    }
    return merged;
  }

  public static Shape shapeOf(long[] sizes) {
    for (long size : sizes) {
      if (size < 0) {
        throw Undefined.because("the sizes %s include a negative one", Arrays.toString(sizes));
      }
    }
    return Shape.of(sizes);
  }

  /** Returns the shape of a type, with the sizes that it leaves open. */
  public static Shape filled(ShapedType type, long[] dynamicSizes) {
    return shapeOf(merge(Shapes.sizes(type), dynamicSizes));
  }

  public static long dim(Shape shape, long dimension) {
    if (dimension < 0 || dimension >= shape.rank()) {
      throw Undefined.because("the shape [%s] has no dimension %s", shape, dimension);
    }
    return shape.dim((int) dimension);
  }

  public static void requireEqual(Shape one, Shape other) {
    if (!one.equals(other)) {
      throw Undefined.because("the shapes [%s] and [%s] differ", one, other);
    }
  }

  /** Returns the shape in which each group of dimensions has become one. */
  public static Shape collapsed(Shape shape, List<List<Long>> groups) {
    long[] sizes = new long[groups.size()];
    Arrays.setAll(
        sizes,
        i ->
            Shape.of(groups.get(i).stream().mapToLong(d -> shape.dim(d.intValue())).toArray())
                .elementCount());
    return Shape.of(sizes);
  }

  /** Returns the new shape of an op, whose groups must multiply to the sizes of its source. */
  public static Shape expanded(Shape source, ExpandingOp op, long[] dynamicSizes) {
    Shape shape = shapeOf(merge(op.staticOutputShape(), dynamicSizes));
    if (!collapsed(shape, op.reassociation()).equals(source)) {
      throw Undefined.because(
          "the groups of the shape [%s] do not multiply to [%s]", shape, source);
    }
    return shape;
  }

  /** Returns where an op's slice lies, without the dimensions that the type of that part drops. */
  public static StridedShape sliced(
      StridedShape whole,
      SlicingOp op,
      long[] offsets,
      long[] sizes,
      long[] strides,
      ShapedType part) {
    Shape declared = Shape.of(op.staticSizes().stream().mapToLong(Long::longValue).toArray());
    return whole
        .slice(
            merge(op.staticOffsets(), offsets),
            shapeOf(merge(op.staticSizes(), sizes)),
            merge(op.staticStrides(), strides))
        .select(Slices.keptDimensions(declared, part.shape()).orElseThrow());
  }
}
