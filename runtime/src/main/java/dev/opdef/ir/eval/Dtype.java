package dev.opdef.ir.eval;

import dev.opdef.ir.internal.data.Descriptions;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of NumPy's element types, and which of ours it can stand for.
 *
 * @param kind NumPy's letter for it
 */
record Dtype(char kind, int bytes) {
  private static final char BOOLEAN = 'b';
  private static final char SIGNED = 'i';
  private static final char UNSIGNED = 'u';
  private static final char FLOAT = 'f';

  /** Bytes with no meaning. The package ml_dtypes saves its types so. */
  private static final char RAW = 'V';

  /** The one byte is how ml_dtypes saves its float8_e5m2. */
  private static final Map<Integer, FloatType> FLOATS =
      Map.of(1, FloatType.F8E5M2, 2, FloatType.F16, 4, FloatType.F32, 8, FloatType.F64);

  static Dtype parse(String descr) throws IOException {
    Matcher parts = Pattern.compile("[<>|=]?(b1|[iufV][1248])").matcher(descr);
    if (parts.matches()) {
      return new Dtype(parts.group(1).charAt(0), parts.group(1).charAt(1) - '0');
    }
    throw new IOException(
        descr.matches(".?O\\d*")
            ? "it holds pickled Python objects, and no plain numbers"
            : "it holds elements of type '%s', and no booleans, integers or floats of up to 64 bits"
                .formatted(descr.replaceAll("[^ -~]", "?")));
  }

  /** Returns the dtype in which elements of a type are written. */
  static Dtype holding(Type type) {
    int width = Scalars.width(type);
    if (type instanceof FloatType) {
      boolean standard = type == FloatType.F16 || type == FloatType.F64;
      return new Dtype(FLOAT, standard ? width / Byte.SIZE : Float.BYTES);
    } else if (type.equals(IntegerType.I1)) {
      return new Dtype(BOOLEAN, 1);
    }
    int bytes = Math.max(Integer.highestOneBit(2 * width - 1) / Byte.SIZE, 1);
    return new Dtype(Integers.readsSigned(type) ? SIGNED : UNSIGNED, bytes);
  }

  private int width() {
    return bytes * Byte.SIZE;
  }

  /** Returns the type of the numbers as they lie in a file. */
  Type storedType() {
    return switch (kind) {
      case FLOAT -> Objects.requireNonNull(FLOATS.get(bytes));
      case SIGNED -> IntegerType.signless(width());
      default -> IntegerType.unsigned(width());
    };
  }

  /** Returns the type that a file has if none is asked for. */
  Type elementType() {
    if (kind == RAW) {
      throw new IllegalArgumentException("it holds " + this + ", whose type must be given");
    }
    return kind == BOOLEAN ? IntegerType.I1 : storedType();
  }

  Tensor decode(ByteBuffer data, Shape shape) {
    return data.order() == ByteOrder.LITTLE_ENDIAN
        ? new Tensor(shape, new Cells(storedType(), data.remaining() / bytes, data))
        : Tensor.ofBuffer(storedType(), shape, data);
  }

  /** Throws unless a file of this dtype can have elements of a type. */
  void requireSuits(Type type) {
    Dtype usual = holding(type);
    boolean suits;
    if (equals(usual) || hasBitsOf(type)) {
      suits = true;
    } else if (isKnownToNumPy(type)) {
      suits = isInteger() && bytes == usual.bytes && isSignless(type) && usual.isInteger();
    } else {
      suits = type instanceof FloatType ? kind == FLOAT : isInteger();
    }
    if (!suits) {
      throw new IllegalArgumentException("it holds " + this + ", and not " + usual);
    }
  }

  /** Returns the numbers of a file as those of a type that {@linkplain #requireSuits suits}. */
  Tensor convert(Tensor stored, Type type) {
    if (width() == Scalars.width(type) && (kind != FLOAT || type == stored.elementType())) {
      return stored.bitcast(type);
    }
    TensorBuffer converted = TensorBuffer.zeros(type, stored.shape());
    for (int i = 0; i < stored.size(); i++) {
      if (kind == BOOLEAN) {
        converted.setBits(i, stored.booleanAt(i) ? 1 : 0);
      } else if (!holds(type, stored, i)) {
        throw new IllegalArgumentException(
            "element %s is %s, which '%s' cannot hold exactly"
                .formatted(
                    Descriptions.index(stored.shape(), i), Descriptions.element(stored, i), type));
      } else if (kind == FLOAT) {
        converted.setDouble(i, stored.doubleAt(i));
      } else {
        converted.setBits(i, stored.longAt(i));
      }
    }
    return converted.finish();
  }

  private boolean holds(Type type, Tensor stored, int index) {
    if (kind == FLOAT) {
      double number = stored.doubleAt(index);
      try {
        return Double.compare(Scalars.round(number, (FloatType) type), number) == 0;
      } catch (IllegalArgumentException hasNoNanOrNoSign) {
        return false;
      }
    } else if (kind == RAW || type instanceof FloatType) {
      // The bits above those of the type are zeros, or copies of its sign.
      long bits = stored.bitsAt(index);
      return Scalars.unsigned(bits, Scalars.width(type)) == bits
          || Scalars.fitsSigned(Scalars.signed(bits, width()), Scalars.width(type));
    }
    long number = stored.longAt(index);
    return Integers.fits(type, number) && (number >= 0 || kind == SIGNED);
  }

  /** People view a type that NumPy lacks as integers of its size. */
  private boolean hasBitsOf(Type type) {
    return !isKnownToNumPy(type)
        && bytes == Cells.strideOf(type)
        && (kind == RAW || (isInteger() && type instanceof FloatType));
  }

  private static boolean isKnownToNumPy(Type type) {
    return holding(type).width() == Scalars.width(type) || type.equals(IntegerType.I1);
  }

  private static boolean isSignless(Type type) {
    return type instanceof IntegerType integer && integer.isSignless();
  }

  private boolean isInteger() {
    return kind == SIGNED || kind == UNSIGNED;
  }

  /** Returns NumPy's name for it. */
  @Override
  public String toString() {
    return switch (kind) {
      case BOOLEAN -> "bool";
      case SIGNED -> "int" + width();
      case UNSIGNED -> "uint" + width();
      case FLOAT -> "float" + width();
      default -> "void" + width();
    };
  }
}
