package dev.opdef.standard.scf;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EntryArguments;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.SingleBlock;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.scf.RegionTypes;
import dev.opdef.standard.internal.scf.WhileSyntax;
import dev.opdef.standard.internal.scf.Yields;
import java.util.List;
import java.util.Optional;

/**
 * Runs two regions in turn, until the first says to stop.
 *
 * <p>The first region gets the initial values, and ends in a {@code scf.condition}. That hands its
 * values to the second region if the loop goes on, and otherwise makes them the results. The second
 * region yields the values for the next run of the first.
 */
@Op(name = "while")
@Group("Loops")
@SingleBlock
@Syntax(WhileSyntax.class)
@Describe(member = "results", as = "The values of the `scf.condition` that ended the loop.")
@Example(
    value =
        """
    %last = scf.while (%i = %start) : (i32) -> i32 {
      %more = arith.cmpi slt, %i, %limit : i32
      scf.condition(%more) %i : i32
    } do {
    ^bb0(%j: i32):
      %next = arith.addi %j, %j : i32
      scf.yield %next : i32
    }""",
    given = {"3", "20"},
    gives = "24")
@Example(
    caption = "Without values.",
    value =
        """
        scf.while : () -> () {
          scf.condition(%again)
        } do {
          scf.yield
        }""")
public interface WhileOp extends StructuredOp {
  /** What the first region gets at the start. */
  @Operand
  List<Value<?>> inits();

  /** Decides whether to go on. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region before();

  /** Prepares the next round. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region after();

  /** The first region takes values like the initial ones. */
  @EntryArguments("before")
  default List<Type> beforeArguments() {
    return Values.typesOf(inits());
  }

  /** The second region takes values like the results. */
  @EntryArguments("after")
  default List<Type> afterArguments() {
    return Values.typesOf(outputs());
  }

  /**
   * {@code before} takes arguments of the types of {@code inits}, and ends in a {@code
   * scf.condition} whose values have the types of the results.
   *
   * <p>{@code after} takes arguments of the types of the results, and ends in a {@code scf.yield}
   * whose values have the types of {@code inits}.
   */
  @Verify(afterRegions = true)
  default void regionsFeedEachOther(Diagnostics out) {
    if (!(RegionTypes.terminatorOf(before()) instanceof ConditionOp condition)) {
      throw out.error("expects the 'before' region to terminate with 'scf.condition'");
    }
    out.require(
        RegionTypes.terminatorOf(after()) instanceof YieldOp,
        "expects the 'after' region to terminate with 'scf.yield'");
    RegionTypes.requireArguments(before(), "the 'before' region", beforeArguments(), out);
    RegionTypes.requireArguments(after(), "the 'after' region", afterArguments(), out);
    RegionTypes.requireTypes(
        "the condition", "pass on", Values.typesOf(condition.args()), afterArguments(), out);
    RegionTypes.requireYields(after(), "the 'after' region", inits(), out);
  }

  @Evaluate
  default List<Datum> repeat(List<Datum> initial, Evaluation run) {
    List<Datum> carried = initial;
    while (true) {
      List<Datum> decision = run.run(before(), carried);
      List<Datum> passed = decision.subList(1, decision.size());
      if (!((Tensor) decision.get(0)).booleanAt(0)) {
        return passed;
      }
      carried = run.run(after(), passed);
    }
  }

  /** A loop whose condition is false runs its first region once. */
  @Rewrite
  @Example(
      value =
          """
            %false = arith.constant false
            %r = scf.while (%x = %a) : (i8) -> i8 {
              %m = arith.muli %x, %x : i8
              scf.condition(%false) %m : i8
            } do {
            ^bb0(%y: i8):
              scf.yield %y : i8
            }""",
      becomes = "%m = arith.muli %a, %a : i8")
  default Optional<List<Value<?>>> ofFalseCondition(Rewriter rewriter) {
    if (!Rewriter.datumOf(Yields.of(before()).operand(0)).equals(Optional.of(Tensor.of(false)))) {
      return Optional.empty();
    }
    List<Value<?>> decision = rewriter.inline(before(), inits());
    return Optional.of(decision.subList(1, decision.size()));
  }
}
