package dev.opdef.ir.internal.data;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.stream.IntStream;

/** What can be seen of a datum of any class, in order to compare it. */
public sealed interface Contents {
  /** Numbers. */
  record Numbers(Tensor tensor) implements Contents {}

  /** The parts of a composite. */
  record Parts(List<Contents> parts) implements Contents {}

  /** A constant that holds no numbers, or a datum that has no constant. */
  record Opaque(Object value) implements Contents {}

  /** Looks into the datum of a value of some type. */
  static Contents of(Datum datum, Type type) {
    if (datum instanceof Tensor tensor) {
      return new Numbers(tensor);
    }
    List<? extends Datum> parts = datum.parts();
    if (parts.isEmpty()) {
      return datum.toAttribute(type).map(Contents::of).orElse(new Opaque(datum));
    }
    return new Parts(
        IntStream.range(0, parts.size()).mapToObj(i -> of(parts.get(i), partOf(type, i))).toList());
  }

  /** Looks into a constant. */
  static Contents of(Attribute constant) {
    if (constant instanceof ArrayAttribute array) {
      return new Parts(array.elements().stream().map(Contents::of).toList());
    }
    try {
      return new Numbers(Tensor.of(constant));
    } catch (Refusal holdsNoNumbers) {
      return new Opaque(constant);
    }
  }

  /** Returns the type of a composite's part, or that of the whole if it does not say. */
  static Type partOf(Type type, int index) {
    return LiteralReader.spelling(type) instanceof TupleType tuple
            && index < tuple.elements().size()
        ? tuple.elements().get(index)
        : type;
  }
}
