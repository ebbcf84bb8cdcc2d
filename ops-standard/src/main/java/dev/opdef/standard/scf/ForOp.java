package dev.opdef.standard.scf;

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
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Unit;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.AutomaticAllocationScope;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.rule.ConditionallySpeculatable;
import dev.opdef.ir.rule.Effects;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.scf.Counter;
import dev.opdef.standard.internal.scf.ForSyntax;
import dev.opdef.standard.internal.scf.Loops;
import dev.opdef.standard.internal.scf.Range;
import dev.opdef.standard.internal.scf.RegionTypes;
import dev.opdef.standard.internal.scf.Yields;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Runs its body for each value of a counter, which goes in steps from a lower bound to just below
 * an upper one.
 *
 * <p>The loop may carry values from round to round. The body gets them after the counter, and
 * yields those for the next round. What the last round yields are the results; if there is no
 * round, the initial values are.
 */
@Op(name = "for")
@Group("Loops")
@AllTypesMatch({"lowerBound", "upperBound", "step"})
@AutomaticAllocationScope
@ImplicitTerminator(YieldOp.class)
@Syntax(ForSyntax.class)
@Describe(member = "results", as = "The carried values after the last round.")
@UndefinedIf("`step` is not above zero")
@Example(
    caption = "A sum, carried in `iter_args`. The counter is an `index` unless a type follows.",
    value =
        """
        %sum = scf.for %i = %from to %to step %by iter_args(%so_far = %zero) -> (f32) {
          %next = arith.addf %so_far, %x : f32
          scf.yield %next : f32
        }""",
    given = {"0", "10", "3", "0", "1.5"},
    gives = "6")
@Example(
    caption = "An unsigned counter of another type, and nothing carried.",
    value =
        """
        scf.for unsigned %i = %from to %to step %by : i32 {
        }""")
@Example(
    caption = "Two carried values.",
    value =
        """
        %last:2 = scf.for %i = %from to %to step %by iter_args(%a = %x, %b = %y) -> (i32, i32) {
          %sum = arith.addi %a, %b : i32
          scf.yield %b, %sum : i32, i32
        }""")
public interface ForOp extends StructuredOp, ConditionallySpeculatable {
  /** The counter's first value. */
  @Operand(name = "lowerBound")
  @Counter
  Value<?> lowerBound();

  /** The loop ends once the counter is no longer below this. */
  @Operand(name = "upperBound")
  @Counter
  Value<?> upperBound();

  /** What each round adds to the counter. */
  @Operand
  @Counter
  Value<?> step();

  /** The carried values before the first round: the right sides in {@code iter_args}. */
  @Operand(name = "initArgs")
  List<Value<?>> initArgs();

  /** Whether the counter and the bounds are unsigned numbers, spelled {@code unsigned}. */
  @Attr(name = "unsignedCmp")
  @Unit
  boolean unsignedCmp();

  /** One round. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region region();

  /** Returns the counter, as the body sees it. */
  default Value<?> inductionVariable() {
    return region().entry().argument(0);
  }

  /** Returns the carried values, as the body sees them. */
  default List<Value<?>> iterArgs() {
    return RegionTypes.argumentsFrom(1, region());
  }

  /** It may run ahead of time if its body may, and a step of 1 makes sure that it ends. */
  @Override
  default boolean isSpeculatable() {
    return Values.constantOf(step()).orElse(null) instanceof IntegerAttribute known
        && known.bigValue().equals(BigInteger.ONE)
        && region().entry().operations().stream().allMatch(Effects::isSpeculatable);
  }

  /** There is one result for each of {@code initArgs}, of its type. */
  @Infer
  default List<Type> carriedTypes() {
    return Values.typesOf(initArgs());
  }

  /** The body takes the counter, and then the carried values. */
  @EntryArguments("region")
  default List<Type> bodyArguments() {
    return RegionTypes.countersThen(1, lowerBound().type(), initArgs());
  }

