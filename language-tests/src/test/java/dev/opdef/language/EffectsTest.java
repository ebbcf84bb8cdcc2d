package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.dsl.trait.NoMemoryEffect;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.rule.Effects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an op does to memory is one question, and whether it may run early another. */
class EffectsTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/effects.txt");

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          demo.pure;                                        true;  true
          demo.risky;                                       true;  false
          demo.peek;                                        false; true
          demo.divide 0;                                    true;  false
          demo.divide 2;                                    true;  true
          demo.nest { demo.nest { demo.pure } };            true;  true
          demo.nest { demo.pure demo.nest { demo.risky } }; true;  false
          demo.nest { demo.nest { demo.peek } };            false; true
          "other.op"() : () -> ();                          false; false
          """)
  void eachHasItsOwnAnswer(String line, boolean effectFree, boolean speculatable) {
    Operation op = DEMO.first(line);
    assertThat(Effects.isMemoryEffectFree(op)).isEqualTo(effectFree);
    assertThat(Effects.isSpeculatable(op)).isEqualTo(speculatable);
  }

  @Test
  void pureIsBoth() {
    assertThat(DEMO.first("demo.pure").has(NoMemoryEffect.class)).isTrue();
    assertThat(DEMO.first("demo.spelled").has(Pure.class)).isTrue();
    assertThat(DEMO.first("demo.risky").has(Pure.class)).isFalse();
  }
}
