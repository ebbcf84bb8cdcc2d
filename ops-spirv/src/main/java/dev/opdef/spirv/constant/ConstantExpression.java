package dev.opdef.spirv.constant;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.NoRegionArguments;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.rule.OperandConditions;

/**
 * Holds one instruction that is worked out when a pipeline is built, and the constants it takes.
 */
@Group("Constants")
@NoRegionArguments
@RequiresIf(when = OperandConditions.KernelExpression.class, capabilities = Capability.KERNEL)
@RequiresIf(
    when = OperandConditions.UnsignedResize.class,
    extensions = Extension.SPV_AMD_GPU_SHADER_INT16,
    since = Version.V1_4)
public interface ConstantExpression extends SpirvOp {
  /** The instruction, after any constants that it needs, and a {@code spirv.mlir.yield}. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region body();

  /** Returns the type of the value. */
  Type type();

  /** Returns the instruction. */
  default Operation instruction() {
    return body().entry().lastOp().flatMap(Operation::previousOp).orElseThrow();
  }

  /**
   * The body ends in one instruction that may compute a specialization constant, and a {@code
   * spirv.mlir.yield} of its result, which has the op's type.
   *
   * <p>The instruction's operands are constants or specialization constants, and the body holds
   * nothing else.
   */
  @Verify(afterRegions = true)
  default void yieldsOneInstruction(Diagnostics out) {
    Operation last = body().entry().lastOp().orElse(null);
    if (!(last instanceof YieldOp end)
        || end.previousOp().isEmpty()
        || !end.value().definingOp().equals(end.previousOp())) {
      throw out.error("must end in an instruction and a 'spirv.mlir.yield' of its result");
    }
    Operation instruction = instruction();
    out.require(
        instruction
                .definition()
                .opcode()
                .filter(code -> code.instructionSet().isEmpty())
                .isPresent()
            && instruction.has(UsableInSpecConstantOp.class),
        "invalid enclosed op: '%s' cannot work on specialization constants",
        instruction.operationName());
    out.require(
        end.value().type().equals(type()), "is '%s', but yields '%s'", type(), end.value().type());
    for (Value<?> operand : instruction.operands()) {
      out.require(
          operand.definingOp(GlobalValueOp.class).isPresent(),
          "invalid operand, must be defined by a constant operation");
    }
    for (Operation op : body().entry()) {
      out.require(
          op instanceof GlobalValueOp || op.equals(instruction) || op.equals(end),
          "can hold only one instruction, but also has '%s'",
          op.operationName());
    }
  }
}