  /**
   * The body takes the counter, which has the type of the bounds, and then one argument for each of
   * {@code initArgs}, of its type.
   *
   * <p>It ends in a {@code scf.yield} of one value for each of those. Without any, the text may
   * leave that out.
   */
  @Verify(afterRegions = true)
  default void carriesValues(Diagnostics out) {
    RegionTypes.requireArguments(region(), "the body", bodyArguments(), out);
    RegionTypes.requireYields(region(), "the body", outputs(), out);
  }

  @Evaluate
  default List<Datum> repeat(long from, long to, long by, List<Datum> initial, Evaluation run) {
    Range range = new Range(lowerBound().type(), from, to, by, unsignedCmp());
    List<Datum> carried = initial;
    for (long round = 0; range.has(round); round++) {
      carried = run.run(region(), Loops.prepend(List.of(range.counter(round)), carried));
    }
    return carried;
  }

  /** A loop of one round is its body, and one of none gives its initial values. */
  @Rewrite
  @Example(
      value =
          """
            %zero = arith.constant 0 : i8
            %one = arith.constant 1 : i8
            %r = scf.for %i = %zero to %one step %one iter_args(%x = %a) -> (i8) : i8 {
              %m = arith.muli %x, %x : i8
              scf.yield %m : i8
            }""",
      becomes = "%m = arith.muli %a, %a : i8")
  default Optional<List<Value<?>>> ofOneRoundAtMost(
      @From("lowerBound") long from,
      @From("upperBound") long to,
      @From("step") long by,
      Rewriter rewriter) {
    if (by <= 0) {
      return Optional.empty();
    }
    Range range = new Range(lowerBound().type(), from, to, by, unsignedCmp());
    if (!range.has(0)) {
      return Optional.of(initArgs());
    }
    return range.has(1)
        ? Optional.empty()
        : Optional.of(rewriter.inline(region(), Loops.prepend(List.of(lowerBound()), initArgs())));
  }

  /** A loop that starts at its upper bound gives its initial values. */
  @Rewrite
  @Example(
      value =
          """
            %one = arith.constant 1 : i8
            %r = scf.for %i = %n to %n step %one iter_args(%x = %a) -> (i8) : i8 {
              scf.yield %i : i8
            }""",
      becomes = "%a")
  default List<Value<?>> ofEqualBounds(@From({"lowerBound", "upperBound"}) Value<?> same) {
    return initArgs();
  }

  /** A value that no round changes, or that nothing reads, is not carried. */
  @Rewrite
  @Example(
      value =
          """
            %one = arith.constant 1 : i8
            %r:2 = scf.for %i = %one to %n step %one iter_args(%x = %a, %k = %b) -> (i8, i8) : i8 {
              %m = arith.muli %x, %k : i8
              scf.yield %m, %k : i8, i8
            }
            %s = arith.addi %r#0, %r#1 : i8""",
      becomes =
          """
            %one = arith.constant 1 : i8
            %r = scf.for %i = %one to %n step %one iter_args(%x = %a) -> (i8) : i8 {
              %m = arith.muli %x, %b : i8
              scf.yield %m : i8
            }
            %s = arith.addi %r, %b : i8""")
  default void ofNeedlessValues(Builder builder) {
    List<Value<?>> initial = initArgs();
    List<Value<?>> carried = iterArgs();
    List<Value<?>> operands = new ArrayList<>(List.of(lowerBound(), upperBound(), step()));
    List<Value<?>> kept = new ArrayList<>();
    List<Value<?>> dropped = new ArrayList<>();
    for (int i = 0; i < carried.size(); i++) {
      Value<?> next = Yields.of(region()).operand(i);
      if (next == carried.get(i)
          || next == initial.get(i)
          || !(carried.get(i).isUsed() || result(i).isUsed())) {
        carried.get(i).replaceAllUsesWith(initial.get(i));
        result(i).replaceAllUsesWith(initial.get(i));
        dropped.add(0, carried.get(i));
      } else {
        operands.add(initial.get(i));
        kept.add(result(i));
      }
    }
    if (!dropped.isEmpty()) {
      dropped.forEach(argument -> region().entry().eraseArgument(argument.index()));
      Yields.keepOnly(kept, this, operands, builder);
    }
  }
}
