package dev.opdef.standard.shaped;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Dense;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.ShapedType;
import java.util.List;

/** An op that merges neighbouring dimensions or splits them, and keeps the elements in order. */
@Pure
@Format("$src $reassociation attr-dict `:` type($src) `into` type($result)")
public interface ReassociatingOp extends Operation {
  /** What is reshaped. */
  @Operand
  Value<? extends ShapedType> src();

  /** For each dimension of the lower rank, the dimensions of the higher rank that it stands for. */
  @Attr
  @Dense(false)
  List<List<Long>> reassociation();

  /** The same elements in the new shape. */
  @Result
  Value<? extends ShapedType> result();
}
