package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constant.TakesSpecConstants;
import dev.opdef.spirv.constraint.HasMemoryScope;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.OneOrdering;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.MemorySemantics;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.rule.ModuleConditions;
import dev.opdef.spirv.type.HandleType.NamedBarrierType;
import java.util.Set;

/** Instructions that order invocations and their accesses to memory. */
public interface Barriers {
  /** Orders the accesses to memory before it against those after it. */
  @Group("Barriers")
  @TakesSpecConstants({"memory_scope", "memory_semantics"})
  @HasMemoryScope
  interface BarrierOp extends SpirvOp {
    /** The invocations that see that order. */
    @Attr
    @ConstantId
    Scope memoryScope();

    /** The order, and the memory that it covers. */
    @Attr
    @ConstantId
    @OneOrdering
    Set<MemorySemantics> memorySemantics();
  }

  /** Orders this invocation's accesses to memory, without waiting for others. */
  @Op(name = "MemoryBarrier", opcode = 225)
  @Format("$memory_scope `,` $memory_semantics attr-dict")
  @Example("spirv.MemoryBarrier <Device>, <AcquireRelease|UniformMemory>")
  interface MemoryBarrierOp extends BarrierOp {}

  /** A barrier at which invocations meet. */
  @Order({"execution_scope"})
  @TakesSpecConstants("execution_scope")
  @Format("$execution_scope $memory_scope $memory_semantics attr-dict")
  interface ExecutionBarrierOp extends BarrierOp {
    /** The invocations that meet. */
    @Attr
    @ConstantId
    Scope executionScope();
  }

  /**
   * Waits until all invocations of a scope have come here, and may order their accesses to memory.
   */
  @Op(name = "ControlBarrier", opcode = 224)
  @RequiresIf(when = ModuleConditions.HasNoWorkgroups.class, since = Version.V1_3)
  @Format("$execution_scope `,` $memory_scope `,` $memory_semantics attr-dict")
  @UndefinedIf("some invocations of `execution_scope` reach the barrier and others do not")
  @Example("spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>")
  interface ControlBarrierOp extends ExecutionBarrierOp {}

  /** Announces that this invocation has reached a split barrier, and goes on. */
  @Op(name = "INTEL.ControlBarrierArrive", opcode = 6142)
  @Specification(ExtensionPages.INTEL_SPLIT_BARRIER)
  @Requires(capabilities = Capability.SPLIT_BARRIER_EXT)
  @Example("spirv.INTEL.ControlBarrierArrive <Workgroup> <Workgroup> <Release|WorkgroupMemory>")
  interface IntelControlBarrierArriveOp extends ExecutionBarrierOp {}

  /** Waits until all invocations of a scope have arrived at a split barrier. */
  @Op(name = "INTEL.ControlBarrierWait", opcode = 6143)
  @Specification(ExtensionPages.INTEL_SPLIT_BARRIER)
  @Requires(capabilities = Capability.SPLIT_BARRIER_EXT)
  @Example("spirv.INTEL.ControlBarrierWait <Workgroup> <Workgroup> <Acquire|WorkgroupMemory>")
  interface IntelControlBarrierWaitOp extends ExecutionBarrierOp {}

  /** Makes a barrier at which some of a workgroup's subgroups meet. */
  @Op(name = "NamedBarrierInitialize", opcode = 328)
  @Group("Barriers")
  @Requires(capabilities = Capability.NAMED_BARRIER, since = Version.V1_1)
  @Example("%r = spirv.NamedBarrierInitialize %count : i32 -> !spirv.named_barrier")
  interface NamedBarrierInitializeOp extends ValueOp {
    /** How many subgroups must arrive. */
    @Operand
    @Int32
    Value<Type> subgroupCount();

    /** The new barrier, for {@code spirv.MemoryNamedBarrier}. */
    @Result
    Value<NamedBarrierType> result();

    /** The result is a {@code !spirv.named_barrier}. */
    @Infer
    default Type resultType() {
      return SpirvTypes.namedBarrier();
    }
  }

  /** Waits at a named barrier for its other subgroups, and orders accesses to memory. */
  @Op(name = "MemoryNamedBarrier", opcode = 329)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.NAMED_BARRIER, since = Version.V1_1)
  @Order({"named_barrier"})
  @Format(
      """
      $named_barrier `,` $memory_scope `,` $memory_semantics attr-dict `:`
      qualified(type($named_barrier))""")
  @Example(
      """
      spirv.MemoryNamedBarrier %barrier, <Workgroup>, <AcquireRelease|WorkgroupMemory>
          : !spirv.named_barrier""")
  interface MemoryNamedBarrierOp extends BarrierOp {
    /** What {@code spirv.NamedBarrierInitialize} gave. */
    @Operand
    Value<NamedBarrierType> namedBarrier();
  }
}
