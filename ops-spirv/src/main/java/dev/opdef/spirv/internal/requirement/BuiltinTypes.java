package dev.opdef.spirv.internal.requirement;

import dev.opdef.ir.Operation;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.internal.binary.FloatEncoding;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** What a module must declare to have a scalar or a vector, which no dialect declares. */
final class BuiltinTypes {
  private BuiltinTypes() {}

  static Need needOf(Type type, Operation op, Supplier<String> purpose) {
    Set<Extension> waivers =
        type == FloatType.F16
            ? Set.of(
                Extension.SPV_AMD_GPU_SHADER_HALF_FLOAT,
                Extension.SPV_AMD_GPU_SHADER_HALF_FLOAT_FETCH)
            : Set.of();
    return new Need(
        Availability.of(capabilitiesOf(type).toArray(Capability[]::new)),
        true,
        waivers,
        op,
        purpose);
  }

  private static List<Capability> capabilitiesOf(Type type) {
    Optional<Narrow> narrow = Narrow.of(type);
    if (narrow.isPresent()) {
      return narrow.get().declaring();
    }
    if (type instanceof IntegerType integer) {
      return integer.width() == 64 ? List.of(Capability.INT64) : List.of();
    }
    if (type instanceof FloatType real) {
      return real == FloatType.F64
          ? List.of(Capability.FLOAT64)
          : FloatEncoding.of(real)
              .map(each -> each.encoding().availability().capabilities())
              .orElse(List.of());
    }
    long length = ((VectorType) type).dim(0);
    if (length == 8 || length == 16) {
      return List.of(Capability.VECTOR16, Capability.LONG_VECTOR_EXT);
    }
    return length > 4 ? List.of(Capability.LONG_VECTOR_EXT) : List.of();
  }
}
