package dev.opdef.spirv.internal.requirement;

import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.StorageClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A kind of number that a shader may be able to store, but not to compute with. */
enum Narrow {
  INT8,
  INT16,
  FLOAT16;

  static Optional<Narrow> of(Type type) {
    if (type instanceof IntegerType integer && (integer.width() == 8 || integer.width() == 16)) {
      return Optional.of(integer.width() == 8 ? INT8 : INT16);
    }
    return type == FloatType.F16 ? Optional.of(FLOAT16) : Optional.empty();
  }

  /** Returns the capability that allows any use. */
  Capability arithmetic() {
    return switch (this) {
      case INT8 -> Capability.INT8;
      case INT16 -> Capability.INT16;
      case FLOAT16 -> Capability.FLOAT16;
    };
  }

  /** Returns the capability to keep such numbers in a storage class, if there is one. */
  Optional<Capability> storing(StorageClass storage) {
    boolean bytes = this == INT8;
    return Optional.ofNullable(
        switch (storage) {
          case STORAGE_BUFFER, PHYSICAL_STORAGE_BUFFER ->
              bytes
                  ? Capability.STORAGE_BUFFER_8_BIT_ACCESS
                  : Capability.STORAGE_BUFFER_16_BIT_ACCESS;
          case UNIFORM ->
              bytes
                  ? Capability.UNIFORM_AND_STORAGE_BUFFER_8_BIT_ACCESS
                  : Capability.UNIFORM_AND_STORAGE_BUFFER_16_BIT_ACCESS;
          case PUSH_CONSTANT ->
              bytes ? Capability.STORAGE_PUSH_CONSTANT8 : Capability.STORAGE_PUSH_CONSTANT16;
          case WORKGROUP ->
              bytes
                  ? Capability.WORKGROUP_MEMORY_EXPLICIT_LAYOUT_8_BIT_ACCESS_KHR
                  : Capability.WORKGROUP_MEMORY_EXPLICIT_LAYOUT_16_BIT_ACCESS_KHR;
          case INPUT, OUTPUT -> bytes ? null : Capability.STORAGE_INPUT_OUTPUT16;
          default -> null;
        });
  }

  /** Returns the capabilities of which one lets a module declare the type. */
  List<Capability> declaring() {
    List<Capability> all = new ArrayList<>(List.of(arithmetic()));
    if (this == FLOAT16) {
      all.add(Capability.FLOAT16_BUFFER);
    }
    for (StorageClass storage :
        List.of(
            StorageClass.STORAGE_BUFFER,
            StorageClass.PUSH_CONSTANT,
            StorageClass.INPUT,
            StorageClass.WORKGROUP)) {
      storing(storage).ifPresent(all::add);
    }
    return all;
  }
}
