package dev.opdef.standard.memref;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import java.util.List;

/**
 * Ends a {@code memref.alloca_scope}, and gives it its results. Without any, it may be left out.
 */
@Op(name = "alloca_scope.return")
@Pure
@Terminator
@HasParent(AllocaScopeOp.class)
@Format("attr-dict ($values^ `:` type($values))?")
@Anchor("memrefalloca_scopereturn-memrefallocascopereturnop")
@Example(
    value =
        """
    %y = memref.alloca_scope -> (f32) {
      memref.alloca_scope.return %x : f32
    }""",
    given = "1.5",
    gives = "1.5")
public interface AllocaScopeReturnOp extends Operation {
  /** The results of the scope. */
  @Operand
  List<Value<?>> values();

  @Evaluate
  static Flow exit(List<Datum> values) {
    return Flow.exit(values);
  }
}
