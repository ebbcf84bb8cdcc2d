package dev.opdef.standard.scf;

import dev.opdef.core.directive.DynamicIndexList;
import dev.opdef.dsl.Attr;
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
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Index;
import dev.opdef.dsl.constraint.Ranked;
import dev.opdef.dsl.trait.AutomaticAllocationScope;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DialectAttribute;
import dev.opdef.ir.attribute.OpaqueAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.scf.ForallSyntax;
import dev.opdef.standard.internal.scf.Gathered;
import dev.opdef.standard.internal.scf.Loops;
import dev.opdef.standard.internal.scf.RegionTypes;
import dev.opdef.standard.internal.shaped.Sizes;
import java.util.List;
import java.util.Optional;

/**
 * Runs its body in one thread for each point of a grid, and gathers what the threads write into
 * tensors.
 *
 * <p>The body gets the counters, and then the tensors that all threads share. It ends in a {@code
 * scf.forall.in_parallel}, which says what this thread contributes to them. The results are those
 * tensors once all threads are done.
 *
 * <p>A bound or step is a number or a value. In the lists of numbers, {@link
 * dev.opdef.ir.type.Shape#DYNAMIC} stands for the next of the values.
 */
@Op(name = "forall")
@Group("Parallel loops")
@AutomaticAllocationScope
@ImplicitTerminator(InParallelOp.class)
@Syntax(ForallSyntax.class)
@Describe(member = "results", as = "The shared tensors, once all threads are done.")
@Example(
    caption = "With `in`, each counter starts at 0 and goes by 1.",
    value =
        """
        %r = scf.forall (%i) in (%n) shared_outs(%shared = %t) -> (tensor<4xindex>) {
          %mine = tensor.from_elements %i : tensor<1xindex>
          scf.forall.in_parallel {
            tensor.parallel_insert_slice %mine into %shared[%i] [1] [1]
                : tensor<1xindex> into tensor<4xindex>
          }
        }""",
    given = {"3", "[9, 9, 9, 9]"},
    gives = "[0, 1, 2, 9]")
@Example(
    caption = "With bounds and steps, each a number or a value.",
    value =
        """
        scf.forall (%i) = (%from) to (64) step (8) {
        }""")
public interface ForallOp extends StructuredOp {
  /** The lower bounds that are values. */
  @Operand(name = "dynamicLowerBound")
  @Index
  List<Value<?>> dynamicLowerBound();

  /** The upper bounds that are values. */
  @Operand(name = "dynamicUpperBound")
  @Index
  List<Value<?>> dynamicUpperBound();

  /** The steps that are values. */
  @Operand(name = "dynamicStep")
  @Index
  List<Value<?>> dynamicStep();

  /** The first value of each counter. */
  @Attr(name = "staticLowerBound")
  List<Long> staticLowerBound();

  /** What each counter stays below. */
  @Attr(name = "staticUpperBound")
  List<Long> staticUpperBound();

  /** The distance between the values of each counter. */
  @Attr(name = "staticStep")
  List<Long> staticStep();

  /** What the shared tensors hold at the start. */
  @Operand(name = "outputs")
  @Ranked
  List<Value<TensorType>> sharedOuts();

  /**
   * The hardware that each dimension is spread over, such as <code>#gpu.thread&lt;x&gt;</code>, and
   * perhaps a mask.
   */
  @Attr
  Optional<List<Attribute>> mapping();

  /** The work of one thread. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region region();

  /** Returns the counters, as the body sees them. */
  default List<Value<?>> inductionVariables() {
    return region().entry().arguments().subList(0, staticUpperBound().size());
  }

  /** Returns the shared tensors, as the body sees them. */
  default List<Value<?>> sharedArguments() {
    return RegionTypes.argumentsFrom(staticUpperBound().size(), region());
  }

  /** There is one result for each shared tensor, of its type. */
  @Infer
  default List<Type> sharedTypes() {
    return Values.typesOf(sharedOuts());
  }

  /** The body takes the counters, and then the shared tensors. */
  @EntryArguments("region")
  default List<Type> bodyArguments() {
    return RegionTypes.countersThen(staticUpperBound().size(), IndexType.INDEX, sharedOuts());
  }

  /**
   * The lower bounds, the upper bounds and the steps have one entry for each dimension, and an
   * operand for each entry that is dynamic.
   *
   * <p>The body takes an {@code index} for each dimension, and then one argument for each shared
   * tensor, of its type.
   */
  @Verify
  default void describesGrid(Diagnostics out) {
    RegionTypes.requireGrid(staticLowerBound(), staticUpperBound(), staticStep(), out);
    DynamicIndexList.verify("lower bounds", dynamicLowerBound(), staticLowerBound(), out);
    DynamicIndexList.verify("upper bounds", dynamicUpperBound(), staticUpperBound(), out);
    DynamicIndexList.verify("steps", dynamicStep(), staticStep(), out);
    RegionTypes.requireArguments(region(), "the body", bodyArguments(), out);
  }

  /**
   * A {@code mapping} that is not empty has an attribute of some dialect for each dimension, and at
   * most one more.
   */
  @Verify
  default void mapsEachDimension(Diagnostics out) {
    List<Attribute> mapping = mapping().orElse(List.of());
    for (Attribute entry : mapping) {
      out.require(
          entry instanceof DialectAttribute || entry instanceof OpaqueAttribute,
          "needs device mapping attributes in its 'mapping', but has %s",
          entry);
    }
    int rank = staticUpperBound().size();
    out.require(
        mapping.isEmpty() || mapping.size() == rank || mapping.size() == rank + 1,
        "mapping attribute size must match op rank: %s vs %s",
        mapping.size(),
        rank);
  }

  @Evaluate
  default List<Datum> gather(
      long[] from, long[] to, long[] by, List<Datum> shared, Evaluation run) {
    return Gathered.during(
        this,
        shared,
        run,
        () ->
            Loops.forEachPoint(
                Sizes.merge(staticLowerBound(), from),
                Sizes.merge(staticUpperBound(), to),
                Sizes.merge(staticStep(), by),
                point -> run.run(region(), Loops.prepend(point, shared))));
  }
}
