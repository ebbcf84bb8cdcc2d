package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.cli.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ImportCommandTest {
  private static final String GRAMMAR =
      """
      {"instructions": [
        {"opname": "mix_up", "opcode": 1, "capabilities": ["Kernel"], "operands": [
          {"kind": "IdRef", "name": "'class'"},
          {"kind": "IdRef", "name": "*/ \\\\u000a @Op $L"},
          {"kind": "Flavor"},
          {"kind": "FPRoundingMode", "name": "location"},
          {"kind": "LiteralInteger", "name": "n", "quantifier": "?"}]},
        {"opname": "Mix_Up", "opcode": 2, "operands": [
          {"kind": "IdRef", "name": "'Argument 0', +\\n'Argument 1', ...", "quantifier": "*"}]}],
       "operand_kinds": [{"category": "BitEnum", "kind": "Flavor", "enumerants": [
          {"enumerant": "None", "value": "0x0"},
          {"enumerant": "Sweet", "value": "0x1"},
          {"enumerant": "2Sour", "value": "0x4"}]},
         {"category": "ValueEnum", "kind": "Dish", "enumerants": [
          {"enumerant": "Soup", "value": 0, "parameters": [{"kind": "Flavor"}, {"kind": "Scope"}]}]}]}
      """;
  private static final String MODULE =
      """
      spirv.module Physical32 OpenCL requires #spirv.vce<v1.0, [Kernel, Addresses, Linkage], []> {
        spirv.func @f(%arg0: f32) "None" {
          %0 = spirv.Demo.mix_up %arg0, %arg0 {flavor = #spirv.demo.flavor<Sweet|Flavor2Sour>, location_operand = #spirv.fp_rounding_mode<RTZ>, n = 3 : i32} : (f32, f32) -> f32
          spirv.Demo.Mix_Up %0, %0, %0 : (f32, f32, f32) -> ()
          spirv.Return
        }
      }
      """;

  @TempDir Path folder;

  private Call importing(String json, Object... more) throws IOException {
    Path file = Files.writeString(folder.resolve("extinst.demo.grammar.json"), json);
    Stream<Object> first = Stream.of("import", file, "--output-dir", folder.resolve("out"));
    return Call.of(Stream.concat(first, Stream.of(more)).toArray());
  }

  @Test
  void whatIsWrittenLoadsAndRoundTrips() throws IOException {
    assertThat(importing(GRAMMAR, "--set", "Demo */ \"set\" \\u0022 é", "--prefix", "Demo").err())
        .isEmpty();

    Call call =
        Call.withInput(
            MODULE,
            "translate",
            "--no-implicit-module",
            "--test-spirv-roundtrip",
            "--dialect-path",
            folder.resolve("out"));

    assertThat(call.err()).isEmpty();
    assertThat(call.out().strip()).isEqualTo(MODULE.strip());
  }

  @Test
  void neverOverwrites() throws IOException {
    Path mine = folder.resolve("out/demo/MixUp2Op.java");
    Files.createDirectories(mine.getParent());
    Files.writeString(mine, "mine");

    Call call = importing(GRAMMAR);

    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("MixUp2Op.java' exists already; nothing was written");
    assertThat(Folders.files(folder.resolve("out"))).containsExactly(mine);
    assertThat(Files.readString(mine)).isEqualTo("mine");
  }

  @Test
  void addsWhatTheCoreDialectLacks() throws IOException {
    Call call =
        importing(
            """
            {"magic_number": "0x07230203", "instructions": [
              {"opname": "OpIAdd", "opcode": 128}, {"opname": "OpBranch", "opcode": 249},
              {"opname": "OpTypeSampler", "opcode": 26, "operands": [{"kind": "IdResult"}]},
              {"opname": "OpTypeThing", "opcode": 60000, "operands": [{"kind": "IdResult"},
               {"kind": "IdRef", "name": "Part Type"}, {"kind": "IdScope", "name": "Scope"}]},
              {"opname": "OpThing", "opcode": 60001, "capabilities": ["Shader", "Things"],
               "version": "1.3", "operands": [{"kind": "IdResultType"}, {"kind": "IdResult"}]}]}
            """,
            "--missing");

    assertThat(Files.exists(folder.resolve("out/demo/SamplerType.java"))).isFalse();
    assertThat(Files.readString(folder.resolve("out/demo/ThingType.java")))
        .contains("opcode = 60000");
    assertThat(call.err()).contains("has no Capability 'Things'");
    assertThat(Files.exists(folder.resolve("out/demo/IAddOp.java"))).isFalse();
    assertThat(Files.readString(folder.resolve("out/demo/ThingOp.java")))
        .contains("Capability.SHADER");
    Call loaded =
        Call.withInput(
            "%0 = spirv.Thing : () -> !spirv.thing<f32, 3 : i32>",
            "opt", "--dialect-path", folder.resolve("out"));
    assertThat(loaded.out()).contains("%0 = spirv.Thing");
  }

  @Test
  void aBadGrammarIsReportedAndNothingIsWritten() throws IOException {
    Call call = importing("[]");
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).endsWith("demo.grammar.json: error: at $: expected an object\n");
    assertThat(Files.exists(folder.resolve("out"))).isFalse();
  }

  @Test
  void aBadPackageIsABadCall() throws IOException {
    assertThat(importing(GRAMMAR, "--package", "../up").status()).isEqualTo(2);
  }
}
