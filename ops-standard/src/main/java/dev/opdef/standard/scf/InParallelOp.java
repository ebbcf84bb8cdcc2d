package dev.opdef.standard.scf;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Body;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.GraphRegions;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.NoRegionArguments;
import dev.opdef.dsl.trait.NoTerminator;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SingleBlock;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.rule.Effects;
import java.util.Collections;
import java.util.List;

/**
 * Ends the body of a {@code scf.forall}, and holds the ops that contribute to its shared tensors.
 *
 * <p>They are most often {@code tensor.parallel_insert_slice}, and run in any order.
 */
@Op(name = "forall.in_parallel")
@Group("Parallel loops")
@Pure
@Terminator
@HasParent(ForallOp.class)
@SingleBlock
@NoTerminator
@NoRegionArguments
@GraphRegions
@Format("$region attr-dict")
@Anchor("scfforallin_parallel-scfinparallelop")
@Example(
    value =
        """
    %r = scf.forall (%i) in (%n) shared_outs(%shared = %t) -> (tensor<4xindex>) {
      %mine = tensor.from_elements %i : tensor<1xindex>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %mine into %shared[%i] [1] [1]
            : tensor<1xindex> into tensor<4xindex>
      }
    }""",
    given = {"4", "[9, 9, 9, 9]"},
    gives = "[0, 1, 2, 3]")
public interface InParallelOp extends Operation {
  /** The contributions. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region region();

  /**
   * Each op in it updates one of the shared tensors that the loop's body takes, as {@code
   * tensor.parallel_insert_slice} does. None merely computes a result.
   */
  @Verify(afterRegions = true)
  default void updatesSharedTensors(Diagnostics out) {
    List<Value<?>> shared = ((ForallOp) parentOp().orElseThrow()).sharedArguments();
    for (Operation op : region().entry()) {
      // An imported op cannot say which of its operands it updates.
      List<Value<?>> updated =
          op instanceof ParallelCombiningOp known
              ? List.of(known.updatedDestination())
              : op.operands();
      boolean onlyComputes = op.resultCount() > 0 && Effects.isMemoryEffectFree(op);
      out.require(
          !onlyComputes && !Collections.disjoint(updated, shared),
          "may only hold ops that insert into an output block argument of the loop, and this '%s' does not",
          op.operationName());
    }
  }

  @Evaluate
  default Flow contribute(Evaluation run) {
    return Flow.exit(run.run(region(), List.of()));
  }
}
