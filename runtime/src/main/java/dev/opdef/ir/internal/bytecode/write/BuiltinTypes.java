package dev.opdef.ir.internal.bytecode.write;

import dev.opdef.ir.attribute.AffineExpression;
import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.internal.bytecode.TypeCode;
import dev.opdef.ir.type.ComplexType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import java.util.List;
import java.util.stream.IntStream;

/** Writes the codes and fields of builtin types. */
final class BuiltinTypes {
  private BuiltinTypes() {}

  /** Writes a type, or nothing if it has no code. */
  static void write(Type type, EntryWriter out) {
    if (type instanceof TensorType tensor) {
      tensor(tensor, out);
    } else if (type instanceof MemRefType memRef) {
      memRef(memRef, out);
    } else if (type instanceof VectorType vector) {
      vector(vector, out);
    } else if (type instanceof IntegerType integer) {
      start(TypeCode.INTEGER, out);
      out.unsigned(
          (long) integer.width() << 2 | (integer.isSigned() ? 1 : integer.isUnsigned() ? 2 : 0));
    } else if (type instanceof FloatType real) {
      floatType(real, out);
    } else if (type instanceof FunctionType function) {
      start(TypeCode.FUNCTION, out);
      types(function.inputs(), out);
      types(function.results(), out);
    } else if (type instanceof TupleType tuple) {
      start(TypeCode.TUPLE, out);
      types(tuple.elements(), out);
    } else if (type instanceof ComplexType complex) {
      start(TypeCode.COMPLEX, out);
      out.type(complex.elementType());
    } else if (type instanceof IndexType) {
      start(TypeCode.INDEX, out);
    } else if (type instanceof NoneType) {
      start(TypeCode.NONE, out);
    }
  }

  private static void start(TypeCode code, EntryWriter out) {
    out.unsigned(code.code());
  }

  private static void types(List<Type> types, EntryWriter out) {
    out.unsigned(types.size());
    for (Type type : types) {
      out.type(type);
    }
  }

  private static void floatType(FloatType type, EntryWriter out) {
    switch (type) {
      case BF16 -> start(TypeCode.BF16, out);
      case F16 -> start(TypeCode.F16, out);
      case F32 -> start(TypeCode.F32, out);
      case F64 -> start(TypeCode.F64, out);
      case F80 -> start(TypeCode.F80, out);
      case F128 -> start(TypeCode.F128, out);
      default -> {}
    }
  }

  private static void tensor(TensorType tensor, EntryWriter out) {
    if (tensor.encoding().isPresent()) {
      start(TypeCode.ENCODED_TENSOR, out);
      out.attribute(tensor.encoding().get());
    } else {
      start(tensor.hasRank() ? TypeCode.TENSOR : TypeCode.UNRANKED_TENSOR, out);
    }
    shapeAndElement(tensor, out);
  }

  private static void memRef(MemRefType memRef, EntryWriter out) {
    if (memRef.memorySpace().isPresent()) {
      start(memRef.hasRank() ? TypeCode.MEMREF_IN_SPACE : TypeCode.UNRANKED_MEMREF_IN_SPACE, out);
      out.attribute(memRef.memorySpace().get());
    } else {
      start(memRef.hasRank() ? TypeCode.MEMREF : TypeCode.UNRANKED_MEMREF, out);
    }
    shapeAndElement(memRef, out);
    if (memRef.hasRank()) {
      out.attribute(memRef.layout().orElseGet(() -> identity(memRef.rank())));
    }
  }

  private static Attribute identity(int rank) {
    return new AffineMapAttribute(
        rank,
        0,
        IntStream.range(0, rank)
            .<AffineExpression>mapToObj(AffineExpression.Dimension::new)
            .toList());
  }

  private static void vector(VectorType vector, EntryWriter out) {
    if (vector.isScalable()) {
      start(TypeCode.SCALABLE_VECTOR, out);
      out.unsigned(vector.rank());
      for (int i = 0; i < vector.rank(); i++) {
        out.bool(vector.isScalable(i));
      }
    } else {
      start(TypeCode.VECTOR, out);
    }
    shapeAndElement(vector, out);
  }

  private static void shapeAndElement(ShapedType type, EntryWriter out) {
    if (type.hasRank()) {
      out.shape(type.shape());
    }
    out.type(type.elementType());
  }
}
