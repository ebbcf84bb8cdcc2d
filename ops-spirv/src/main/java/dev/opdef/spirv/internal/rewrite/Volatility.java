package dev.opdef.spirv.internal.rewrite;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.AddressOfOp;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.VariableOp;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.enums.MemoryAccess;
import dev.opdef.spirv.instruction.Addressing.ChainOp;
import dev.opdef.spirv.instruction.Memory.LoadOp;
import dev.opdef.spirv.internal.Nesting;
import dev.opdef.spirv.internal.binary.DecorationNames;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.StructType;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Tells the reads that must each take place. What cannot be traced to a variable counts as one. */
public final class Volatility {
  private static final String DECORATION = DecorationNames.of(Decoration.VOLATILE);

  private Volatility() {}

  /** Returns whether a read through a pointer, with some memory operands, is volatile. */
  public static boolean ofAccess(
      Value<? extends PointerLikeType> pointer, Optional<Set<MemoryAccess>> operands) {
    Set<MemoryAccess> flags = operands.orElse(Set.of());
    return flags.contains(MemoryAccess.VOLATILE)
        || flags.contains(MemoryAccess.MAKE_POINTER_VISIBLE)
        || ofPointer(pointer);
  }

  /** Returns whether a read from an image or a tensor is, by where that was loaded from. */
  public static boolean ofHandle(Value<?> handle) {
    return handle.definingOp(LoadOp.class).map(load -> ofPointer(load.ptr())).orElse(true);
  }

  /** Returns whether a pointer may lead into memory that is decorated as volatile. */
  public static boolean ofPointer(Value<? extends PointerLikeType> pointer) {
    Value<?> base = pointer;
    // In a graph region or a dead block, a chain can lead back to itself.
    Set<Value<?>> passed = new HashSet<>();
    while (base.definingOp().orElse(null) instanceof ChainOp chain && passed.add(base)) {
      base = chain.basePtr();
    }
    Operation origin = base.definingOp().orElse(null);
    if (origin instanceof AddressOfOp address) {
      origin = Symbols.live().lookup(address, address.variable()).orElse(null);
    }
    if (!(origin instanceof VariableOp || origin instanceof GlobalVariableOp)) {
      return true;
    }
    return origin.attribute(DECORATION).isPresent()
        || !(base.type() instanceof PointerType typed)
        || Nesting.holds(typed.pointeeType(), Volatility::hasVolatileMember);
  }

  private static boolean hasVolatileMember(Type type) {
    return type instanceof StructType struct
        && struct.members().stream()
            .anyMatch(member -> member.decorations().has(Decoration.VOLATILE));
  }
}
