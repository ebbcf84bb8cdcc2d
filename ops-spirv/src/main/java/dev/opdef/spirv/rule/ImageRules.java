package dev.opdef.spirv.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.Dim;
import dev.opdef.spirv.enums.ImageOperands;
import dev.opdef.spirv.internal.instruction.Texels;
import dev.opdef.spirv.type.ImageType;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The rules about the image that is an op's first operand, with or without a sampler.
 *
 * @hidden
 */
public final class ImageRules {
  private ImageRules() {}

  /**
   * Holds if the image has one of some dimensionalities.
   *
   * @hidden
   */
  public record HasDim(List<Dim> value) implements Predicate<Operation> {
    @Override
    public boolean test(Operation op) {
      return value.contains(Texels.imageOf(op).dim());
    }
  }

  /**
   * Holds unless the image has some dimensionality.
   *
   * @hidden
   */
  public record LacksDim(Dim value) implements Predicate<Operation> {
    @Override
    public boolean test(Operation op) {
      return Texels.imageOf(op).dim() != value;
    }
  }

  /**
   * Holds unless the image is multisampled.
   *
   * @hidden
   */
  public record IsSingleSampled() implements Predicate<Operation> {
    @Override
    public boolean test(Operation op) {
      return Texels.imageOf(op).sampling() == ImageType.ImageSampling.SINGLE_SAMPLED;
    }
  }

  /**
   * Holds if the image says one of some things about samplers.
   *
   * @hidden
   */
  public record HasSamplerUse(List<ImageType.ImageSamplerUse> value)
      implements Predicate<Operation> {
    @Override
    public boolean test(Operation op) {
      return value.contains(Texels.imageOf(op).samplerUse());
    }
  }

  /**
   * Holds if the coordinate has room for a divisor.
   *
   * @hidden
   */
  public record IsProjective() implements Predicate<Operation> {
    @Override
    public boolean test(Operation op) {
      return op.operand(1).type() instanceof VectorType;
    }
  }

  /**
   * Checks that an op has none of the image operands that belong to other ops.
   *
   * @hidden
   */
  public record AllowsOperands(List<ImageOperands> value) implements TraitRule {
    private static final Set<ImageOperands> RESTRICTED =
        Set.of(
            ImageOperands.BIAS,
            ImageOperands.LOD,
            ImageOperands.GRAD,
            ImageOperands.MIN_LOD,
            ImageOperands.CONST_OFFSETS,
            ImageOperands.OFFSETS);

    @Override
    public void verify(Operation op, Diagnostics out) {
      EnumKind<Set<ImageOperands>> kind = SpirvAttributes.imageOperandsKind();
      for (ImageOperands flag : op.attribute("image_operands").map(kind::unwrap).orElse(Set.of())) {
        if (RESTRICTED.contains(flag) && !value.contains(flag)) {
          throw out.error("does not take the image operand " + kind.spellingOf(Set.of(flag)));
        }
      }
    }
  }
}
