package dev.opdef.ir.attribute;

import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import java.util.Arrays;

/**
 * Elements that are zero but for those listed: {@code sparse<[[0, 1]], [5]> : tensor<2x2xi32>}.
 *
 * @param type the type of the whole, with a static shape
 * @param indices one row of {@code i64} coordinates for each value; a flat list for rank 1
 * @param values the listed elements, of rank 1
 */
public record SparseElementsAttribute(
    ShapedType type, DenseElementsAttribute indices, ElementsAttribute values)
    implements ElementsAttribute {
  /** Checks that each value has one place within the shape. */
  public SparseElementsAttribute {
    if (!type.shape().isStatic()) {
      throw new IllegalArgumentException("elements literal type must have static shape");
    }
    if (!indices.type().elementType().equals(IntegerType.I64)
        || !values.type().elementType().equals(type.elementType())
        || !(values instanceof DenseElementsAttribute || values instanceof DenseStringsAttribute)) {
      throw new IllegalArgumentException(
          "expected dense i64 indices and dense values of the element type");
    }
    if (values.type().rank() != 1) {
      throw new IllegalArgumentException("expected 1-d tensor for sparse element values");
    }
    Shape rows = indices.type().shape();
    int rank = type.rank();
    boolean rowsFit = rows.rank() == 2 ? rows.dim(1) == rank : rows.rank() == 1 && rank == 1;
    if (!rowsFit || rows.dim(0) != values.type().dim(0)) {
      throw new IllegalArgumentException(
          "expected shape ("
              + Arrays.toString(type.shape().toArray())
              + "); inferred shape of indices literal ("
              + Arrays.toString(rows.toArray())
              + "); inferred shape of values literal ("
              + Arrays.toString(values.type().shape().toArray())
              + ")");
    }
    long distinctRows = indices.isSplat() ? Math.min(rows.dim(0), 1) : rows.dim(0);
    for (long row = 0; row < distinctRows; row++) {
      checkContained(type, indices, row);
    }
  }

  private static void checkContained(ShapedType type, DenseElementsAttribute indices, long row) {
    long[] index = new long[type.rank()];
    boolean contained = true;
    for (int i = 0; i < index.length; i++) {
      index[i] = indices.longAt(row * index.length + i);
      contained &= index[i] >= 0 && index[i] < type.dim(i);
    }
    if (!contained) {
      throw new IllegalArgumentException(
          "sparse index #"
              + row
              + " is not contained within the value shape, with index="
              + Arrays.toString(index)
              + ", and type='"
              + type
              + "'");
    }
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
