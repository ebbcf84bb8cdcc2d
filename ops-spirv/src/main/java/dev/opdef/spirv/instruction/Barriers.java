package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Order;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.OneOrdering;
import dev.opdef.spirv.constraint.ScopeId;
import dev.opdef.spirv.constraint.SemanticsId;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.MemorySemantics;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.enums.Specializable;
import java.util.Set;

/** Instructions that order invocations and their accesses to memory. */
public interface Barriers {
  /** Orders the accesses to memory before it against those after it. */
  @Group("Barriers")
  interface BarrierOp extends SpirvOp {
    /** The invocations that see that order. */
    @Attr
    @ConstantId
    @ScopeId
    Specializable<Scope> memoryScope();

    /** The order, and the memory that it covers. */
    @Attr
    @ConstantId
    @SemanticsId
    @OneOrdering
    Specializable<Set<MemorySemantics>> memorySemantics();
  }

  /** Orders this invocation's accesses to memory, without waiting for others. */
  @Op(name = "MemoryBarrier", opcode = 225)
  @Format("$memory_scope `,` $memory_semantics attr-dict")
  @Example("spirv.MemoryBarrier <Device>, <AcquireRelease|UniformMemory>")
  interface MemoryBarrierOp extends BarrierOp {}

  /** A barrier at which invocations meet. */
  @Order({"execution_scope"})
  @Format("$execution_scope $memory_scope $memory_semantics attr-dict")
  interface ExecutionBarrierOp extends BarrierOp {
    /** The invocations that meet. */
    @Attr
    @ConstantId
    @ScopeId
    Specializable<Scope> executionScope();
  }

  /**
   * Waits until all invocations of a scope have come here, and may order their accesses to memory.
   */
  @Op(name = "ControlBarrier", opcode = 224)
  @Format("$execution_scope `,` $memory_scope `,` $memory_semantics attr-dict")
  @Example("spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>")
  interface ControlBarrierOp extends ExecutionBarrierOp {}

  /** Announces that this invocation has reached a split barrier, and goes on. */
  @Op(name = "INTEL.ControlBarrierArrive", opcode = 6142)
  @Requires(capabilities = Capability.SPLIT_BARRIER_EXT)
  @Example("spirv.INTEL.ControlBarrierArrive <Workgroup> <Workgroup> <Release|WorkgroupMemory>")
  interface IntelControlBarrierArriveOp extends ExecutionBarrierOp {}

  /** Waits until all invocations of a scope have arrived at a split barrier. */
  @Op(name = "INTEL.ControlBarrierWait", opcode = 6143)
  @Requires(capabilities = Capability.SPLIT_BARRIER_EXT)
  @Example("spirv.INTEL.ControlBarrierWait <Workgroup> <Workgroup> <Acquire|WorkgroupMemory>")
  interface IntelControlBarrierWaitOp extends ExecutionBarrierOp {}
}
