package dev.opdef.tosa;

import static dev.opdef.tosa.dsl.Role.SCALE;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.NumberTensor;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.shape.BlockShapes;
import java.util.List;

/** An op that moves either plain data, or data in blocks together with its scales. */
@Pure
@Column(role = TYPE, of = "output")
@Column(role = SCALE, of = "output", position = 1)
public interface OptionalScalesOp extends SeparateScalesOp {
  /** The data, and then the scales if the op was given any. */
  @Result
  @NumberTensor
  List<Value<TensorType>> output();

  /** Returns the data, and then the scales if there are any. */
  default List<Value<TensorType>> tensors() {
    return List.of();
  }

  /** Returns the shape of the resulting data, given that of the input's. */
  default Shape dataShape(Shape input, Diagnostics out) {
    return input;
  }

  /** Returns the types of the data and of any scales. */
  @Infer(shapesOnly = true)
  default List<TensorType> inferOutput(Diagnostics out) {
    List<Value<TensorType>> inputs = tensors();
    out.require(
        inputs.size() == 1 || inputs.size() == 2,
        "needs data and at most one tensor of scales, but got %s tensors",
        inputs.size());
    TensorType data = inputs.get(0).type();
    if (inputs.size() == 1) {
      out.require(
          blockSize() == BlockSize.BLOCK_SIZE_1,
          "needs block_size BLOCK_SIZE_1 for data without scales, but got %s",
          blockSize());
      return List.of(TensorType.of(dataShape(data.shape(), out), data.elementType()));
    }
    TensorType scales = inputs.get(1).type();
    int block = elementsInBlock(out);
    Shape shape = dataShape(BlockShapes.data(data.shape(), scales.shape(), block, out), out);
    return List.of(
        TensorType.of(shape, data.elementType()),
        TensorType.of(BlockShapes.scales(shape, block, out), scales.elementType()));
  }

  /**
   * There is one result for the data, and one for the scales if there are any. Each has the element
   * type of its input.
   *
   * <p>Data without scales needs {@code BLOCK_SIZE_1}.
   */
  @Verify
  default void verifyElementTypes(Diagnostics out) {
    List<Type> inputs = tensors().stream().map(Elements::stored).toList();
    List<Type> outputs = output().stream().map(Elements::stored).toList();
    out.require(
        inputs.equals(outputs), "needs results of element types %s, but got %s", inputs, outputs);
  }
}
