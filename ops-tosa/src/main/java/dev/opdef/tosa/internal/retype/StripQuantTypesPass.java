package dev.opdef.tosa.internal.retype;

import dev.opdef.dsl.PassDef;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.Elements;

/**
 * Replaces each quantized type by its stored integers, also in the signatures of functions. Those
 * are what tosa ops compute with, and {@code --tosa-validate} refuses the quantized ones.
 */
@PassDef(name = "tosa-strip-quant-types")
public record StripQuantTypesPass() implements ElementConversion {
  @Override
  public Type convertElement(Type element) {
    return Elements.stored(element);
  }
}
