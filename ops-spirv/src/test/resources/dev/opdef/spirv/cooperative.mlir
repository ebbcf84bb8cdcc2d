spirv.module PhysicalStorageBuffer64 Vulkan requires #spirv.vce<v1.6, [Linkage, Float16, StorageBuffer16BitAccess, VulkanMemoryModel, PhysicalStorageBufferAddresses, CooperativeMatrixNV, CooperativeVectorNV, CooperativeMatrixTensorAddressingNV, CooperativeMatrixBlockLoadsNV, TensorAddressingNV, CooperativeMatrixKHR], [SPV_KHR_cooperative_matrix, SPV_NV_cooperative_matrix, SPV_NV_cooperative_matrix2, SPV_NV_cooperative_vector, SPV_NV_tensor_addressing]> {
  spirv.SpecConstant @width spec_id(0) = 16 : i32
  spirv.SpecConstant @scope spec_id(1) = 3 : i32
  spirv.SpecConstant @mode spec_id(2) = 1 : i32
  spirv.SpecConstant @own spec_id(3) = false
  spirv.SpecConstant @first spec_id(4) = 1 : i32
  spirv.SpecConstant @order spec_id(5) = 2 : i32
  spirv.GlobalVariable @data bind(0, 0) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f16, stride=2> [0]), Block>, StorageBuffer>
  spirv.func @decode(%arg0: !spirv.ptr<f16, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Restrict>}, %arg1: !spirv.array<2 x i32>, %arg2: !spirv.array<2 x i32>) -> f16 "None" {
    %0 = spirv.Load "PhysicalStorageBuffer" %arg0 ["Aligned", 2] : f16
    spirv.ReturnValue %0 : f16
  }
  spirv.func @f(%arg0: i32, %arg1: f16) "None" {
    %data_addr = spirv.mlir.addressof @data : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f16, stride=2> [0]), Block>, StorageBuffer>
    %cst0_i32 = spirv.Constant 0 : i32
    %0 = spirv.AccessChain %data_addr[%cst0_i32] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f16, stride=2> [0]), Block>, StorageBuffer>, i32 -> !spirv.ptr<!spirv.rtarray<f16, stride=2>, StorageBuffer>
    %1 = spirv.AccessChain %0[%arg0] : !spirv.ptr<!spirv.rtarray<f16, stride=2>, StorageBuffer>, i32 -> !spirv.ptr<f16, StorageBuffer>
    %2 = spirv.NV.CooperativeVectorLoad %0[%arg0] : !spirv.ptr<!spirv.rtarray<f16, stride=2>, StorageBuffer>, i32 -> !spirv.coopvector<@width x f16>
    %3 = spirv.FNegate %2 : !spirv.coopvector<@width x f16>
    %4 = spirv.NV.CooperativeVectorTimesScalar %3, %arg1 : !spirv.coopvector<@width x f16>, f16
    %5 = spirv.NV.CooperativeVectorExtractDynamic %4[%arg0] : !spirv.coopvector<@width x f16>, i32
    %6 = spirv.NV.CooperativeVectorInsertDynamic %5, %2[%arg0] : !spirv.coopvector<@width x f16>, i32
    %7 = spirv.mlir.referenceof @width : i32
    %8 = spirv.mlir.referenceof @width : i32
    %9 = spirv.NV.CooperativeVectorMatrixMul %6 as <Float16NV>, %0[%arg0] as <Float16NV>, %7, %8, @order transpose @own stride %arg0 : !spirv.coopvector<@width x f16>, !spirv.ptr<!spirv.rtarray<f16, stride=2>, StorageBuffer>, i32, i32, i32, i32 -> !spirv.coopvector<@width x f16>
    spirv.NV.CooperativeVectorStore %0[%arg0], %9 : !spirv.ptr<!spirv.rtarray<f16, stride=2>, StorageBuffer>, i32, !spirv.coopvector<@width x f16>
    %10 = spirv.NV.CooperativeMatrixLoad %1, %arg0, @own : !spirv.ptr<f16, StorageBuffer>, i32 -> !spirv.nv.coopmatrix<[@width, 8] x f16, @scope>
    %11 = spirv.FAdd %10, %10 : !spirv.nv.coopmatrix<[@width, 8] x f16, @scope>
    spirv.NV.CooperativeMatrixStore %1, %11, %arg0, true : !spirv.ptr<f16, StorageBuffer>, !spirv.nv.coopmatrix<[@width, 8] x f16, @scope>, i32
    %12 = spirv.NV.CreateTensorLayout : !spirv.nv.tensor_layout<2, @mode>
    %13 = spirv.NV.CreateTensorView : !spirv.nv.tensor_view<2, @own, [@first, 0]>
    %14 = spirv.Undef : !spirv.coopmatrix<16x16xf16, Subgroup, MatrixA>
    %15 = spirv.NV.CooperativeMatrixLoadTensor %1, %14, %12 view %13 decode @decode, <Aligned>, 16 : !spirv.ptr<f16, StorageBuffer>, !spirv.coopmatrix<16x16xf16, Subgroup, MatrixA>, !spirv.nv.tensor_layout<2, @mode>, !spirv.nv.tensor_view<2, @own, [@first, 0]>
    spirv.NV.CooperativeMatrixStoreTensor %1, %15, %12 : !spirv.ptr<f16, StorageBuffer>, !spirv.coopmatrix<16x16xf16, Subgroup, MatrixA>, !spirv.nv.tensor_layout<2, @mode>
    spirv.Return
  }
}
