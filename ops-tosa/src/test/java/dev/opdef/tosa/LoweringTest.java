package dev.opdef.tosa;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.core.Functions;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Npy;
import dev.opdef.ir.pass.PassOptionException;
import dev.opdef.spirv.GraphConstantOp;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.GraphOutputsOp;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** From a model to a graph. */
class LoweringTest {
  private static final String DEPLOY = "tosa-to-spirv-tosa,spirv-lower-abi-attrs,spirv-update-vce";
  private static final String PIPELINE = "tosa-to-spirv-pipeline";

  private static final String WEIGHTS =
      """
      func.func @f(%x: T<17xf32>) -> T<17xf32> {
        %small = tosa.const values(dense<2.0> : T<1xf32>) : () -> T<1xf32>
        %large = tosa.const values(VALUES : T<17xf32>) : () -> T<17xf32>
        %a = tosa.add %x, %small : (T<17xf32>, T<1xf32>) -> T<17xf32>
        %y = tosa.sub %a, %large : (T<17xf32>, T<17xf32>) -> T<17xf32>
        return %y : T<17xf32>
      }""";

  private static final String CUSTOM =
      """
      func.func @f(%x: T<2xf32>) -> (T<2xf32>, T<1xi8>) {
        %y:2 = tosa.custom %x {operator_name = "Go", domain_name = "a:b", implementation_attrs = ""}
            : (T<2xf32>) -> (T<2xf32>, T<1xi8>)
        return %y#0, %y#1 : T<2xf32>, T<1xi8>
      }""";

  @TempDir Path folder;

  static Stream<List<String>> models() {
    List<String> plain = new ArrayList<>(Samples.chunks("lower/plain.mlir"));
    plain.add(joining(130));
    return Stream.concat(
        plain.stream().flatMap(text -> Stream.of(List.of(DEPLOY, text), List.of(PIPELINE, text))),
        Samples.chunks("lower/prepared.mlir").stream().map(text -> List.of(PIPELINE, text)));
  }

  private static String joining(int count) {
    return "func.func @f(%%x: T<2xi8>) -> T<%1$sxi8> {\n%%y = tosa.concat %2$s {axis = 0 : i32} : (%3$s) -> T<%1$sxi8>\nreturn %%y : T<%1$sxi8>\n}"
        .formatted(
            2 * count,
            String.join(", ", Collections.nCopies(count, "%x")),
            String.join(", ", Collections.nCopies(count, "T<2xi8>")));
  }

  private static byte[] binary(String passes, String text) {
    return SpirvBinary.serialize(
        Models.all(Samples.after(passes, text), SpirvModuleOp.class).get(0));
  }

  private static void assertComputes(String text, byte[] binary, Evaluator evaluator) {
    SpirvModuleOp read = SpirvBinary.deserialize(Models.CONTEXT, "graph.spv", binary);
    FunctionLikeOp model = Functions.entry(Samples.after("", text));
    assertThat(Samples.bits(Samples.results(Models.all(read, GraphOp.class).get(0), evaluator)))
        .isEqualTo(Samples.bits(Samples.results(model, Evaluator.create())));
  }

  @ParameterizedTest
  @MethodSource("models")
  void theBinaryComputesWhatTheModelDoes(List<String> sample) {
    assertComputes(sample.get(1), binary(sample.get(0), sample.get(1)), Evaluator.create());
  }

  @Tag("native")
  @ParameterizedTest
  @MethodSource("models")
  void theBinaryIsValidForVulkan(List<String> sample) throws IOException, InterruptedException {
    Path file = Files.write(folder.resolve("graph.spv"), binary(sample.get(0), sample.get(1)));
    assertThat(Samples.pipe("", "spirv-val", "--target-env", "vulkan1.3", file.toString()))
        .isEmpty();
  }

  @Test
  void noOutputIsNullOrGivenTwice() {
    ModuleOp graph = Samples.after(DEPLOY, Samples.chunks("lower/plain.mlir").get(0));
    List<Value<?>> outputs = Models.all(graph, GraphOutputsOp.class).get(0).operands();
    assertThat(outputs).containsNoDuplicates();
    assertThat(Values.constantOf(outputs.get(2))).isEmpty();
  }

  @Test
  void wideIntegersThatAreGivenTwiceAreComputedTwice() {
    String text =
        """
        func.func @f(%x: T<1x2x2xi16>) -> (T<1x2x2xi48>, T<1x2x2xi48>) {
          %z = tosa.const values(dense<0> : T<1xi16>) : () -> T<1xi16>
          %y = tosa.matmul %x, %x, %z, %z : (T<1x2x2xi16>, T<1x2x2xi16>, T<1xi16>, T<1xi16>) -> T<1x2x2xi48>
          return %y, %y : T<1x2x2xi48>, T<1x2x2xi48>
        }""";
    assertThat(Models.all(Samples.after(PIPELINE, text), GraphOutputsOp.class).get(0).operands())
        .containsNoDuplicates();
  }

  @Test
  void theEntryAloneBecomesAGraph() {
    String text = joining(2) + joining(3).replace("@f", "private @g") + CUSTOM.replace("@f", "@h");
    List<GraphOp> graphs = Models.all(Samples.after(PIPELINE + "{entry=g}", text), GraphOp.class);
    assertThat(graphs.stream().map(GraphOp::symName)).containsExactly("g");
    assertThat(Samples.report(PIPELINE + "{entry=i}", text)).contains("no function is named 'i'");
  }

