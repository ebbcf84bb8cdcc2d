package dev.opdef.tosa.spirv;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.spirv.ExtInstOp;
import dev.opdef.spirv.GraphOp;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.type.ArmTensorType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class InstructionRulesTest {
  private static final String SHIFT =
      Graphs.expand(
          "%y = spirv.Tosa.ArithmeticRightShift round = @up, %x, %x : <4xi16>, <4xi16> -> <4xi16>");

  private static final String ENTRY_POINT =
      """
      spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!spirv.arm.tensor<4xi16>, UniformConstant>
      spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<!spirv.arm.tensor<4xi16>, UniformConstant>
      spirv.ARM.GraphEntryPoint @g, @in, @out
      """;

  static Stream<Arguments> refused() throws IOException {
    List<String> lines = Graphs.lines("refused.txt");
    return IntStream.range(0, lines.size() / 2)
        .mapToObj(i -> Arguments.of(lines.get(2 * i), lines.get(2 * i + 1)));
  }

  private static String refusal(String text) {
    return assertThrows(DiagnosticException.class, () -> Graphs.parse(text))
        .diagnostics()
        .get(0)
        .message();
  }

  private static SpirvModuleOp throughBinary(SpirvModuleOp module) {
    return SpirvBinary.deserialize(Graphs.CONTEXT, "graph.spv", SpirvBinary.serialize(module));
  }

  @ParameterizedTest
  @MethodSource("refused")
  void refuses(String instruction, String message) {
    assertThat(refusal(Graphs.around(Graphs.expand("%y = spirv.Tosa." + instruction))))
        .contains(message);
  }

  @Test
  void refusesAnInstructionOutsideAGraph() {
    String text =
        "func.func @f(%x: <4xf32>) { %y = spirv.Tosa.Erf %x : <4xf32> -> <4xf32> return }";

    assertThat(refusal(Graphs.expand(text))).contains("must appear in a spirv.ARM.Graph");
  }

  @Test
  void constantOperandDecidesTheShape() {
    String body =
        """
        %times = spirv.Constant dense<[3]> : <1xi32>
        %y = spirv.Tosa.Tile %x, %times : <4xi16>, <1xi32> -> <8xi16>""";

    assertThat(refusal(Graphs.module("", "", Graphs.expand(body))))
        .contains("needs a result of shape '12'");
  }

  @Test
  void attributeMayBeASpecializationConstant() {
    SpirvModuleOp module =
        Graphs.parse(
            Graphs.module(ENTRY_POINT + "spirv.SpecConstant @up spec_id(4) = true", "", SHIFT));

    ArithmeticRightShiftOp shift =
        Graphs.first(throughBinary(module), ArithmeticRightShiftOp.class);

    assertThat(shift.round()).isTrue();
    assertThat(shift.toString()).contains("round = @up");
  }

  @Test
  void specializationConstantMustExistAndFit() {
    assertThat(refusal(Graphs.module("", "", SHIFT))).contains("takes an attribute from @up");
    assertThat(refusal(Graphs.module("spirv.SpecConstant @up = 1.0 : f32", "", SHIFT)))
        .contains("attribute 'round' failed to satisfy constraint");
  }

  @Test
  void invalidInstructionOfABinaryIsRefusedOrKeptWithAWarning() {
    String tanhOfIntegers = "%y = spirv.ExtInst \"TOSA.001000.1\" 13(%x) : (<4xi16>) -> <4xi16>";
    byte[] binary =
        SpirvBinary.serialize(
            Graphs.parse(Graphs.module(ENTRY_POINT, "", Graphs.expand(tanhOfIntegers))));
    List<Diagnostic> warnings = new ArrayList<>();

    SpirvModuleOp kept =
        SpirvBinary.deserialize(Graphs.CONTEXT, "graph.spv", binary, warnings::add);

    assertThrows(
        DiagnosticException.class,
        () -> SpirvBinary.deserialize(Graphs.CONTEXT, "graph.spv", binary));
    assertThat(warnings).hasSize(1);
    assertThat(warnings.get(0).message()).startsWith("'spirv.Tosa.Tanh' op operand #0 must be");
    assertThat(Graphs.first(kept, ExtInstOp.class).number()).isEqualTo(13);
  }

  @Test
  void builderInfersResultTypes() {
    GraphOp graph = Graphs.first(Graphs.parse(Graphs.module("", "", "")), GraphOp.class);
    Builder builder = Builder.atStartOf(graph.regions().get(0).entry());
    Value<ArmTensorType> x = builder.argument(0, ArmTensorType.class);
    SpirvTosaOps tosa = new SpirvTosaOps(builder);

    Value<ArmTensorType> floats = tosa.cast(x, FloatType.F32).output();

    assertThat(tosa.greater(floats, floats).output().type())
        .isEqualTo(ArmTensorType.of(IntegerType.I1, 4));
    assertThat(tosa.reduceSum(floats, 0).output().type())
        .isEqualTo(ArmTensorType.of(FloatType.F32, 1));
    assertThrows(DiagnosticException.class, () -> tosa.add(x, floats));
  }
}
