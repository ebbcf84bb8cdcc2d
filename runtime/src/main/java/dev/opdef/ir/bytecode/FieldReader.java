package dev.opdef.ir.bytecode;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Reads what a {@link FieldWriter} writes. A field that is cut or of another kind is a {@link
 * DiagnosticException}.
 */
public interface FieldReader {
  /** Reads a {@code VarInt}. */
  long unsigned();

  /** Reads a {@code SignedVarInt}. */
  long signed();

  /** Reads a {@code Bool}. */
  boolean bool();

  /** Reads an {@code APFloat} of type {@code f64}. */
  double floating();

  /** Reads an {@code APInt} or an {@code APFloat}, as the attribute of its type. */
  TypedAttribute number(Type type);

  /** Reads a {@code String}. */
  String string();

  /** Reads a {@code Blob}, as a read-only view of the input. */
  ByteBuffer blob();

  /** Reads a shape that has a rank. */
  Shape shape();

  /** Reads a {@code Type} of some class. */
  <T extends Type> T type(Class<T> kind);

  /** Reads an {@code Attribute} of some class. */
  <A extends Attribute> A attribute(Class<A> kind);

  /** Reads an attribute that may be absent. */
  <A extends Attribute> Optional<A> optionalAttribute(Class<A> kind);

  /** Reads an {@code Array}. */
  <T> List<T> list(Supplier<? extends T> element);

  /**
   * Announces items that have no bytes of their own here, as when dense data is unpacked. It is an
   * error if the file is too small for that many.
   */
  void reserve(long count);

  /** Returns an error at the place that has been reached. */
  DiagnosticException error(String message);
}
