package dev.opdef.language.member;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.ir.type.IntegerType.I64;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Context;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.Location;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormerNamesTest {
  private static final Attribute NINE = IntegerAttribute.of(I64, 9);

  private final Context context = Context.withInstalledDialects();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          knob.turn {degrees = 9}                   | knob.turn by 9
          knob.turn {deg = 9, note}                 | knob.turn by 9 {note}
          "knob.turn"() <{deg = 9}> : () -> ()      | knob.turn by 9
          "knob.turn"() {degrees = 9} : () -> ()    | knob.turn by 9
          knob.push <{power = 9}>                   | knob.push <{force = 9 : i64}>
          knob.turn {r = #knob.range<high = 2, lo = 1>} | knob.turn {r = #knob.range<low = 1, high = 2>}
          """)
  void formerNameIsReadAndNeverPrinted(String former, String current) {
    assertThat(context.parse(former).toString()).contains("  " + current + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          knob.turn {angle = 1, deg = 2}                       | 'angle' occurs more than once
          knob.turn {deg = 1, degrees = 2}                     | 'angle' occurs more than once
          knob.turn by 1 {deg = 2}                             | 'angle' occurs more than once
          "knob.turn"() <{angle = 1, deg = 2}> : () -> ()      | 'angle' occurs more than once
          knob.push <{power = 1}> {force = 2}                  | 'force' occurs more than once
          knob.turn {r = #knob.range<low = 1, lo = 1, high = 2>} | duplicate or unknown struct parameter name: lo
          """,
      quoteCharacter = '`')
  void twoNamesOfOneMemberAreRefused(String text, String message) {
    assertThat(assertThrows(DiagnosticException.class, () -> context.parse(text)))
        .hasMessageThat()
        .contains(message);
  }

  @Test
  void programMayUseAFormerName() {
    Knob.TurnOp turn = new KnobOps(Builder.detached()).turn();
    turn.setAttribute("degrees", NINE);
    assertThat(turn.angle()).hasValue(9L);
    assertThat(turn.attribute("deg")).hasValue(NINE);
    assertThat(turn.extraAttributes().asMap()).isEmpty();
    turn.removeAttribute("deg");
    assertThat(turn.angle()).isEmpty();
  }

  @Test
  void stateRefusesTwoNamesInOneDictionary() {
    OperationState state = new OperationState(KnobMembers.turnDefinition(), Location.UNKNOWN);
    DictionaryAttribute both = DictionaryAttribute.of(Map.of("angle", NINE, "deg", NINE));
    assertThrows(IllegalArgumentException.class, () -> state.setAttributes(both));
    assertThrows(IllegalArgumentException.class, () -> state.setProperties(both));
    assertThat(state.attribute("angle")).isEmpty();
  }
}
