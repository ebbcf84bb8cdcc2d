// An id that is no word cannot be printed as spec_id(...).
spirv.module Logical GLSL450 {
  spirv.SpecConstant @wide = 1 : i32 {spec_id = 4294967296}
  spirv.SpecConstant @flag = 1 : i32 {spec_id = false}
  spirv.SpecConstant @high = 1 : i32 {spec_id = 4294967295}
  spirv.SpecConstant @negative = 1 : i32 {spec_id = -1 : i32}
}
// -----
// The serializer must not write a number that is no case of the decoration's enum.
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @f(%x: i32) "None" {
    %y = spirv.Not %x {built_in = -1 : i32} : i32
    spirv.Return
  }
}
// -----
// The serializer must not take a function type for a descriptor.
spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, DescriptorHeapEXT], [SPV_EXT_descriptor_heap]> {
  spirv.EXT.ConstantSizeOf @size = () -> f32 : i32
}
// -----
// The custom form has no place for the shape of the literals.
spirv.func @f(%x: i32) "None" {
  "spirv.Switch"(%x)[^end, ^end] <{case_operand_segments = array<i32: 0>, literals = dense<2> : vector<1x1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^end:
  spirv.Return
}
// -----
// Nor has it one for the attributes of the yield.
spirv.func @f() "None" {
  %one = spirv.Constant 1 : i32
  %0 = "spirv.SpecConstantOperation"() ({
    %1 = spirv.Not %one : i32
    "spirv.mlir.yield"(%1) {other.note} : (i32) -> ()
  }) : () -> i32
  spirv.Return
}
// -----
// The name of the address must not start with the digits of an escape.
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @"\13" : !spirv.ptr<f32, Private>
  spirv.func @f() "None" {
    %0 = spirv.mlir.addressof @"\13" : !spirv.ptr<f32, Private>
    spirv.Return
  }
}
// -----
// No pass may count on a graph's having a body.
spirv.module Logical Vulkan {
  spirv.ARM.GraphEntryPoint @entered
  spirv.ARM.Graph @entered(!spirv.arm.tensor<2xi8>) -> !spirv.arm.tensor<2xi8>
  spirv.ARM.Graph @marked(!spirv.arm.tensor<2xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}) -> (!spirv.arm.tensor<2xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}) attributes {entry_point = true}
}
// -----
// Nor on a function's.
func.func private @main(tensor<?xf32>) -> tensor<?xf32>
func.func @caller(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = call @main(%x) : (tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
