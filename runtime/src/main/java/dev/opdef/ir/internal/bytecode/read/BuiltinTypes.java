package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.internal.bytecode.TypeCode;
import dev.opdef.ir.type.ComplexType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;

/** Reads the fields of builtin types. */
final class BuiltinTypes {
  private BuiltinTypes() {}

  static Type read(long number, Fields in) {
    TypeCode code = TypeCode.of(number);
    if (code == null) {
      throw in.error("no builtin type has the code " + Long.toUnsignedString(number));
    }
    return switch (code) {
      case INTEGER -> integer(in);
      case INDEX -> IndexType.INDEX;
      case FUNCTION -> FunctionType.of(in.types(), in.types());
      case BF16 -> FloatType.BF16;
      case F16 -> FloatType.F16;
      case F32 -> FloatType.F32;
      case F64 -> FloatType.F64;
      case F80 -> FloatType.F80;
      case F128 -> FloatType.F128;
      case COMPLEX -> ComplexType.of(in.type());
      case NONE -> NoneType.NONE;
      case TUPLE -> TupleType.of(in.types());
      case MEMREF, UNRANKED_MEMREF -> memRef(in, code == TypeCode.MEMREF);
      case MEMREF_IN_SPACE, UNRANKED_MEMREF_IN_SPACE -> {
        Attribute space = in.attribute();
        yield memRef(in, code == TypeCode.MEMREF_IN_SPACE).withMemorySpace(space);
      }
      case TENSOR -> TensorType.of(in.shape(), in.type());
      case ENCODED_TENSOR -> {
        Attribute encoding = in.attribute();
        yield TensorType.of(in.shape(), in.type()).withEncoding(encoding);
      }
      case UNRANKED_TENSOR -> TensorType.unranked(in.type());
      case VECTOR -> VectorType.of(in.shape(), in.type());
      case SCALABLE_VECTOR -> scalableVector(in);
    };
  }

  private static IntegerType integer(Fields in) {
    long word = in.unsigned();
    int width = (int) Math.min(word >>> 2, Integer.MAX_VALUE);
    return switch ((int) word & 3) {
      case 0 -> IntegerType.signless(width);
      case 1 -> IntegerType.signed(width);
      case 2 -> IntegerType.unsigned(width);
      default -> throw in.error("an integer type is signless, signed or unsigned");
    };
  }

  private static MemRefType memRef(Fields in, boolean ranked) {
    return ranked
        ? MemRefType.of(in.shape(), in.type()).withLayout(in.attribute())
        : MemRefType.of(Shape.UNRANKED, in.type());
  }

  private static VectorType scalableVector(Fields in) {
    boolean[] scalable = new boolean[in.count("dimensions")];
    for (int i = 0; i < scalable.length; i++) {
      scalable[i] = in.bool();
    }
    return VectorType.scalable(in.shape(), in.type(), scalable);
  }
}
