package dev.opdef.standard.scf;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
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
 * Ends a region, and hands values to the op around it.
 *
 * <p>Without values, it may be left out of a {@code scf.for}, {@code scf.if} or {@code
 * scf.index_switch}.
 */
@Op(name = "yield")
@Group("Choices and regions")
@Pure
@Terminator
@HasParent({ExecuteRegionOp.class, ForOp.class, IfOp.class, IndexSwitchOp.class, WhileOp.class})
@Format("attr-dict ($results^ `:` type($results))?")
@Example(
    value =
        """
    %r = scf.execute_region -> f32 {
      scf.yield %a : f32
    }""",
    given = "1.5",
    gives = "1.5")
public interface YieldOp extends Operation {
  /** The results of the op around it or, in a loop, the values for the next round. */
  @Operand(name = "results")
  List<Value<?>> values();

  @Evaluate
  static Flow exit(List<Datum> values) {
    return Flow.exit(values);
  }
}
