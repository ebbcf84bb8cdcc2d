package dev.opdef.tosa.internal.lower;

import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.SpirvType;
import dev.opdef.tosa.ShapeType;
import dev.opdef.tosa.internal.Elements;
import java.util.Arrays;
import java.util.Optional;

/** The types that a graph has for those of a model. */
final class GraphTypes {
  private GraphTypes() {}

  static Optional<Type> convert(Type type) {
    if (type instanceof ShapeType shape) {
      return Optional.of(ArmTensorType.of(IntegerType.I32, Math.max(shape.rank(), 1)));
    } else if (type instanceof TensorType tensor) {
      return shapeFor(tensor.shape())
          .flatMap(
              shape ->
                  elementFor(tensor.elementType())
                      .map(element -> SpirvTypes.armTensor(shape, element)));
    }
    return Optional.of(type).filter(own -> own instanceof SpirvType || own instanceof FunctionType);
  }

  static Optional<Type> elementFor(Type element) {
    Type stored = Elements.stored(element);
    if (stored instanceof IndexType) {
      return Optional.of(IntegerType.I32);
    } else if (stored instanceof IntegerType integer && integer.width() == IntegerType.I4.width()) {
      return Optional.of(IntegerType.I8);
    } else if (stored.equals(IntegerType.I48)) {
      return Optional.of(IntegerType.I64);
    }
    return Optional.of(stored).filter(SpirvType::isScalar);
  }

  private static Optional<Shape> shapeFor(Shape shape) {
    if (!shape.hasRank()) {
      return Optional.of(shape);
    } else if (Arrays.stream(shape.toArray()).anyMatch(size -> size == 0)) {
      return Optional.empty();
    }
    return Optional.of(
        shape.rank() == 0 ? Shape.of(1) : shape.isStatic() ? shape : Shape.dynamic(shape.rank()));
  }
}
