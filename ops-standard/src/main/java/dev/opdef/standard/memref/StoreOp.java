package dev.opdef.standard.memref;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rule.ElementTypeOf;

/** Writes one element of a buffer. */
@Op(name = "store")
@Writes("memref")
@Order("value")
@TypesMatchWith(
    summary = "type of 'value' matches element type of 'memref'",
    from = "memref",
    to = "value",
    by = ElementTypeOf.class)
@Format("$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)")
@UndefinedIf("an index is out of bounds")
@Example(
    value =
        """
    memref.store %e, %m[%i] : memref<?xf32>
    %again = memref.load %m[%i] : memref<?xf32>""",
    given = {"9", "[1, 2]", "1"},
    gives = "9")
public interface StoreOp extends ElementAccessOp, AlignedOp {
  /** The new element. */
  @Operand
  Value<?> value();

  /** A hint that the element will not be needed again soon, and so is not worth caching. */
  @Attr
  @Default(value = "false", stored = false)
  boolean nontemporal();

  @Evaluate
  static void store(Tensor element, MemRef buffer, long[] index) {
    buffer.store(element, index);
  }
}
