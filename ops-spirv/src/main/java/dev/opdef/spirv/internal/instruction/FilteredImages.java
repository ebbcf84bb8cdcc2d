package dev.opdef.spirv.internal.instruction;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.AddressOfOp;
import dev.opdef.spirv.availability.Condition;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.instruction.ImageQueries;
import dev.opdef.spirv.instruction.Memory;
import dev.opdef.spirv.internal.binary.DecorationNames;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.ImageType;
import dev.opdef.spirv.type.SampledImageType;
import java.util.Optional;

/** The rules of Qualcomm's filters and block matches, each with the condition that breaks it. */
public final class FilteredImages {
  /** What {@link UnfitOperand} breaks. */
  public static final String OPERANDS =
      "the images have one sample in each texel, and each vector operand two components";

  /** What {@link UnmarkedWeights} breaks. */
  public static final String WEIGHTS =
      "the weights are loaded from a variable with the decoration WeightTextureQCOM";

  /** What {@link UnmarkedBlocks} breaks. */
  public static final String BLOCKS =
      "both images are loaded from variables with the decoration BlockMatchTextureQCOM";

  /** What {@link UnmarkedSamplers} breaks. */
  public static final String SAMPLERS =
      "both samplers are loaded from variables with the decoration BlockMatchSamplerQCOM";

  private static final int IMAGE = 0;
  private static final int SAMPLER = 1;

  private FilteredImages() {}

  /** Holds for a multisampled image, or a vector that is no point in a plane. */
  public record UnfitOperand() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return op.operands().stream().map(Value::type).anyMatch(UnfitOperand::isUnfit);
    }

    private static boolean isUnfit(Type type) {
      return type instanceof SampledImageType sampled
          ? sampled.imageType().sampling() != ImageType.ImageSampling.SINGLE_SAMPLED
          : Components.countOf(type) != 2;
    }
  }

  /** Holds for weights from a variable that is not marked for them. */
  public record UnmarkedWeights() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return isUnmarked(op.operand(2), IMAGE, Decoration.WEIGHT_TEXTURE_QCOM);
    }
  }

  /** Holds for a block from a variable that is not marked for matching. */
  public record UnmarkedBlocks() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return eitherIsUnmarked(op, IMAGE, Decoration.BLOCK_MATCH_TEXTURE_QCOM);
    }
  }

  /** Holds for a sampler from a variable that is not marked for matching. */
  public record UnmarkedSamplers() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return eitherIsUnmarked(op, SAMPLER, Decoration.BLOCK_MATCH_SAMPLER_QCOM);
    }
  }

  private static boolean eitherIsUnmarked(Operation match, int half, Decoration mark) {
    return isUnmarked(match.operand(0), half, mark) || isUnmarked(match.operand(2), half, mark);
  }

  /** Looks at the image or the sampler of a pair, or at the pair if it is loaded whole. */
  private static boolean isUnmarked(Value<?> pair, int half, Decoration mark) {
    Value<?> loaded =
        pair.definingOp(ImageQueries.SampledImageOp.class)
            .<Value<?>>map(op -> op.operand(half))
            .orElse(pair);
    return loaded
        .definingOp(Memory.LoadOp.class)
        .flatMap(load -> load.ptr().definingOp())
        .flatMap(
            source ->
                source instanceof AddressOfOp address
                    ? Symbols.live().lookup(address, address.variable())
                    : Optional.of(source))
        .flatMap(variable -> variable.attribute(DecorationNames.of(mark)))
        .isEmpty();
  }
}
