package dev.opdef.standard.scf;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.I1;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.dsl.trait.NoRegionArguments;
import dev.opdef.dsl.trait.RecursivelySpeculatable;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.standard.internal.scf.Flow;
import dev.opdef.standard.internal.scf.IfSyntax;

/** Runs one region if a condition holds, and otherwise the other. */
@Op(name = "if")
@Group("Choices and regions")
@RecursivelySpeculatable
@ImplicitTerminator(YieldOp.class)
@NoRegionArguments
@Syntax(IfSyntax.class)
@Example(
    """
    %r = scf.if %c -> (f32) {
      scf.yield %a : f32
    } else {
      scf.yield %b : f32
    }""")
@Example(
    """
    scf.if %c {
      cf.assert %ok, "must hold whenever c does"
    }""")
public interface IfOp extends StructuredOp {
  /** What decides. */
  @Operand
  @I1
  Value<?> condition();

  /** What runs if the condition holds. */
  @Body(name = "thenRegion", minBlocks = 1, maxBlocks = 1)
  Region thenRegion();

  /** What runs otherwise. An op without results may leave it empty. */
  @Body(name = "elseRegion", maxBlocks = 1)
  Region elseRegion();

  /** Both regions yield the types of the results. */
  @Verify(afterRegions = true)
  default void yieldsResults(Diagnostics out) {
    out.require(
        resultCount() == 0 || !elseRegion().isEmpty(),
        "must have an else block if defining values");
    Flow.requireYields(thenRegion(), "the 'then' region", outputs(), out);
    Flow.requireYields(elseRegion(), "the 'else' region", outputs(), out);
  }
}
