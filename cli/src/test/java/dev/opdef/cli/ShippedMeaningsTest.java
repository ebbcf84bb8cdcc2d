package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Context;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.eval.Evaluator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Which of the shipped ops say what they compute, and that each shows it. */
class ShippedMeaningsTest {
  private static final List<OpDefinition> OPS = Context.withInstalledDialects().ops();

  @Test
  void eachOpWithAMeaningHasAWorkedExample() {
    assertThat(
            OPS.stream()
                .filter(Evaluator::hasMeaning)
                .filter(
                    op ->
                        IntStream.range(0, op.examples().size())
                            .noneMatch(i -> op.workedExample(i).isPresent()))
                .map(OpDefinition::name))
        .isEmpty();
  }

  @Test
  void ofTheStandardOpsOnlySymbolsAndTransfersLackAMeaning() {
    Set<String> dialects = Set.of("arith", "math", "tensor", "memref", "cf", "scf", "ub", "func");
    assertThat(
            OPS.stream()
                .filter(op -> dialects.contains(op.dialect()) && !Evaluator.hasMeaning(op))
                .map(OpDefinition::name))
        .containsExactly("memref.global", "memref.dma_start", "memref.dma_wait");
  }
}
