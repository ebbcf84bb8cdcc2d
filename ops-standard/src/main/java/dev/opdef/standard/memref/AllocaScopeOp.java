package dev.opdef.standard.memref;

import dev.opdef.dsl.Body;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.AutomaticAllocationScope;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.dsl.trait.NoRegionArguments;
import dev.opdef.dsl.trait.RecursiveEffects;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.AllocaScopeSyntax;
import java.util.List;

/** Runs its region once, and then frees what {@code memref.alloca} has allocated in it. */
@Op(name = "alloca_scope")
@AutomaticAllocationScope
@RecursiveEffects
@NoRegionArguments
@ImplicitTerminator(AllocaScopeReturnOp.class)
@Syntax(AllocaScopeSyntax.class)
@Example(
    """
    memref.alloca_scope {
      %scratch = memref.alloca() : memref<64xf32>
    }""")
@Example(
    value =
        """
    %m = memref.alloca_scope -> (memref<f32>) {
      %scratch = memref.alloca() : memref<f32>
      memref.store %x, %scratch[] : memref<f32>
      memref.alloca_scope.return %scratch : memref<f32>
    }
    %too_late = memref.load %m[] : memref<f32>""",
    given = "1.5",
    gives = "undefined")
public interface AllocaScopeOp extends Operation {
  /** What the region returns. */
  @Result
  List<Value<Type>> outputs();

  /** The ops whose stack memory is freed. */
  @Body(minBlocks = 1, maxBlocks = 1)
  Region bodyRegion();

  /**
   * The region ends in a {@code memref.alloca_scope.return} of one value for each result, of its
   * type.
   */
  @Verify(afterRegions = true)
  default void returnsResults(Diagnostics out) {
    List<Type> returned = Values.typesOf(bodyRegion().entry().lastOp().orElseThrow().operands());
    List<Type> declared = Values.typesOf(outputs());
    out.require(
        returned.equals(declared),
        "has results of the types %s, but its region returns %s",
        declared,
        returned);
  }

  @Evaluate
  default List<Datum> execute(Evaluation run) {
    return run.run(bodyRegion(), List.of());
  }
}
