package dev.opdef.ir.internal.data;

import dev.opdef.ir.Context;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.DatumType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Makes data of text. What is no value of the type is an {@code IllegalArgumentException}. */
public final class LiteralReader {
  private LiteralReader() {}

  /** Reads a literal, or else an attribute. */
  public static Datum read(String text, Type type, Context context) {
    Optional<Literal> literal = Literal.parse(text);
    if (!(type instanceof DatumType own)) {
      return literal.isPresent()
          ? numbers(literal.get(), type)
          : Datum.of(withoutSign(attribute(text, context), type), type);
    }
    return Datum.of(
        literal.isPresent() && own.literalType().isPresent()
            ? constant(literal.get(), type)
            : attribute(text, context),
        type);
  }

  static Attribute attribute(String text, Context context) {
    try {
      return context.parseAttribute(text);
    } catch (DiagnosticException unreadable) {
      throw new IllegalArgumentException(unreadable.diagnostics().get(0).message(), unreadable);
    }
  }

  /** Signless elements take the bits of signed or unsigned ones, as they do from a file. */
  private static Attribute withoutSign(Attribute given, Type type) {
    return given instanceof DenseElementsAttribute dense
            && dense.type() instanceof TensorType tensor
            && tensor.elementType() instanceof IntegerType held
            && ShapedType.elementTypeOrSelf(type) instanceof IntegerType wanted
            && !held.equals(wanted)
            && wanted.equals(IntegerType.signless(held.width()))
        ? DenseElementsAttribute.ofBuffer(tensor.withElementType(wanted), dense.asByteBuffer())
        : given;
  }

  private static Datum numbers(Literal literal, Type type) {
    return Datum.of(Grid.of(literal, Grid.shapeOf(type)).toTensor(type), type);
  }

  private static Attribute constant(Literal literal, Type type) {
    Type builtin = spelling(type);
    if (!(builtin instanceof TupleType tuple)) {
      return numbers(literal, builtin)
          .toAttribute(builtin)
          .orElseThrow(
              () -> new IllegalArgumentException("a constant of '" + type + "' must be defined"));
    }
    List<Type> parts = tuple.elements();
    if (!(literal instanceof Literal.Row row) || row.items().size() != parts.size()) {
      throw new IllegalArgumentException(
          "expected the " + parts.size() + " parts of '" + type + "', but got " + literal);
    }
    return ArrayAttribute.of(
        IntStream.range(0, parts.size())
            .mapToObj(i -> constant(row.items().get(i), parts.get(i)))
            .toList());
  }

  /** Returns the builtin type by which the literals of a type are read. */
  public static Type spelling(Type type) {
    return type instanceof DatumType own ? own.literalType().orElse(type) : type;
  }
}
