package dev.opdef.standard.scf;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.EntryArguments;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.SingleBlock;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.scf.Flow;
import dev.opdef.standard.internal.scf.WhileSyntax;
import java.util.List;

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
@Example(
    """
    %last = scf.while (%i = %start) : (i32) -> i32 {
      %more = arith.cmpi slt, %i, %limit : i32
      scf.condition(%more) %i : i32
    } do {
    ^bb0(%j: i32):
      %next = arith.addi %j, %j : i32
      scf.yield %next : i32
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
   * The first region ends in a condition and the second in a yield, each with what the other takes.
   */
  @Verify(afterRegions = true)
  default void regionsFeedEachOther(Diagnostics out) {
    if (!(Flow.terminatorOf(before()) instanceof ConditionOp condition)) {
      throw out.error("expects the 'before' region to terminate with 'scf.condition'");
    }
    out.require(
        Flow.terminatorOf(after()) instanceof YieldOp,
        "expects the 'after' region to terminate with 'scf.yield'");
    Flow.requireArguments(before(), "the 'before' region", beforeArguments(), out);
    Flow.requireArguments(after(), "the 'after' region", afterArguments(), out);
    Flow.requireTypes(
        "the condition", "pass on", Values.typesOf(condition.args()), afterArguments(), out);
    Flow.requireYields(after(), "the 'after' region", inits(), out);
  }
}
