package dev.opdef.spirv.internal.instruction;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.enums.Dim;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.ImageOf;
import dev.opdef.spirv.type.ImageType;

/** What an image's type says about the values that are read from it. */
public final class Texels {
  private Texels() {}

  /** Returns the image that is an op's first operand, with or without a sampler. */
  public static ImageType imageOf(Operation op) {
    return (ImageType) new ImageOf().apply(op.operand(0).type());
  }

  /** Returns four components of an image's sampled type, or of {@code f32} if it names none. */
  public static VectorType vectorOf(ImageType image) {
    return VectorType.of(
        image.sampledType() == NoneType.NONE ? FloatType.F32 : image.sampledType(), 4);
  }

  /** Returns how many numbers place a point within one layer. A cube takes a direction. */
  public static int dimensionsOf(ImageType image) {
    return switch (image.dim()) {
      case DIM_1D, BUFFER -> 1;
      case DIM_3D, CUBE -> 3;
      default -> 2;
    };
  }

  /** Returns a 32-bit integer for each extent of an image. */
  public static Type sizeTypeOf(ImageType image) {
    int extents = image.dim() == Dim.CUBE ? 2 : dimensionsOf(image);
    int count = image.arrayed() == ImageType.ImageArrayed.ARRAYED ? extents + 1 : extents;
    return count == 1 ? IntegerType.I32 : VectorType.of(IntegerType.I32, count);
  }

  /** Checks that a texel holds an image's sampled type, if the image names one. */
  public static void requireSampledType(String role, Type texel, ImageType image, Diagnostics out) {
    out.require(
        image.sampledType() == NoneType.NONE
            || Components.matchUpToSign(Components.typeOf(texel), image.sampledType()),
        "failed to verify that the %s component type must match the image sampled type",
        role);
  }

  /** Returns whether two images differ at most in whether they hold depths. */
  public static boolean matchUpToDepth(ImageType first, ImageType second) {
    return second.equals(
        SpirvTypes.image(
            first.sampledType(),
            first.dim(),
            second.depth(),
            first.arrayed(),
            first.sampling(),
            first.samplerUse(),
            first.format(),
            first.access()));
  }
}
