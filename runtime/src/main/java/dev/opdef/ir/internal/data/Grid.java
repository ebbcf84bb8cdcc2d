package dev.opdef.ir.internal.data;

import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.stream.LongStream;

/**
 * A literal as the elements of a tensor.
 *
 * @param words one for each element in row-major order, or one for all
 */
record Grid(Shape shape, List<Word> words) {
  /** Lays a literal out for a type of some shape. Only a static one can supply the sizes. */
  static Grid of(Literal literal, Shape declared) {
    LongStream.Builder sizes = LongStream.builder();
    List<Literal> level = List.of(literal);
    while (!level.isEmpty() && level.get(0) instanceof Literal.Row first) {
      sizes.add(first.items().size());
      level = level.stream().flatMap(each -> itemsLike(first, each).stream()).toList();
    }
    if (!level.stream().allMatch(Word.class::isInstance)) {
      throw ragged();
    }
    Shape written = Shape.of(sizes.build().toArray());
    boolean fills =
        declared.isStatic()
            && (written.rank() == 0
                || (written.rank() == 1 && written.dim(0) == declared.elementCount()));
    return new Grid(fills ? declared : written, level.stream().map(Word.class::cast).toList());
  }

  private static List<Literal> itemsLike(Literal.Row first, Literal other) {
    if (other instanceof Literal.Row row && row.items().size() == first.items().size()) {
      return row.items();
    }
    throw ragged();
  }

  private static IllegalArgumentException ragged() {
    return new IllegalArgumentException("its rows are not all of one length");
  }

  /** Returns the shape of a type's values, which has rank 0 for a scalar. */
  static Shape shapeOf(Type type) {
    return type instanceof ShapedType shaped ? shaped.shape() : Shape.of();
  }

  Word word(int index) {
    return words.get(words.size() == 1 ? 0 : index);
  }

  Tensor toTensor(Type elementType) {
    Tensor undefined = Tensor.undefined(elementType, Shape.of(words.size()));
    TensorBuffer buffer = TensorBuffer.copyOf(undefined);
    for (int i = 0; i < words.size(); i++) {
      if (!words.get(i).isUndefined()) {
        buffer.setBits(i, words.get(i).bits(undefined.elementType()));
      }
    }
    Tensor flat = buffer.finish();
    return flat.size() == shape.elementCount() ? flat.reshape(shape) : flat.gather(shape, i -> 0);
  }
}
