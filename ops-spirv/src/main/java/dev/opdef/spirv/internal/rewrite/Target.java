package dev.opdef.spirv.internal.rewrite;

import dev.opdef.ir.Operation;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.VceAttribute;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Version;
import java.util.Optional;

/** What the module around an op asks of a device. One that does not say may use anything. */
record Target(Optional<VceAttribute> vce) {
  static Target of(Operation op) {
    return new Target(op.enclosing(SpirvModuleOp.class).flatMap(SpirvModuleOp::vceTriple));
  }

  boolean isAtLeast(Version version) {
    return vce.map(known -> known.version().compareTo(version) >= 0).orElse(true);
  }

  /** Returns whether floats may round in another way, or lose subnormals, unlike in evaluation. */
  boolean hasOwnFloatModes() {
    return declares(Capability.ROUNDING_MODE_RTZ) || declares(Capability.DENORM_FLUSH_TO_ZERO);
  }

  /** Returns false for narrow numbers that may only be loaded, stored and converted. */
  boolean computesWith(Type scalar) {
    if (vce.isEmpty()) {
      return true;
    }
    if (scalar instanceof IntegerType integer) {
      return switch (integer.width()) {
        case Byte.SIZE -> declares(Capability.INT8);
        case Short.SIZE -> declares(Capability.INT16);
        default -> true;
      };
    }
    return !scalar.equals(FloatType.F16) || declares(Capability.FLOAT16);
  }

  private boolean declares(Capability capability) {
    return vce.isPresent() && Capability.withImplied(vce.get().capabilities()).contains(capability);
  }
}
