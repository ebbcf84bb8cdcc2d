package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.spirv.Modules.module;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.diagnostic.DiagnosticException;
import org.junit.jupiter.api.Test;

final class AbiLoweringTest {
  private static final String KERNEL =
      """
      spirv.module Logical GLSL450 {
        spirv.func @k(
            %scale: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), Uniform>},
            %data: !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x vector<3xf32>>)>, StorageBuffer>
                {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 2)>}) "None" attributes {
            spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 4, 1], subgroup_size = 32>,
            workgroup_attributions = 0 : i64} {
          %one = spirv.Constant 1 : i32
          %rows = spirv.AccessChain %data[%one]
              : !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x vector<3xf32>>)>, StorageBuffer>, i32
              -> !spirv.ptr<!spirv.array<4 x vector<3xf32>>, StorageBuffer>
          %less = spirv.FNegate %scale : f32
          spirv.Return
        }
      }""";

  private static String lowered(String text) {
    SpirvModuleOp module = Modules.parse(text);
    SpirvModules.lowerAbiAttributes(module);
    SpirvModules.updateVce(module);
    assertThat(SpirvBinary.serialize(module)).isNotEmpty();
    return module.toString();
  }

  @Test
  void parametersBecomeBuffers() {
    String text = lowered(KERNEL);
    assertThat(text)
        .contains("@k_arg_0 bind(0, 0) : !spirv.ptr<!spirv.struct<(f32 [0])>, Uniform>");
    assertThat(text)
        .contains(
            "@k_arg_1 bind(1, 2) : !spirv.ptr<!spirv.struct<(f32 [0], !spirv.array<4 x vector<3xf32>, stride=16> [16])>, StorageBuffer>");
    assertThat(text)
        .contains(
            "spirv.func @k() \"None\" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<subgroup_size = 32>");
    assertThat(text)
        .contains(
            "spirv.EntryPoint \"GLCompute\" @k\n  spirv.ExecutionMode @k \"LocalSize\", 8, 4, 1");
  }

  @Test
  void aNumberNeedsAStorageClass() {
    assertThat(
            assertThrows(
                DiagnosticException.class, () -> lowered(KERNEL.replace(", Uniform>", ">"))))
        .hasMessageThat()
        .contains("argument #0 needs a storage class");
  }

  @Test
  void aGraphGetsItsVariablesAndEntryPoint() {
    String text =
        lowered(
            """
            spirv.module Logical Vulkan {
              spirv.ARM.Graph @g(%x: !spirv.arm.tensor<4xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>})
                  -> (!spirv.arm.tensor<4xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>})
                  attributes {entry_point = true} {
                spirv.ARM.GraphOutputs %x : !spirv.arm.tensor<4xi8>
              }
            }""");
    assertThat(text)
        .contains("@g_res_0 bind(0, 1) : !spirv.ptr<!spirv.arm.tensor<4xi8>, UniformConstant>");
    assertThat(text).contains("spirv.ARM.GraphEntryPoint @g, @g_arg_0, @g_res_0");
    assertThat(text).contains("[Shader, Int8, TensorsARM, GraphARM, VulkanMemoryModel]");
    assertThat(text).doesNotContain("interface_var_abi");
  }
}
