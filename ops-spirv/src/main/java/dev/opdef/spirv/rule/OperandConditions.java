package dev.opdef.spirv.rule;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.AnyExecutionModeOp;
import dev.opdef.spirv.AnyExtInstOp;
import dev.opdef.spirv.ExecutionModeIdOp;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.availability.Condition;
import dev.opdef.spirv.constant.ConstantExpression;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.enums.MemoryModel;
import dev.opdef.spirv.enums.Parameter;
import dev.opdef.spirv.enums.RayFlags;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.instruction.Addressing;
import dev.opdef.spirv.instruction.Conversions;
import dev.opdef.spirv.instruction.FloatArithmetic;
import dev.opdef.spirv.instruction.ImageAccess;
import dev.opdef.spirv.instruction.Memory;
import dev.opdef.spirv.instruction.NonUniformReductions;
import dev.opdef.spirv.instruction.RayTracing;
import dev.opdef.spirv.internal.binary.DecorationNames;
import dev.opdef.spirv.internal.instruction.Constants;
import dev.opdef.spirv.type.CompositeType;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;

/** Conditions on the operands and attributes of single instructions. */
public final class OperandConditions {
  private OperandConditions() {}

  /** Holds for the memory scope Device under Vulkan's memory model. */
  @Constraint("the memory scope Device under Vulkan's memory model")
  public record DeviceMemoryScope() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return op.enclosing(SpirvModuleOp.class)
              .filter(module -> module.memoryModel() == MemoryModel.VULKAN)
              .isPresent()
          && (hasDeviceAttribute(op)
              || (op instanceof ImageAccess.TexelOp texel && hasDeviceArgument(texel)));
    }
  }

  /** Holds for Reduce, InclusiveScan or ExclusiveScan. */
  @Constraint("Reduce, InclusiveScan or ExclusiveScan")
  public record WholeReduction() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return switch (((NonUniformReductions.NonUniformReductionOp) op).groupOperation()) {
        case REDUCE, INCLUSIVE_SCAN, EXCLUSIVE_SCAN -> true;
        default -> false;
      };
    }
  }

  /** Holds for an invocation or a direction that is not a constant. */
  @Constraint("an invocation that is not a constant")
  public record ComputedInvocation() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return op.operand(1).definingOp(GlobalValueOp.class).isEmpty();
    }
  }

  /** Holds for memory operands for the source. */
  @Constraint("memory operands for the source")
  public record TwoMemoryAccesses() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return ((Memory.CopyOp) op).sourceMemoryAccess().isPresent();
    }
  }

  /** Holds for one condition for a whole composite. */
  @Constraint("one condition for a whole composite")
  public record WholeComposite() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      Type result = op.result(0).type();
      return !Components.isVector(op.operand(0).type())
          && (result instanceof VectorType || result instanceof CompositeType);
    }
  }

  /** Holds for forward references. */
  @Constraint("forward references")
  public record ForwardReferences() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return ((AnyExtInstOp) op).forwardReferences();
    }
  }

  /** Holds for a mode whose operands are of the other kind. */
  @Constraint("a mode whose operands are of the other kind")
  public record MismatchedMode() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      List<Parameter> parameters = ((AnyExecutionModeOp) op).executionMode().parameters();
      return parameters.contains(Parameter.ID) != op instanceof ExecutionModeIdOp;
    }
  }

  /**
   * Holds for arithmetic on floats or pointers, or a conversion to or from them, but for a float's
   * width.
   */
  @Constraint(
      "arithmetic on floats or pointers, or a conversion to or from them, but for a float's width")
  public record KernelExpression() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      Operation inner = ((ConstantExpression) op).instruction();
      return inner instanceof FloatArithmetic.FloatBinaryOp
          || inner instanceof FloatArithmetic.FNegateOp
          || inner instanceof Conversions.FloatToIntegerOp
          || inner instanceof Conversions.IntegerToFloatOp
          || inner instanceof Conversions.BitcastOp
          || inner instanceof Conversions.PointerCastOp
          || inner instanceof Conversions.ConvertUToPtrOp
          || inner instanceof Addressing.ChainOp
          || inner instanceof Addressing.UntypedChainOp;
    }
  }

  /** Holds for UConvert outside a kernel. */
  @Constraint("UConvert outside a kernel")
  public record UnsignedResize() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return ((ConstantExpression) op).instruction() instanceof Conversions.UConvertOp
          && op.enclosing(SpirvModuleOp.class)
              .filter(new ModuleConditions.IsShader()::holdsFor)
              .isPresent();
    }
  }

  /** Holds for the decoration FPRoundingMode. */
  @Constraint("the decoration FPRoundingMode")
  public record StatedRounding() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return op.attribute(DecorationNames.of(Decoration.FP_ROUNDING_MODE)).isPresent();
    }
  }

  /** Holds for constant ray flags that skip triangles or boxes. */
  @Constraint("constant ray flags that skip triangles or boxes")
  public record SkipsPrimitives() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      long flags = Constants.integerOf(((RayTracing.SceneOp) op).rayFlags()).orElse(0);
      return (flags
              & SpirvAttributes.rayFlagsKind()
                  .numberOf(Set.of(RayFlags.SKIP_TRIANGLES_KHR, RayFlags.SKIP_AAB_BS_KHR)))
          != 0;
    }
  }

  private static boolean hasDeviceAttribute(Operation op) {
    for (AttributeMember<?> member : op.definition().attributes()) {
      if (!member.name().equals("execution_scope")
          && member.find(op).equals(Optional.of(Scope.DEVICE))) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasDeviceArgument(ImageAccess.TexelOp op) {
    List<Parameter> parameters =
        op.imageOperands().orElse(Set.of()).stream()
            .sorted()
            .flatMap(flag -> flag.parameters().stream())
            .toList();
    OptionalLong device = OptionalLong.of(SpirvAttributes.scopeKind().numberOf(Scope.DEVICE));
    return IntStream.range(0, parameters.size())
        .filter(i -> parameters.get(i).equals(Parameter.SCOPE_ID))
        .anyMatch(i -> Constants.integerOf(op.operandArguments().get(i)).equals(device));
  }
}
