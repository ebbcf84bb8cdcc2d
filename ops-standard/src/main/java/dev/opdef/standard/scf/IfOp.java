package dev.opdef.standard.scf;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.I1;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.When;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.dsl.trait.NoRegionArguments;
import dev.opdef.dsl.trait.RecursivelySpeculatable;
import dev.opdef.ir.Block;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.standard.arith.ArithMembers;
import dev.opdef.standard.arith.ArithOps;
import dev.opdef.standard.arith.XOrIOp;
import dev.opdef.standard.internal.scf.IfSyntax;
import dev.opdef.standard.internal.scf.RegionTypes;
import dev.opdef.standard.internal.scf.Yields;
import java.util.List;

/** Runs one region if a condition holds, and otherwise the other. */
@Op(name = "if")
@Group("Choices and regions")
@RecursivelySpeculatable
@ImplicitTerminator(YieldOp.class)
@NoRegionArguments
@Syntax(IfSyntax.class)
@Describe(member = "results", as = "What the region that ran has yielded.")
@Example(
    value =
        """
    %r = scf.if %c -> (f32) {
      scf.yield %a : f32
    } else {
      scf.yield %b : f32
    }""",
    given = {"true", "1.5", "2.5"},
    gives = "1.5")
@Example(
    caption = "Without results, `else` and `scf.yield` may be left out.",
    value =
        """
        scf.if %c {
          cf.assert %ok, "must hold whenever c does"
        }""")
public interface IfOp extends ChoosingOp {
  /** Which of the two regions runs. */
  @Operand
  @I1
  Value<?> condition();

  /** What runs if the condition holds. */
  @Body(name = "thenRegion", minBlocks = 1, maxBlocks = 1)
  Region thenRegion();

  /** What runs otherwise. An op without results may leave it empty. */
  @Body(name = "elseRegion", maxBlocks = 1)
  Region elseRegion();

  /**
   * An op with results has an {@code else} region.
   *
   * <p>Each region ends in a {@code scf.yield} of one value for each result, of its type. Without
   * results, the text may leave that out.
   */
  @Verify(afterRegions = true)
  default void yieldsResults(Diagnostics out) {
    out.require(
        resultCount() == 0 || !elseRegion().isEmpty(),
        "must have an else block if defining values");
    RegionTypes.requireYields(thenRegion(), "the 'then' region", outputs(), out);
    RegionTypes.requireYields(elseRegion(), "the 'else' region", outputs(), out);
  }

  @Evaluate
  default List<Datum> choose(boolean holds, Evaluation run) {
    return run.run(holds ? thenRegion() : elseRegion(), List.of());
  }

  /** A known condition picks its region. */
  @Rewrite
  @Example(
      value =
          """
            %true = arith.constant true
            %r = scf.if %true -> (i8) {
              scf.yield %a : i8
            } else {
              scf.yield %b : i8
            }""",
      becomes = "%a")
  default List<Value<?>> ofConstant(@From("condition") boolean holds, Rewriter rewriter) {
    return rewriter.inline(holds ? thenRegion() : elseRegion(), List.of());
  }

  /** A result that both regions take from outside is a plain choice. */
  @Rewrite
  @Example(
      value =
          """
            %r = scf.if %c -> (i8) {
              scf.yield %a : i8
            } else {
              scf.yield %b : i8
            }""",
      becomes = "%r = arith.select %c, %a, %b : i8")
  default void ofOuterValues(Rewriter rewriter, ArithOps arith) {
    if (!rewriter.mayBuild(ArithMembers.selectDefinition())) {
      return;
    }
    for (Value<?> result : outputs()) {
      Value<?> ifTrue = Yields.of(thenRegion()).operand(result.index());
      Value<?> ifFalse = Yields.of(elseRegion()).operand(result.index());
      if (result.isUsed()
          && Yields.isOuter(ifTrue, thenRegion())
          && Yields.isOuter(ifFalse, elseRegion())) {
        result.replaceAllUsesWith(
            ifTrue == ifFalse ? ifTrue : arith.select(condition(), ifTrue, ifFalse).result());
      }
    }
  }

  /** A negated condition exchanges the regions. */
  @Rewrite
  @When(at = "condition.rhs", is = "true")
  @Example(
      value =
          """
            %true = arith.constant true
            %not = arith.xori %c, %true : i1
            %r = scf.if %not -> (i8) {
              %m = arith.muli %a, %a : i8
              scf.yield %m : i8
            } else {
              scf.yield %b : i8
            }""",
      becomes =
          """
            %r = scf.if %c -> (i8) {
              scf.yield %b : i8
            } else {
              %m = arith.muli %a, %a : i8
              scf.yield %m : i8
            }""")
  default void ofNegation(@From("condition") XOrIOp not) {
    if (!elseRegion().isEmpty()) {
      Block first = thenRegion().entry();
      thenRegion().remove(first);
      thenRegion().takeBlocks(elseRegion());
      elseRegion().append(first);
      ScfSetters.setIfCondition(this, not.lhs());
    }
  }

  /** A second region that does nothing is left out. */
  @Rewrite
  @Example(
      value =
          """
            scf.if %c {
              cf.assert %c, "holds"
            } else {
            }""",
      becomes =
          """
            scf.if %c {
              cf.assert %c, "holds"
            }""")
  default void ofEmptyElse() {
    if (resultCount() == 0 && !elseRegion().isEmpty() && elseRegion().entry().size() == 1) {
      elseRegion().entry().erase();
    }
  }
}
