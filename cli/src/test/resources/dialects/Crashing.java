package crashing;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.constraint.I8;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.standard.arith.ConstantOp;

/** Has a meaning with a bug. */
@Dialect(name = "crashing", constants = ConstantOp.class)
public interface Crashing {
  /** How a quotient is rounded. */
  @EnumDef
  enum Rounding {
    DOWN,
    UP
  }

  /** Divides one by a number, and forgets zero. */
  @Op(name = "invert")
  @Pure
  @Format("($rounding^)? $x attr-dict")
  interface InvertOp extends Operation {
    @Operand @I8 Value<?> x();

    @Attr @Default("DOWN") Rounding rounding();

    @Result @I8 Value<?> y();

    @Evaluate
    static long invert(long x) {
      return 1 / x;
    }
  }
}
