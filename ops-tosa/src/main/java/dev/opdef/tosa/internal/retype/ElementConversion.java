package dev.opdef.tosa.internal.retype;

import dev.opdef.core.convert.Conversion;
import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.ClampOp;
import dev.opdef.tosa.internal.Elements;
import java.util.Optional;

/** A conversion that keeps each op, and changes the elements of its tensors and its constants. */
public interface ElementConversion extends Conversion {
  /** Returns what an element type becomes. */
  Type convertElement(Type element);

  /** Returns what is done about a number that the new type does not hold. */
  default Numbers numbers() {
    return Numbers.EXACT;
  }

  @Override
  default boolean mayRemain(Operation op) {
    return true;
  }

  @Override
  default boolean retypes(Operation op) {
    return true;
  }

  @Override
  default boolean retypesRoot() {
    return true;
  }

  @Override
  default Optional<Type> convertType(Type type) {
    return Optional.of(
        type instanceof TensorType tensor
            ? tensor.withElementType(convertElement(tensor.elementType()))
            : convertElement(type));
  }

  @Override
  default Attribute convertAttribute(Operation op, String name, Attribute value) {
    if (op instanceof ClampOp clamp
        && (value instanceof IntegerAttribute || value instanceof FloatAttribute)) {
      Type element = Elements.of(clamp.output());
      Type wanted = convertElement(element);
      return wanted.equals(element) ? value : numbers().scalar(value, wanted);
    }
    if (value instanceof ElementsAttribute values && values.type() instanceof TensorType type) {
      TensorType wanted = type.withElementType(convertElement(type.elementType()));
      return wanted.equals(type) ? value : numbers().elements(values, wanted);
    }
    return value;
  }
}
