package dev.opdef.standard.scf;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.EntryArguments;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.RecursiveEffects;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.scf.Gathered;
import dev.opdef.standard.internal.scf.Reductions;
import dev.opdef.standard.internal.scf.RegionTypes;
import java.util.Collections;
import java.util.List;

/**
 * Ends the body of a {@code scf.parallel}, and folds values of this point into the loop's results.
 *
 * <p>Each value has a region that combines two such values. They are combined in any order and
 * grouping, so the result is certain only if that makes no difference.
 */
@Op(name = "reduce")
@Group("Parallel loops")
@RecursiveEffects
@Terminator
@HasParent(ParallelOp.class)
@Format(
    value =
        """
        (`(` $operands^ `:` type($operands) `)`)?
        custom<Reductions>(ref($operands), $reductions) attr-dict""",
    custom = Reductions.class)
@Example(
    value =
        """
    %sum = scf.parallel (%i) = (%from) to (%to) step (%by) init (%zero) -> f32 {
      scf.reduce(%x : f32) {
      ^bb0(%a: f32, %b: f32):
        %both = arith.addf %a, %b : f32
        scf.reduce.return %both : f32
      }
    }""",
    given = {"0", "3", "1", "10", "2"},
    gives = "16")
public interface ReduceOp extends Operation {
  /** What this point adds to each result. */
  @Operand(name = "operands")
  List<Value<?>> values();

  /** For each value, how two of them become one. */
  @Body(minBlocks = 1, maxBlocks = 1)
  List<Region> reductions();

  /** A region takes two values like the one that it reduces. */
  @EntryArguments("reductions")
  default List<Type> reductionArguments(int index) {
    // The builder asks before the regions have been counted.
    return index < operandCount() ? Collections.nCopies(2, operand(index).type()) : List.of();
  }

  /**
   * There is one region for each value. It takes two arguments of that value's type, and ends in a
   * {@code scf.reduce.return} of that type.
   */
  @Verify(afterRegions = true)
  default void combinesEachValue(Diagnostics out) {
    List<Region> reductions = reductions();
    out.require(
        reductions.size() == operandCount(),
        "needs one region for each of its %s operands, but has %s",
        operandCount(),
        reductions.size());
    for (int i = 0; i < reductions.size(); i++) {
      String name = "reduction #" + i;
      RegionTypes.requireArguments(reductions.get(i), name, reductionArguments(i), out);
      if (!(RegionTypes.terminatorOf(reductions.get(i)) instanceof ReduceReturnOp end)) {
        throw out.error("expects " + name + " to terminate with 'scf.reduce.return'");
      }
      RegionTypes.requireTypes(
          name, "return", List.of(end.value().type()), List.of(operand(i).type()), out);
    }
  }

  @Evaluate
  default Flow combine(List<Datum> values, Evaluation run) {
    Gathered gathered = Gathered.of(parentOp().orElseThrow(), run);
    for (int i = 0; i < values.size(); i++) {
      gathered.set(i, run.run(reductions().get(i), List.of(gathered.get(i), values.get(i))).get(0));
    }
    return Flow.exit(List.of());
  }
}
