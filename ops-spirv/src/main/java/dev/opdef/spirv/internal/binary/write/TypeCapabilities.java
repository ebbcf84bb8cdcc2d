package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.internal.binary.FloatEncoding;
import dev.opdef.spirv.internal.binary.HandleEncoding;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.BufferType;
import dev.opdef.spirv.type.CooperativeMatrixType;
import dev.opdef.spirv.type.HandleType;
import dev.opdef.spirv.type.MatrixType;
import dev.opdef.spirv.type.RuntimeArrayType;
import dev.opdef.spirv.type.UntypedPointerType;
import java.util.List;
import java.util.stream.Stream;

/** What a module must declare to have a type. */
final class TypeCapabilities {
  private static final List<Capability> STORAGE_8 =
      List.of(
          Capability.STORAGE_BUFFER_8_BIT_ACCESS,
          Capability.STORAGE_PUSH_CONSTANT8,
          Capability.WORKGROUP_MEMORY_EXPLICIT_LAYOUT_8_BIT_ACCESS_KHR);
  private static final List<Capability> STORAGE_16 =
      List.of(
          Capability.STORAGE_BUFFER_16_BIT_ACCESS,
          Capability.STORAGE_PUSH_CONSTANT16,
          Capability.STORAGE_INPUT_OUTPUT16,
          Capability.WORKGROUP_MEMORY_EXPLICIT_LAYOUT_16_BIT_ACCESS_KHR);

  private TypeCapabilities() {}

  /** Returns the capabilities of which a type needs one, leaving its parts aside. */
  static List<Capability> of(Type type) {
    if (type instanceof IntegerType integer) {
      return switch (integer.width()) {
        case 8 -> either(STORAGE_8, Capability.INT8);
        case 16 -> either(STORAGE_16, Capability.INT16);
        case 64 -> List.of(Capability.INT64);
        default -> List.of();
      };
    }
    if (type instanceof FloatType real) {
      return ofFloat(real);
    }
    if (type instanceof VectorType vector && vector.dim(0) > 4) {
      return vector.dim(0) == 8 || vector.dim(0) == 16
          ? List.of(Capability.VECTOR16, Capability.LONG_VECTOR_EXT)
          : List.of(Capability.LONG_VECTOR_EXT);
    }
    return ofDialectType(type);
  }

  private static List<Capability> ofFloat(FloatType type) {
    if (type == FloatType.F16) {
      return either(STORAGE_16, Capability.FLOAT16, Capability.FLOAT16_BUFFER);
    }
    if (type == FloatType.F64) {
      return List.of(Capability.FLOAT64);
    }
    return FloatEncoding.of(type)
        .map(each -> each.encoding().availability().capabilities())
        .orElse(List.of());
  }

  private static List<Capability> ofDialectType(Type type) {
    if (type instanceof MatrixType) {
      return List.of(Capability.MATRIX);
    }
    if (type instanceof RuntimeArrayType) {
      return List.of(Capability.SHADER);
    }
    if (type instanceof ArmTensorType) {
      return List.of(Capability.TENSORS_ARM);
    }
    if (type instanceof CooperativeMatrixType) {
      return List.of(Capability.COOPERATIVE_MATRIX_KHR);
    }
    if (type instanceof UntypedPointerType) {
      return List.of(Capability.UNTYPED_POINTERS_KHR);
    }
    if (type instanceof BufferType) {
      return List.of(Capability.DESCRIPTOR_HEAP_EXT);
    }
    return type instanceof HandleType handle ? HandleEncoding.of(handle).capabilities() : List.of();
  }

  private static List<Capability> either(List<Capability> forStorage, Capability... forArithmetic) {
    return Stream.concat(Stream.of(forArithmetic), forStorage.stream()).toList();
  }
}
