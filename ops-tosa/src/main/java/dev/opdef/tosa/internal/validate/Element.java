package dev.opdef.tosa.internal.validate;

import static dev.opdef.tosa.Extension.EXT_BF16;
import static dev.opdef.tosa.Extension.EXT_FP8E4M3;
import static dev.opdef.tosa.Extension.EXT_FP8E5M2;
import static dev.opdef.tosa.Extension.EXT_INT4;
import static dev.opdef.tosa.Extension.EXT_INT64;
import static dev.opdef.tosa.Extension.EXT_MX_COMMON;
import static dev.opdef.tosa.Extension.EXT_MX_FP4E2M1;
import static dev.opdef.tosa.Extension.EXT_MX_FP6E2M3;
import static dev.opdef.tosa.Extension.EXT_MX_FP6E3M2;
import static dev.opdef.tosa.Extension.EXT_MX_FP8E4M3;
import static dev.opdef.tosa.Extension.EXT_MX_FP8E5M2;
import static dev.opdef.tosa.Extension.EXT_MX_INT8;
import static dev.opdef.tosa.dsl.DataType.BF16;
import static dev.opdef.tosa.dsl.DataType.BLOCK_SCALED;
import static dev.opdef.tosa.dsl.DataType.BOOL;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.F4E2M1;
import static dev.opdef.tosa.dsl.DataType.F6E2M3;
import static dev.opdef.tosa.dsl.DataType.F6E3M2;
import static dev.opdef.tosa.dsl.DataType.F8E4M3;
import static dev.opdef.tosa.dsl.DataType.F8E5M2;
import static dev.opdef.tosa.dsl.DataType.F8E8M0;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I4;
import static dev.opdef.tosa.dsl.DataType.I48;
import static dev.opdef.tosa.dsl.DataType.I64;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.DataType.MXINT8;

import dev.opdef.dsl.constraint.F4E2M1FN;
import dev.opdef.dsl.constraint.F6E2M3FN;
import dev.opdef.dsl.constraint.F6E3M2FN;
import dev.opdef.dsl.constraint.F8E4M3FN;
import dev.opdef.dsl.constraint.F8E8M0FNU;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.BlockScaledType;
import dev.opdef.tosa.Extension;
import dev.opdef.tosa.MxInt8Type;
import dev.opdef.tosa.dsl.DataType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An element type that TOSA knows.
 *
 * @param type the type, or for a block-scaled type that of its values
 * @param blockScaled whether the type is block-scaled
 */
record Element(DataType type, boolean blockScaled) {
  private static final Map<Integer, DataType> INTEGERS =
      Map.of(1, BOOL, 4, I4, 8, I8, 16, I16, 32, I32, 48, I48, 64, I64);

  /** Returns what a type stands for. An unsigned integer counts as the signless one. */
  static Optional<Element> of(Type type) {
    if (type instanceof BlockScaledType blocks) {
      return of(blocks.valueType()).map(value -> new Element(value.type, true));
    }
    DataType plain = type instanceof MxInt8Type ? MXINT8 : null;
    if (type instanceof IntegerType integer) {
      plain = INTEGERS.get(integer.width());
    } else if (type instanceof FloatType real) {
      plain = ofFloat(real);
    }
    return Optional.ofNullable(plain).map(known -> new Element(known, false));
  }

  private static @Nullable DataType ofFloat(FloatType type) {
    return switch (type) {
      case F16 -> F16;
      case BF16 -> BF16;
      case F32 -> F32;
      case F8E4M3FN -> F8E4M3;
      case F8E5M2 -> F8E5M2;
      case F8E8M0FNU -> F8E8M0;
      case F6E2M3FN -> F6E2M3;
      case F6E3M2FN -> F6E3M2;
      case F4E2M1FN -> F4E2M1;
      default -> null;
    };
  }

  /** Returns how a row lists this type. */
  DataType listedAs() {
    return blockScaled ? BLOCK_SCALED : type;
  }

  /** Returns the extensions that bring the type, alone or beside a tensor of scales. */
  List<Extension> extensions(boolean withScales) {
    if (blockScaled || withScales) {
      Extension format = microscaling();
      if (format != null) {
        return List.of(EXT_MX_COMMON, format);
      }
    }
    Extension own =
        switch (type) {
          case I4 -> EXT_INT4;
          case I64 -> EXT_INT64;
          case BF16 -> EXT_BF16;
          case F8E4M3 -> EXT_FP8E4M3;
          case F8E5M2 -> EXT_FP8E5M2;
          case F8E8M0 -> EXT_MX_COMMON;
          default -> microscaling();
        };
    return own == null ? List.of() : List.of(own);
  }

  private @Nullable Extension microscaling() {
    return switch (type) {
      case F8E4M3 -> EXT_MX_FP8E4M3;
      case F8E5M2 -> EXT_MX_FP8E5M2;
      case F6E2M3 -> EXT_MX_FP6E2M3;
      case F6E3M2 -> EXT_MX_FP6E3M2;
      case F4E2M1 -> EXT_MX_FP4E2M1;
      case MXINT8 -> EXT_MX_INT8;
      default -> null;
    };
  }

  /** Returns the name that messages use, such as {@code fp8e4m3}. */
  static String nameOf(DataType type) {
    String name = type.name().toLowerCase(Locale.ROOT);
    boolean narrowFloat = name.startsWith("f") && name.contains("e");
    return type == BOOL ? "i1" : narrowFloat ? "fp" + name.substring(1) : name;
  }

  @Override
  public String toString() {
    return (blockScaled ? "bs32_fp8e8m0_" : "") + nameOf(type);
  }
}
