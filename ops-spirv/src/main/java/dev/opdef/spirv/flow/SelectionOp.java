package dev.opdef.spirv.flow;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.SpirvSetters;
import dev.opdef.spirv.instruction.Memory.StoreOp;
import dev.opdef.spirv.internal.rewrite.TwoStores;
import dev.opdef.spirv.internal.syntax.ControlText;
import java.util.List;

/** An {@code if} or a {@code switch}. The first block ends in the branch that chooses. */
@Op(name = "mlir.selection")
@Format(
    value =
        """
        `` custom<SelectionControl>($selection_control) (`->` type($outputs)^)?
        attr-dict-with-keyword $body""",
    custom = ControlText.class)
@Anchor("OpSelectionMerge")
@Example(
    value =
        """
    spirv.func @pick(%first: i1, %x: f32, %y: f32) -> f32 "None" {
      %picked = spirv.mlir.selection control(Flatten) -> f32 {
        spirv.BranchConditional %first, ^then, ^merge(%y : f32)
      ^then:
        spirv.Branch ^merge(%x : f32)
      ^merge(%value: f32):
        spirv.mlir.merge %value : f32
      }
      spirv.ReturnValue %picked : f32
    }""",
    given = {"false", "0.5", "1.5"},
    gives = "1.5")
public interface SelectionOp extends SelectionHeader, ConstructOp {
  @Evaluate
  default List<Datum> runBlocks(Evaluation run) {
    return run.run(body(), List.of());
  }

  /** A choice between two stores to one place is a store of the chosen value. */
  @Rewrite
  @Example(
      value =
          """
            spirv.func @f(%c: i1, %a: f32, %b: f32) -> f32 "None" {
              %p = spirv.Variable : !spirv.ptr<f32, Function>
              spirv.mlir.selection {
                spirv.BranchConditional %c, ^then, ^else
              ^then:
                spirv.Store "Function" %p, %a : f32
                spirv.Branch ^merge
              ^else:
                spirv.Store "Function" %p, %b : f32
                spirv.Branch ^merge
              ^merge:
                spirv.mlir.merge
              }
              %r = spirv.Load "Function" %p : f32
              spirv.ReturnValue %r : f32
            }""",
      becomes =
          """
            spirv.func @f(%c: i1, %a: f32, %b: f32) -> f32 "None" {
              %p = spirv.Variable : !spirv.ptr<f32, Function>
              %x = spirv.Select %c, %a, %b : i1, f32
              spirv.Store "Function" %p, %x : f32
              %r = spirv.Load "Function" %p : f32
              spirv.ReturnValue %r : f32
            }""")
  default void ofTwoStores(SpirvOps spirv) {
    TwoStores.of(this)
        .ifPresent(
            stores -> {
              StoreOp kept = stores.ifTrue();
              SpirvSetters.setStoreValue(
                  kept,
                  spirv
                      .select(stores.condition(), kept.value(), stores.ifFalse().value())
                      .result());
              kept.moveBefore(this);
              erase();
            });
  }
}
