package dev.opdef.standard.math;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;

/** Multiplies two floats and adds a third, and rounds only once. */
@Op(name = "fma")
@Format("$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
@Example("%r = math.fma %a, %b, %c : f32")
public interface FmaOp extends FloatTernaryOp {
  /** The first factor. */
  @Operand
  Value<?> a();

  /** The second factor. */
  @Operand
  Value<?> b();

  /** What is added to the product. */
  @Operand
  Value<?> c();
}
