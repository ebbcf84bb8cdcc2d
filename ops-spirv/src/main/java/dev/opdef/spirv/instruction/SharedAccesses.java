package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Encoding;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.ConditionallyVolatile;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.constant.TakesSpecConstants;
import dev.opdef.spirv.constraint.HasMemoryScope;
import dev.opdef.spirv.constraint.MemoryOperands;
import dev.opdef.spirv.enums.MemoryAccess;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.internal.instruction.Buffers;
import dev.opdef.spirv.internal.rewrite.Volatility;
import dev.opdef.spirv.rule.MemoryEncoding;
import dev.opdef.spirv.type.PointerLikeType;
import java.util.Optional;
import java.util.Set;

/** Families for the loads and stores of cooperative vectors and of NVIDIA's matrices. */
public interface SharedAccesses {
  /** Touches memory that invocations share, as its memory operands say. */
  @BytecodeLayout({})
  @Encoding(MemoryEncoding.class)
  @HasMemoryScope
  interface SharedAccessOp extends SpirvOp {
    /** Where the memory starts. */
    @Operand
    Value<PointerLikeType> pointer();

    /** Flags for the access, such as {@code Volatile}. */
    @Attr
    Optional<Set<MemoryAccess>> memoryOperand();

    /** The alignment in bytes, for the flag Aligned. */
    @Attr
    Optional<Integer> alignment();

    /** The pointer leads into {@code Workgroup}, {@code CrossWorkgroup} or a storage buffer. */
    @Verify
    default void touchesSharedMemory(Diagnostics out) {
      Buffers.requireShared("pointer", pointer().type(), out);
    }
  }

  /** Reads such memory. */
  @Reads("pointer")
  @MemoryOperands(
      access = "memory_operand",
      alignment = "alignment",
      visibleScope = "visible_scope")
  @TakesSpecConstants("visible_scope")
  interface SharedLoadOp extends SharedAccessOp, ConditionallyVolatile {
    /** Whose writes the read sees, for the flag MakePointerVisible. */
    @Attr
    @ConstantId
    Optional<Scope> visibleScope();

    /** It is volatile by its flags, or by the decorations of what it reads. */
    @Override
    default boolean isVolatileAccess() {
      return Volatility.ofAccess(pointer(), memoryOperand());
    }
  }

  /** Writes such memory. */
  @Writes("pointer")
  @MemoryOperands(
      access = "memory_operand",
      alignment = "alignment",
      availableScope = "available_scope")
  @TakesSpecConstants("available_scope")
  interface SharedStoreOp extends SharedAccessOp {
    /** Whom the write reaches, for the flag MakePointerAvailable. */
    @Attr
    @ConstantId
    Optional<Scope> availableScope();
  }
}
