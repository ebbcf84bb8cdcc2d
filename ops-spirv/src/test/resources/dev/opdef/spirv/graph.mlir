spirv.module Logical Vulkan requires #spirv.vce<v1.3, [VulkanMemoryModel, Shader, Int8, TensorsARM, GraphARM, BFloat16TypeKHR, Float8EXT, ReplicatedCompositesEXT], [SPV_ARM_tensors, SPV_ARM_graph, SPV_KHR_vulkan_memory_model, SPV_KHR_bfloat16, SPV_EXT_float8, SPV_EXT_replicated_composites, SPV_KHR_non_semantic_info]> {
  spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!spirv.array<2 x !spirv.arm.tensor<2x2xi8>>, UniformConstant>
  spirv.GlobalVariable @first bind(0, 1) : !spirv.ptr<!spirv.arm.tensor<2x2xi8>, UniformConstant>
  spirv.GlobalVariable @rest bind(0, 2) : !spirv.ptr<!spirv.array<2 x !spirv.arm.tensor<2x2xi8>>, UniformConstant>
  spirv.ARM.GraphEntryPoint @route as "model", @in, @first, @rest
  spirv.ARM.Graph @route(%arg0: !spirv.array<2 x !spirv.arm.tensor<2x2xi8>>) -> (!spirv.arm.tensor<2x2xi8>, !spirv.array<2 x !spirv.arm.tensor<2x2xi8>>) attributes {entry_point = true} {
    %0 = spirv.ARM.GraphInputElement %arg0[1] : !spirv.array<2 x !spirv.arm.tensor<2x2xi8>>
    %1 = spirv.ARM.GraphConstant {graph_constant_id = 7 : i32} : !spirv.arm.tensor<2x2xi8>
    %cst = spirv.Constant dense<[[1, 2], [-3, -3]]> : !spirv.arm.tensor<2x2xi8>
    %2 = spirv.ARM.GraphOutputElements %1, %cst at [0, 1] : !spirv.arm.tensor<2x2xi8>, !spirv.arm.tensor<2x2xi8> -> !spirv.array<2 x !spirv.arm.tensor<2x2xi8>>
    spirv.ARM.GraphOutputs %0, %2 : !spirv.arm.tensor<2x2xi8>, !spirv.array<2 x !spirv.arm.tensor<2x2xi8>>
  }
  spirv.ARM.Graph @constants(%arg0: !spirv.arm.tensor<?x?xbf16>) -> (!spirv.arm.tensor<?x?xbf16>, !spirv.arm.tensor<2x2xi8>, !spirv.arm.tensor<2xf8E5M2>, !spirv.arm.tensor<3x3xbf16>) attributes {entry_point = false} {
    %cst = spirv.Constant dense<0> : !spirv.arm.tensor<2x2xi8>
    %cst_0 = spirv.Constant dense<[1.000000e+00, -2.000000e+00]> : !spirv.arm.tensor<2xf8E5M2>
    %0 = spirv.EXT.ConstantCompositeReplicate [1.500000e+00 : bf16] : !spirv.arm.tensor<3x3xbf16>
    spirv.ARM.GraphOutputs %arg0, %cst, %cst_0, %0 : !spirv.arm.tensor<?x?xbf16>, !spirv.arm.tensor<2x2xi8>, !spirv.arm.tensor<2xf8E5M2>, !spirv.arm.tensor<3x3xbf16>
  }
}
