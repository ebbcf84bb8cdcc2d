package dev.opdef.standard;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.core.func.FuncOp;
import dev.opdef.ir.Block;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.rule.Effects;
import dev.opdef.standard.memref.DmaStartOp;
import org.junit.jupiter.api.Test;

/** Buffers: the text that MLIR's own printer loses, and what a program learns of the ops. */
class MemRefTest {
  private static final Context CONTEXT = Context.withInstalledDialects();

  private static Block body(String ops) {
    String text =
        "func.func @f(%arg0: memref<4xi32>, %arg1: memref<i32>, %arg2: index) {\n"
            + ops
            + "\nreturn\n}";
    return CONTEXT.parse(text).body().operations(FuncOp.class).get(0).body().entry();
  }

  private static Operation first(String ops) {
    return body(ops).firstOp().orElseThrow();
  }

  @Test
  void attributesThatMlirLosesAreKept() {
    assertThat(first("memref.alloca_scope { memref.alloca_scope.return {kept} }").toString())
        .contains("memref.alloca_scope.return {kept}");
    assertThat(
            first("memref.prefetch %arg1[], read, locality<1>, data {kept} : memref<i32>")
                .toString())
        .contains("data {kept} :");
  }

  @Test
  void initialValueKeepsItsEncoding() {
    String value = "initial_value = dense<1> : tensor<2xi32, \"packed\">";
    String global =
        "\"memref.global\"() <{" + value + ", sym_name = \"g\", type = memref<2xi32>}> : () -> ()";

    assertThat(CONTEXT.parse(global).toString()).contains(global);
  }

  @Test
  void transferNamesItsOperands() {
    Block block =
        body(
            "memref.dma_start %arg0[%arg2], %arg1[], %arg2, %arg1[] : memref<4xi32>, memref<i32>, memref<i32>");

    DmaStartOp.Transfer transfer = block.operations(DmaStartOp.class).get(0).transfer();

    assertThat(transfer.source().indices()).containsExactly(block.argument(2));
    assertThat(transfer.target().buffer()).isEqualTo(block.argument(1));
    assertThat(transfer.stride()).isEmpty();
  }

  @Test
  void reshapeReadsItsSizesFromMemory() {
    Operation reshape =
        first("%0 = memref.reshape %arg1(%arg0) : (memref<i32>, memref<4xi32>) -> memref<*xi32>");
    Operation cast = first("%0 = memref.cast %arg1 : memref<i32> to memref<*xi32>");

    assertThat(Effects.isMemoryEffectFree(reshape)).isFalse();
    assertThat(Effects.isMemoryEffectFree(cast)).isTrue();
  }
}
