package dev.opdef.spirv.rule;

import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.SampledImageType;
import java.util.function.UnaryOperator;

/** Gives the image in a sampled image, and any other type as it is. */
public record ImageOf() implements UnaryOperator<Type> {
  @Override
  public Type apply(Type type) {
    return type instanceof SampledImageType sampled ? sampled.imageType() : type;
  }
}
