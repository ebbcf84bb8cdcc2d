package dev.opdef.tosa.internal.syntax;

import dev.opdef.dsl.Written;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/** What follows a variable's name: {@code : type}, or {@code = value}, whose type it then has. */
public final class VariableSyntax {
  private VariableSyntax() {}

  /** Reads the type or the value. */
  public static void parseTypeOrValue(
      OpParser parser,
      Consumer<ElementsAttribute> shape,
      Consumer<Type> element,
      Consumer<Attribute> initial) {
    int position = parser.position();
    Type type;
    Attribute value = null;
    if (parser.accept(":")) {
      type = parser.type();
      value = parser.accept("=") ? parser.attribute() : null;
    } else {
      parser.expect("=");
      value = parser.attribute();
      type = AttributeMember.typeOf(value);
    }
    if (!(type instanceof TensorType tensor) || !tensor.hasRank()) {
      throw parser.error(position, "expected a ranked tensor type, or a value of one");
    }
    long[] sizes =
        Arrays.stream(tensor.shape().toArray()).map(size -> Math.max(size, -1)).toArray();
    shape.accept(
        DenseElementsAttribute.ofLongs(TensorType.of(IndexType.INDEX, sizes.length), sizes));
    element.accept(tensor.elementType());
    if (value != null) {
      initial.accept(value);
    }
  }

  /** Writes the value, and the type unless the value has it. */
  @Written({": TENSOR_TYPE [= $2]?", "= $2"})
  public static void printTypeOrValue(
      OpPrinter printer, ElementsAttribute shape, Type element, Optional<Attribute> initial) {
    TensorType type = tensorType(shape, element);
    boolean implied = initial.isPresent() && type.equals(AttributeMember.typeOf(initial.get()));
    if (!implied) {
      printer.text(": ").type(type);
    }
    initial.ifPresent(value -> printer.text(implied ? "= " : " = ").attribute(value));
  }

  /** Returns the type of a variable, in whose shape -1 stands for an unknown size. */
  public static TensorType tensorType(ElementsAttribute shape, Type element) {
    long[] sizes = ((DenseElementsAttribute) shape).toLongArray();
    return TensorType.of(
        element, Arrays.stream(sizes).map(size -> size < 0 ? Shape.DYNAMIC : size).toArray());
  }
}
