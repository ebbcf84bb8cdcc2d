package dev.opdef.standard.scf;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.Evaluate;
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
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.standard.internal.scf.IfSyntax;
import dev.opdef.standard.internal.scf.RegionTypes;
import java.util.List;

/** Runs one region if a condition holds, and otherwise the other. */
@Op(name = "if")
@Group("Choices and regions")
@RecursivelySpeculatable
@ImplicitTerminator(YieldOp.class)
@NoRegionArguments
@Syntax(IfSyntax.class)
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
    RegionTypes.requireYields(thenRegion(), "the 'then' region", outputs(), out);
    RegionTypes.requireYields(elseRegion(), "the 'else' region", outputs(), out);
  }

  @Evaluate
  default List<Datum> choose(boolean holds, Evaluation run) {
    return run.run(holds ? thenRegion() : elseRegion(), List.of());
  }
}
