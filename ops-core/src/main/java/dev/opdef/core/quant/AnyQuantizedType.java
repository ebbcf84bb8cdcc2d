package dev.opdef.core.quant;

import dev.opdef.dsl.Compact;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.TypeDef;
import dev.opdef.ir.type.FloatType;
import java.util.Optional;

/** A quantized number whose scale and zero point are not chosen yet. */
@TypeDef(name = "any")
@Syntax(dev.opdef.core.internal.AnyQuantizedSyntax.class)
@Compact(
    value = {1, 2},
    encoding = dev.opdef.core.internal.AnyQuantizedEncoding.class)
@Example("!quant.any<i8<-127:127>:f32>")
@Example(caption = "Unsigned, with the whole range and no real type.", value = "!quant.any<u8>")
public interface AnyQuantizedType extends QuantizedType {
  /** The type of the real number, if it is known. */
  @Param
  Optional<FloatType> expressedType();
}
