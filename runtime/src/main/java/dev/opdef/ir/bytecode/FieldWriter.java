package dev.opdef.ir.bytecode;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes the fields of a type or an attribute, as {@code mlir/IR/BytecodeBase.td} names them. */
public interface FieldWriter {
  /** Writes a {@code VarInt}. */
  void unsigned(long value);

  /** Writes a {@code SignedVarInt}. */
  void signed(long value);

  /** Writes a {@code Bool}. */
  void bool(boolean value);

  /** Writes an {@code APFloat} of type {@code f64}. */
  void floating(double value);

  /** Writes an integer or float attribute without its type: an {@code APInt} or {@code APFloat}. */
  void number(TypedAttribute value);

  /** Writes a {@code String}. */
  void string(String value);

  /** Writes the bytes that remain in a buffer as a {@code Blob}. They must not change later. */
  void blob(ByteBuffer bytes);

  /** Writes a shape that has a rank, as an {@code Array} of {@code SignedVarInt}. */
  default void shape(Shape shape) {
    unsigned(shape.rank());
    for (int i = 0; i < shape.rank(); i++) {
      signed(shape.dim(i));
    }
  }

  /** Writes a {@code Type}. */
  void type(Type type);

  /** Writes an {@code Attribute}. */
  void attribute(Attribute attribute);

  /** Writes an attribute that may be absent. */
  void optionalAttribute(Optional<? extends Attribute> attribute);

  /** Writes an {@code Array}. Each element must take at least one field. */
  default <T> void list(List<T> elements, Consumer<? super T> element) {
    unsigned(elements.size());
    elements.forEach(element);
  }
}
