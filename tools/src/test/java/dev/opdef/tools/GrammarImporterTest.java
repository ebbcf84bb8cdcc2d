package dev.opdef.tools;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Context;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrammarImporterTest {
  private static final String GRAMMAR =
      """
      {"instructions": [{"opname": "round_up", "opcode": 1, "capabilities": ["Things"],
        "operands": [{"kind": "IdRef", "name": "x"}, {"kind": "FPRoundingMode"}]}]}
      """;

  private final GrammarImporter.Builder builder =
      GrammarImporter.builder(Path.of("extinst.opencl.std.100.grammar.json"));
  private final List<String> warnings = new ArrayList<>();

  private Map<Path, String> sourcesFor(String json) {
    return builder.build().sourcesFor(json, warnings::add);
  }

  @Test
  void namesFollowFromTheFile() {
    Map<Path, String> sources = sourcesFor(GRAMMAR);

    assertThat(sources.get(Path.of("cl/ClOp.java"))).contains("name = \"OpenCL.std\"");
    assertThat(sources.get(Path.of("cl/RoundUpOp.java")))
        .contains("import dev.opdef.spirv.enums.FPRoundingMode;");
    assertThat(warnings)
        .containsExactly("the spirv dialect has no Capability 'Things', so nothing requires it");
  }

  @Test
  void givenNamesWin() {
    builder.instructionSet("My.set").prefix("Mine").packageName("com.example");

    String root = sourcesFor(GRAMMAR).get(Path.of("com/example/MineOp.java"));

    assertThat(root).contains("name = \"My.set\"");
    assertThat(root).contains("prefix = \"Mine\"");
  }

  @Test
  void leavesOutWhatAContextHas() {
    builder.onlyMissingFrom(Context.withInstalledDialects());
    String core =
        """
        {"magic_number": "0x07230203", "instructions": [
          {"opname": "OpIAdd", "opcode": 128}, {"opname": "OpThing", "opcode": 60001}]}
        """;

    assertThat(sourcesFor(core).keySet())
        .containsExactly(Path.of("cl/ClOp.java"), Path.of("cl/ThingOp.java"));
  }

  @Test
  void refusesAPrefixThatIsNoName() {
    builder.prefix("a.b");

    assertThat(assertThrows(IllegalArgumentException.class, builder::build))
        .hasMessageThat()
        .startsWith("the prefix 'a.b' must be");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '~',
      textBlock =
          """
          {"instructions": [} ==> at line 1 column
          {"instructions": []} {} ==> malformed JSON
          [] ==> at $: expected an object
          {} ==> at $: "instructions" is missing
          {"instructions": [{"opname": "../x", "opcode": 1}]} ==> at $.instructions[0].opname: expected a name
          {"instructions": [{"opname": "x", "opcode": -1}]} ==> at $.instructions[0].opcode: expected a whole number
          {"instructions": [{"opname": "x", "opcode": 1}, {"opname": "x", "opcode": 2}]} ==> 'x' is declared twice
          """)
  void aBadGrammarIsReportedWithItsPlace(String json, String error) {
    assertThat(assertThrows(GrammarException.class, () -> sourcesFor(json)))
        .hasMessageThat()
        .contains(error);
  }
}
