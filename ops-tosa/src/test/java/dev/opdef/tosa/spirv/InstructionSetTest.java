package dev.opdef.tosa.spirv;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.core.ExampleChecker;
import dev.opdef.ir.definition.Member;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.Opcode;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the declarations against the instruction set's table and against SPIRV-Tools. */
class InstructionSetTest {
  static List<String> table() throws IOException {
    return Graphs.lines("instructions.txt");
  }

  private static OpDefinition definition(String opcode) {
    return Graphs.CONTEXT.op(new Opcode("TOSA.001000.1", Integer.parseInt(opcode))).orElseThrow();
  }

  private static List<String> words(String text) {
    return List.of(text.strip().split("\\s+", -1));
  }

  @Test
  void examplesAreValid() {
    ExampleChecker.requireWorked("spirv.Tosa");
  }

  @ParameterizedTest
  @MethodSource("table")
  void membersStandInTheOrderOfTheWords(String row) {
    List<String> expected = words(row);
    OpDefinition definition = definition(expected.get(0));

    assertThat(definition.name())
        .ignoringCase()
        .isEqualTo("spirv.Tosa." + expected.get(1).replace("_", ""));
    assertThat(
            definition.members().stream()
                .filter(member -> !definition.results().contains(member))
                .map(Member::name)
                .toList())
        .isEqualTo(expected.subList(2, expected.size()));
  }

  @Tag("native")
  @ParameterizedTest
  @MethodSource("table")
  void disassemblerShowsTheNameThenConstantsThenInputs(String row, @TempDir Path folder)
      throws IOException, InterruptedException {
    List<String> expected = words(row);
    OpDefinition definition = definition(expected.get(0));
    SpirvModuleOp module = Graphs.parse(Graphs.around(definition.examples().get(0)));
    Path binary = Files.write(folder.resolve("graph.spv"), SpirvBinary.serialize(module));
    Process tool =
        new ProcessBuilder("spirv-dis", binary.toString()).redirectErrorStream(true).start();
    List<List<String>> listing =
        new String(tool.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
            .lines()
            .map(InstructionSetTest::words)
            .toList();
    assertThat(tool.waitFor()).isEqualTo(0);

    Map<String, List<String>> byId = new HashMap<>();
    listing.forEach(line -> byId.put(line.get(0), line));
    List<String> call =
        listing.stream().filter(line -> line.contains("OpExtInst")).findFirst().orElseThrow();
    List<List<String>> operands = call.stream().skip(6).map(byId::get).toList();
    int attributes = definition.attributes().size();
    int inputs = Graphs.first(module, TosaInstruction.class).operandCount();

    assertThat(call.get(5)).isEqualTo(expected.get(1));
    assertThat(operands).hasSize(attributes + inputs);
    for (List<String> attribute : operands.subList(0, attributes)) {
      assertThat(attribute.get(2)).startsWith("OpConstant");
    }
    for (int i = 0; i < inputs; i++) {
      assertThat(operands.get(attributes + i))
          .containsAtLeast("OpGraphInputARM", "%uint_" + (i + 1));
    }
  }
}
