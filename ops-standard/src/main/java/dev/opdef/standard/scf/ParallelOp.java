package dev.opdef.standard.scf;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EntryArguments;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Index;
import dev.opdef.dsl.trait.AutomaticAllocationScope;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.scf.Gathered;
import dev.opdef.standard.internal.scf.Loops;
import dev.opdef.standard.internal.scf.ParallelSyntax;
import dev.opdef.standard.internal.scf.RegionTypes;
import java.util.Collections;
import java.util.List;

/**
 * Runs its body for each point of a grid, in any order or at once.
 *
 * <p>Each dimension has a counter that goes as that of a {@code scf.for}. The body ends in a {@code
 * scf.reduce}, which folds values of all points into the results.
 */
@Op(name = "parallel")
@Group("Parallel loops")
@AutomaticAllocationScope
@ImplicitTerminator(ReduceOp.class)
@Syntax(ParallelSyntax.class)
@UndefinedIf("two points race for the same memory")
@UndefinedIf("a step is not above zero")
@Describe(
    member = "results",
    as = "Each initial value, combined with what all points give to `scf.reduce`.")
@Example(
    caption = "A sum over one dimension.",
    value =
        """
        %sum = scf.parallel (%i) = (%from) to (%to) step (%by) init (%zero) -> f32 {
          scf.reduce(%x : f32) {
          ^bb0(%a: f32, %b: f32):
            %both = arith.addf %a, %b : f32
            scf.reduce.return %both : f32
          }
        }""",
    given = {"0", "10", "3", "0", "1.5"},
    gives = "6")
@Example(
    caption = "Two dimensions, and nothing to reduce.",
    value =
        """
        scf.parallel (%i, %j) = (%zero, %zero) to (%rows, %columns) step (%one, %one) {
        }""")
public interface ParallelOp extends StructuredOp {
  /** The first value of each counter. */
  @Operand(name = "lowerBound")
  @Index
  List<Value<?>> lowerBound();

  /** What each counter stays below. */
  @Operand(name = "upperBound")
  @Index
  List<Value<?>> upperBound();

  /** The distance between the values of each counter. */
  @Operand
  @Index
  List<Value<?>> step();

  /** What each reduction starts from. */
  @Operand(name = "initVals")
  List<Value<?>> initVals();

  /** The work for one point. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region region();

  /** There is one result for each of {@code initVals}, of its type. */
  @Infer
  default List<Type> reducedTypes() {
    return Values.typesOf(initVals());
  }

  /** The body takes the counters. */
  @EntryArguments("region")
  default List<Type> bodyArguments() {
    return Collections.nCopies(step().size(), IndexType.INDEX);
  }

  /**
   * There is at least one dimension, and {@code lowerBound}, {@code upperBound} and {@code step}
   * have one value for each. A step that is a constant is above zero.
   */
  @Verify
  default void describesGrid(Diagnostics out) {
    out.require(!step().isEmpty(), "needs at least one dimension");
    RegionTypes.requireGrid(lowerBound(), upperBound(), step(), out);
    for (Value<?> step : step()) {
      if (Values.constantOf(step).orElse(null) instanceof IntegerAttribute known) {
        out.require(
            known.longValue() > 0,
            "constant step operand must be positive, but is %s",
            known.longValue());
      }
    }
  }

  /**
   * The body takes an {@code index} for each dimension, and ends in a {@code scf.reduce} of one
   * value for each result, of its type.
   */
  @Verify(afterRegions = true)
  default void reducesToResults(Diagnostics out) {
    RegionTypes.requireArguments(region(), "the body", bodyArguments(), out);
    List<Type> reduced = Values.typesOf(RegionTypes.terminatorOf(region()).operands());
    RegionTypes.requireTypes("the body", "reduce", reduced, reducedTypes(), out);
  }

  @Evaluate
  default List<Datum> reduce(
      long[] from, long[] to, long[] by, List<Datum> initial, Evaluation run) {
    return Gathered.during(
        this,
        initial,
        run,
        () -> Loops.forEachPoint(from, to, by, point -> run.run(region(), point)));
  }
}
