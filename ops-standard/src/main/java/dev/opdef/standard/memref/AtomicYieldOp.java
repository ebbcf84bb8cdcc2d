package dev.opdef.standard.memref;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.type.Type;
import java.util.List;

/** Ends the region of a {@code memref.generic_atomic_rmw} with the new element. */
@Op(name = "atomic_yield")
@Pure
@Terminator
@HasParent(GenericAtomicRmwOp.class)
@Format("$value attr-dict `:` type($value)")
@Example(
    value =
        """
    %seen = memref.generic_atomic_rmw %m[%i] : memref<2xf32> {
    ^bb0(%old: f32):
      %square = arith.mulf %old, %old : f32
      memref.atomic_yield %square : f32
    }
    %new = memref.load %m[%i] : memref<2xf32>""",
    given = {"[2, 3]", "1"},
    gives = "9")
public interface AtomicYieldOp extends Operation {
  /** The new element. */
  @Operand
  Value<?> value();

  /** {@code value} has the element type of the buffer that is updated. */
  @Verify
  default void yieldsElement(Diagnostics out) {
    Type element = parentOp().orElseThrow().result(0).type();
    out.require(
        value().type().equals(element),
        "yields '%s' for an element of type '%s'",
        value().type(),
        element);
  }

  @Evaluate
  static Flow exit(Datum element) {
    return Flow.exit(List.of(element));
  }
}
