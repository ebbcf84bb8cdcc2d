package dev.opdef.examples;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.tosa.Profile;
import dev.opdef.tosa.Validation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramsTest {
  private final Context context = Context.withInstalledDialects();

  @TempDir Path folder;

  @Test
  void networkNeedsTheFloatingPointProfile() {
    ModuleOp network = BuildNetwork.build();
    assertThat(network.verify()).isEmpty();
    assertThat(network.toString()).contains("-> tensor<1x2x2x16xf32>");
    assertThat(Validation.validate(network, BuildNetwork.target(Profile.PRO_FP))).isEmpty();
    assertThat(Validation.validate(network, BuildNetwork.target(Profile.PRO_INT)).get(0).message())
        .contains("pro_fp");
  }

  @Test
  void modelTellsLinesApart() throws IOException {
    ModuleOp model = context.parse(Path.of("../model.mlir"));
    assertThat(RunModel.classify(model, (row, column) -> column == 4)).isEqualTo("vertical");
    assertThat(RunModel.classify(model, (row, column) -> row == 4)).isEqualTo("horizontal");
    assertThat(RunModel.classify(model, Integer::equals)).isEqualTo("diagonal");
  }

  @Test
  void bindingsAreReadFromBinaries() throws IOException {
    BuildShader.main(new String[] {folder.resolve("shader.spv").toString()});
    BuildGraph.main(new String[] {folder.resolve("graph.spv").toString()});
    assertThat(bindings("shader.spv"))
        .containsExactly("set 0, binding 0: angles : STORAGE_BUFFER", "  +0 values : f32[]")
        .inOrder();
    assertThat(bindings("graph.spv"))
        .containsExactly("set 0, binding 0: input : TENSOR", "set 0, binding 1: output : TENSOR");
  }

  @Test
  void deadChainsGoAndEffectsStay() {
    ModuleOp module =
        context.parse(
            """
            func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
              %a = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32>
              %b = tosa.add %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
              %c = tosa.exp %x : (tensor<4xf32>) -> tensor<4xf32>
              return %c : tensor<4xf32>
            }
            spirv.func @g(%p: !spirv.ptr<f32, Function>) "None" {
              %a = spirv.Load "Function" %p : f32
              %b = spirv.GL.Tan %a : f32
              spirv.Store "Function" %p, %a : f32
              spirv.Return
            }""");
    assertThat(Optimize.optimize(module)).isEmpty();
    List<String> left = new ArrayList<>();
    module.walk(op -> left.add(op.operationName()));
    assertThat(left)
        .containsExactly(
            "builtin.module",
            "func.func",
            "tosa.exp",
            "func.return",
            "spirv.func",
            "spirv.Load",
            "spirv.Store",
            "spirv.Return")
        .inOrder();
  }

  @Test
  @Tag("native")
  void spirvValAcceptsTheShaderForVulkan() throws Exception {
    assertValid(BuildShader.build(), "vulkan1.1");
  }

  @Test
  @Tag("native")
  void spirvValAcceptsTheGraph() throws Exception {
    assertValid(BuildGraph.build(), "spv1.6");
  }

  @Test
  @Tag("native")
  void shaderComputesTangentsOnARealDriver() {
    float[] angles = new float[1000];
    for (int i = 0; i < angles.length; i++) {
      angles[i] = (i - 500) / 400f;
    }
    // Two workgroups reach past the end of the buffer, which the shader's test must notice.
    float[] found = Vulkan.compute(BuildShader.build(), angles, 2);
    for (int i = 0; i < angles.length; i++) {
      assertThat((double) found[i]).isWithin(1e-4).of(Math.tan(angles[i]));
    }
  }

  private List<String> bindings(String name) throws IOException {
    return ListBindings.list(
        SpirvBinary.deserialize(context, name, Files.readAllBytes(folder.resolve(name))));
  }

  private void assertValid(SpirvModuleOp module, String environment) throws Exception {
    Path file = Files.write(folder.resolve("module.spv"), SpirvBinary.serialize(module));
    Process validator =
        new ProcessBuilder("spirv-val", "--target-env", environment, file.toString())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(validator.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .isEmpty();
    assertThat(validator.waitFor()).isEqualTo(0);
  }
}
