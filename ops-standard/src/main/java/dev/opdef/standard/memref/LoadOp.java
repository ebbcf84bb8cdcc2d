package dev.opdef.standard.memref;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rule.ElementTypeOf;
import dev.opdef.ir.type.Type;

/** Reads one element of a buffer. */
@Op(name = "load")
@Reads("memref")
@TypesMatchWith(
    summary = "result type matches element type of 'memref'",
    from = "memref",
    to = "result",
    by = ElementTypeOf.class)
@Format("$memref `[` $indices `]` attr-dict `:` type($memref)")
@UndefinedIf("an index is out of bounds")
@Example(
    value = "%e = memref.load %m[%i, %j] : memref<2x?xf32>",
    given = {"[[1, 2, 3], [4, 5, 6]]", "1", "0"},
    gives = "4")
public interface LoadOp extends ElementAccessOp, AlignedOp {
  /** A hint that the element will not be needed again soon, and so is not worth caching. */
  @Attr
  @Default(value = "false", stored = false)
  boolean nontemporal();

  /** What the buffer holds there. */
  @Result
  Value<Type> result();

  @Evaluate
  static Tensor load(MemRef buffer, long[] index) {
    return buffer.load(index);
  }
}
