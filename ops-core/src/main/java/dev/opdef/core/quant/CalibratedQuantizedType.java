package dev.opdef.core.quant;

import dev.opdef.dsl.Compact;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;

/** A float with the range that it was seen to have, from which a quantization can be chosen. */
@TypeDef(name = "calibrated")
@Format("`<` $expressed_type `` `<` $min `` `:` `` $max `>` `>`")
@Compact(3)
@Example("!quant.calibrated<f32<-1.0:6.0>>")
public interface CalibratedQuantizedType extends Type {
  /** The type of the number. */
  @Param
  FloatType expressedType();

  /** The least value seen. */
  @Param
  double min();

  /** The greatest value seen. */
  @Param
  double max();

  /** {@code min} is less than {@code max}. */
  @Verify
  default void rangeIsOrdered(Diagnostics out) {
    out.require(min() < max(), "illegal min and max: (%s:%s)", min(), max());
  }
}
