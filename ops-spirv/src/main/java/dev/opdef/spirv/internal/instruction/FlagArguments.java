package dev.opdef.spirv.internal.instruction;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.Enumerant;
import dev.opdef.spirv.enums.ImageOperands;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.ImageType;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** Checks the operands that follow the flags of an image or tensor instruction. */
public final class FlagArguments {
  private FlagArguments() {}

  /** Checks that there is one operand for each parameter of some flags. */
  public static void requireCount(Set<? extends Enumerant> flags, int count, Diagnostics out) {
    int expected = 0;
    for (Enumerant flag : flags) {
      expected += flag.parameters().size();
    }
    out.require(
        count == expected,
        "the flags take %s further operand(s), but there are %s",
        expected,
        count);
  }

  /** Checks the number and the types of image operands, of an op with or without a sampler. */
  public static void verify(
      ImageType image,
      boolean sampled,
      Set<ImageOperands> flags,
      List<Type> arguments,
      Diagnostics out) {
    requireCount(flags, arguments.size(), out);
    out.require(
        !flags.contains(ImageOperands.LOD) || !flags.contains(ImageOperands.GRAD),
        "it is invalid to set both the Lod and Grad bits");
    out.require(
        !flags.contains(ImageOperands.SAMPLE)
            || image.sampling() == ImageType.ImageSampling.MULTI_SAMPLED,
        "the image operand Sample needs a MultiSampled image");
    Iterator<Type> rest = arguments.iterator();
    for (ImageOperands flag : flags) {
      for (int i = 0; i < flag.parameters().size(); i++) {
        requireFits(flag, rest.next(), sampled, Texels.dimensionsOf(image), out);
      }
    }
  }

  private static void requireFits(
      ImageOperands flag, Type type, boolean sampled, int dimensions, Diagnostics out) {
    boolean floats = Components.typeOf(type) instanceof FloatType;
    boolean integers =
        Components.typeOf(type) instanceof IntegerType integer && integer.width() > 1;
    long count = Components.countOf(type);
    String lacking =
        switch (flag) {
          case BIAS, MIN_LOD -> floats && count == 1 ? "" : "a float";
          case LOD ->
              (sampled ? floats : integers) && count == 1 ? "" : sampled ? "a float" : "an integer";
          case GRAD -> floats && count == dimensions ? "" : dimensions + " float(s)";
          case CONST_OFFSET, OFFSET ->
              integers && count == dimensions ? "" : dimensions + " integer(s)";
          case CONST_OFFSETS, OFFSETS -> type instanceof ArrayType ? "" : "an array of offsets";
          default -> integers && count == 1 ? "" : "an integer";
        };
    if (!lacking.isEmpty()) {
      String name = SpirvAttributes.imageOperandsKind().spellingOf(Set.of(flag));
      throw out.error(
          "the image operand " + name + " takes " + lacking + ", but got '" + type + "'");
    }
  }
}