  @ParameterizedTest
  @CsvSource({"__elided__, 2", "named, 1"})
  void missingDataIsEqualOnlyIfItHasAName(String name, int constants) {
    String text =
        """
        func.func @f() -> T<2xf32> {
          %a = tosa.const values(dense_resource<NAME> : T<2xf32>) : () -> T<2xf32>
          %b = tosa.const values(dense_resource<NAME> : T<2xf32>) : () -> T<2xf32>
          %y = tosa.pow %a, %b : (T<2xf32>, T<2xf32>) -> T<2xf32>
          return %y : T<2xf32>
        }""";
    ModuleOp graph = Samples.after(PIPELINE + "{mark-graph-constants}", text.replace("NAME", name));
    assertThat(Models.all(graph, GraphConstantOp.class)).hasSize(constants);
  }

  @Test
  void aLongListIsJoinedInLinks() {
    ModuleOp graph = Samples.after(DEPLOY, joining(130));
    assertThat(
            Models.all(graph, dev.opdef.tosa.spirv.ConcatOp.class).stream()
                .map(Operation::operandCount))
        .containsExactly(64, 64, 4)
        .inOrder();
  }

  @Test
  void aChosenBindingWins() {
    String text =
        """
        func.func @f(%x: T<2xi8> {grapharm.interface_var_abi = #spirv.interface_var_abi<(1, 7)>,
                                  spirv.interface_var_abi = #spirv.interface_var_abi<(2, 2)>}) -> T<2xi8> {
          return %x : T<2xi8>
        }""";
    assertThat(Samples.after("tosa-to-spirv-tosa", text).toString())
        .contains(
            "{spirv.interface_var_abi = #spirv.interface_var_abi<(1, 7)>}) -> (!spirv.arm.tensor<2xi8>"
                + " {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>})");
  }

  @Test
  void theTargetMustKnowGraphs() {
    String text =
        "module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [Shader], []>, #spirv.resource_limits<>>} {"
            + joining(2)
            + "}";
    assertThat(Samples.report(DEPLOY, text)).contains("allows GraphARM");
  }

  @Test
  void largeConstantsGoToFilesById() throws IOException {
    String text = WEIGHTS.replace("VALUES", "dense<0.25>");
    byte[] binary = binary(PIPELINE + "{graph-constants-dir=" + folder + "}", text);
    assertThat(folder.toFile().list()).asList().containsExactly("0.npy");
    assertComputes(
        text,
        binary,
        Evaluator.create().withBindings(Map.of("0", Npy.read(folder.resolve("0.npy")))));
  }

  @Test
  void missingWeightsAreLeftToTheApplication() {
    String text = WEIGHTS.replace("VALUES", "dense_resource<gone>");
    String mark = "tosa-to-spirv-tosa-mark-graph-constants";
    assertThat(Samples.report(DEPLOY, text)).contains("--" + mark);
    assertThat(Samples.after(mark + "," + DEPLOY, text).toString())
        .contains("graph_constant_id = 0");
    assertThat(Samples.report(PIPELINE + "{mark-graph-constants}", text)).isEmpty();
    assertThat(Samples.report(mark + "," + mark, text)).contains("already has");
    assertThat(Samples.report(PIPELINE + "{graph-constants-dir=" + folder + "}", text))
        .contains("missing from the file");
    assertThat(folder.toFile().list()).isEmpty();
  }

  @Test
  void aCustomOpOfANamedDomainIsACall() {
    assertThat(Samples.report(DEPLOY, CUSTOM)).contains("has the domain 'a:b'");
    byte[] binary = binary(PIPELINE + "{custom-op-domain-to-opcode=a:b:1,a:b:7}", CUSTOM);
    String read = SpirvBinary.deserialize(Models.CONTEXT, "graph.spv", binary).toString();
    assertThat(read).contains("spirv.ExperimentalML.Call opcode = 7");
    assertThat(read)
        .contains("(!spirv.array<2 x i8>, !spirv.array<1 x i8>, !spirv.arm.tensor<2xf32>)");
    assertThrows(
        PassOptionException.class,
        () -> binary("tosa-to-spirv-tosa{custom-op-domain-to-opcode=7}", CUSTOM));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2xi64  | 2xi32  | tosa.cast %x       | --tosa-narrow-i64-to-i32
          2xf64  | 2xf64  | tosa.abs %x        | --tosa-narrow-f64-to-f32
          2xui8  | 2xf32  | tosa.cast %x       | --tosa-convert-integer-type-to-signless
          2xi8   | 2xi8   | tosa.abs %x        | --tosa-widen-integers
          2xf32  | *xf32  | tosa.abs %x        | --tosa-infer-shapes
          ?xf32  | ?xf32  | tosa.abs %x        | a device may refuse the open sizes
          2xf32  | 2xf32  | func.call @f(%x)   | --inline
          2xi8   | 2xi4   | tosa.cast %x       | no integers of that width
          2xcomplex<f32> | 2xf32 | func.call @f(%x) | has no counterpart
          """)
  void saysWhatIsInTheWay(String from, String to, String op, String advice) {
    String text =
        "func.func @f(%%x: T<%1$s>) -> T<%2$s> {\n%%y = %3$s : (T<%1$s>) -> T<%2$s>\nreturn %%y : T<%2$s>\n}"
            .formatted(from, to, op);
    assertThat(Samples.report("tosa-to-spirv-tosa", text)).contains(advice);
  }

  @Test
  void theOpsInsideControlFlowGetNoErrorsOfTheirOwn() {
    List<String> models = Samples.chunks("lower/batches.mlir");
    assertThat(Samples.report(DEPLOY, models.get(models.size() - 1)))
        .isEqualTo(
            """
            failed to legalize operation 'tosa.cond_if': it has no lowering
            a graph has no control flow, so split the model around it""");
  }
}
