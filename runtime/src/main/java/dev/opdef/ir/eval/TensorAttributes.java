package dev.opdef.ir.eval;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.ResourceBlob;
import dev.opdef.ir.attribute.SparseElementsAttribute;
import dev.opdef.ir.eval.EvaluationException.Reason;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import java.nio.ByteBuffer;
import java.util.Optional;

/** Turns attributes into tensors, and back. */
final class TensorAttributes {
  private TensorAttributes() {}

  static Tensor read(Attribute constant) {
    if (constant instanceof IntegerAttribute integer) {
      return scalar(integer.type(), integer.longValue());
    } else if (constant instanceof FloatAttribute number) {
      return scalar(number.type(), number.bits());
    } else if (constant instanceof DenseElementsAttribute dense) {
      Shape shape = dense.type().shape();
      int count = dense.isSplat() ? 1 : Cells.countOf(shape);
      Type type = Scalars.storageOf(dense.type().elementType());
      return new Tensor(shape, new Cells(type, count, dense.asByteBuffer()));
    } else if (constant instanceof DenseResourceAttribute resource) {
      return ofResource(resource);
    } else if (constant instanceof SparseElementsAttribute sparse) {
      return ofSparse(sparse);
    }
    throw new Refusal(Reason.NO_MEANING, "the attribute " + constant + " holds no numbers");
  }

  private static Tensor scalar(Type type, long bits) {
    Cells cells = Cells.allocate(Scalars.storageOf(type), 1);
    cells.putBits(0, bits);
    return new Tensor(Shape.of(), cells);
  }

  private static Tensor ofResource(DenseResourceAttribute resource) {
    ResourceBlob blob = resource.blob().orElse(null);
    if (blob == null) {
      throw new Refusal(
          Reason.INVALID,
          "the data of the resource '" + resource.name() + "' is missing from the file");
    }
    Optional<DenseElementsAttribute> dense = resource.toDense();
    if (dense.isPresent()) {
      return read(dense.get());
    }
    // What is left are narrow elements with no gaps between them, the lowest bits first.
    TensorBuffer buffer = TensorBuffer.zeros(resource.type(), resource.type().shape());
    int width = Scalars.width(resource.type());
    ByteBuffer bytes = blob.asByteBuffer();
    for (int i = 0; i < buffer.size(); i++) {
      long bit = (long) i * width;
      int at = (int) (bit / Byte.SIZE);
      int next = at + 1 < blob.size() ? bytes.get(at + 1) : 0;
      buffer.setBits(
          i, (next << Byte.SIZE | Byte.toUnsignedInt(bytes.get(at))) >> (bit % Byte.SIZE));
    }
    return buffer.finish();
  }

  private static Tensor ofSparse(SparseElementsAttribute sparse) {
    Shape shape = sparse.type().shape();
    TensorBuffer buffer = TensorBuffer.zeros(sparse.type(), shape);
    Tensor indices = read(sparse.indices());
    Tensor values = read(sparse.values());
    // Of two entries for one element, the first counts.
    for (int entry = values.size() - 1; entry >= 0; entry--) {
      long position = 0;
      for (int d = 0; d < shape.rank(); d++) {
        position = position * shape.dim(d) + indices.longAt(entry * shape.rank() + d);
      }
      buffer.copy((int) position, values, entry, 1);
    }
    return buffer.finish();
  }

  static Attribute write(Tensor tensor, Type type) {
    if (type instanceof FloatType floating) {
      return FloatAttribute.ofBits(floating, tensor.bitsAt(0));
    } else if (Integers.isInteger(type)) {
      return IntegerAttribute.ofBits(type, tensor.bitsAt(0));
    }
    Cells cells = tensor.size() == 0 ? tensor.writtenOut() : tensor.revision.cells();
    return DenseElementsAttribute.ofBuffer(denseType(tensor, type), cells.view());
  }

  private static ShapedType denseType(Tensor tensor, Type type) {
    if (type instanceof VectorType vector) {
      return vector;
    } else if (type instanceof TensorType builtin
        && !(builtin.elementType() instanceof EvaluatedElementType)) {
      return builtin.withShape(tensor.shape());
    }
    return TensorType.of(tensor.shape(), tensor.elementType());
  }
}
