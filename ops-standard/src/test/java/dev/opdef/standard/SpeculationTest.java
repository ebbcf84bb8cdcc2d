package dev.opdef.standard;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.rule.Effects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which ops may run where they would not have run. */
class SpeculationTest {
  private static final Context CONTEXT = Context.withInstalledDialects();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 : i8                   | arith.shrsi %c, %c : i8                  | true
          0 : i8                   | arith.remui %c, %c : i8                  | false
          -1 : i8                  | arith.divui %c, %c : i8                  | true
          -1 : i8                  | arith.divsi %c, %c : i8                  | false
          -1 : i128                | arith.remsi %c, %c : i128                | false
          true                     | arith.divsi %c, %c : i1                  | false
          dense<2> : vector<2xi8>  | arith.ceildivsi %c, %c : vector<2xi8>    | true
          dense<[2, 0]> : vector<2xi8> | arith.divui %c, %c : vector<2xi8>    | false
          1 : index                | scf.for %i = %c to %c step %c {}         | true
          0 : index                | scf.for %i = %c to %c step %c {}         | false
          true                     | scf.if %c { arith.divsi %c, %c : i1 }    | false
          """)
  void dependsOnTheConstant(String constant, String text, boolean speculatable) {
    ModuleOp module = CONTEXT.parse("%c = arith.constant " + constant + "\n" + text);
    Operation op = module.body().lastOp().orElseThrow();

    assertThat(Effects.isSpeculatable(op)).isEqualTo(speculatable);
    assertThat(Effects.isMemoryEffectFree(op)).isTrue();
  }
}
