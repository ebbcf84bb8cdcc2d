package dev.opdef.standard.scf;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Body;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Unit;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.NoRegionArguments;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.standard.internal.scf.ExecuteRegionSyntax;
import dev.opdef.standard.internal.scf.RegionTypes;
import dev.opdef.standard.internal.scf.Yields;
import java.util.List;
import java.util.Optional;

/** Runs its region once. This makes room for several blocks where only one may stand. */
@Op(name = "execute_region")
@Group("Choices and regions")
@NoRegionArguments
@Syntax(ExecuteRegionSyntax.class)
@Example(
    value =
        """
    %r = scf.execute_region -> i32 {
      cf.cond_br %c, ^left, ^right
    ^left:
      scf.yield %a : i32
    ^right:
      scf.yield %b : i32
    }""",
    given = {"false", "1", "2"},
    gives = "2")
@Example(
    caption = "One that `--canonicalize` leaves in place.",
    value =
        """
        scf.execute_region no_inline {
          scf.yield
        }""")
public interface ExecuteRegionOp extends StructuredOp {
  /** Whether the op must stay, and not be replaced by its contents. */
  @Attr
  @Unit
  boolean noInline();

  /** What to run. */
  @Body(minBlocks = 1)
  Region region();

  /** Each {@code scf.yield} of the region has one value for each result, of its type. */
  @Verify(afterRegions = true)
  default void yieldsResults(Diagnostics out) {
    RegionTypes.requireYields(region(), "the region", outputs(), out);
  }

  @Evaluate
  default List<Datum> execute(Evaluation run) {
    return run.run(region(), List.of());
  }

  /** A single block needs no room of its own. */
  @Rewrite
  @Example(
      value =
          """
            %r = scf.execute_region -> i8 {
              %m = arith.muli %a, %a : i8
              scf.yield %m : i8
            }""",
      becomes = "%m = arith.muli %a, %a : i8")
  default Optional<List<Value<?>>> ofOneBlock(Rewriter rewriter) {
    boolean isStraight = region().blocks().size() == 1 && Yields.of(region()) instanceof YieldOp;
    return isStraight && !noInline()
        ? Optional.of(rewriter.inline(region(), List.of()))
        : Optional.empty();
  }
}
