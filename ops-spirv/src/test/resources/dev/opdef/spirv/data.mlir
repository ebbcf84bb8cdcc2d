spirv.module PhysicalStorageBuffer64 GLSL450 requires #spirv.vce<v1.5, [Shader, PhysicalStorageBufferAddresses, ReplicatedCompositesEXT], [SPV_EXT_replicated_composites, SPV_KHR_non_semantic_info]> attributes {decorated_constants = [{relaxed_precision, value = 5.000000e+00 : f32}]} {
  spirv.SpecConstant @width spec_id(0) = 64 : i32
  spirv.SpecConstant @fast spec_id(1) = true
  spirv.SpecConstantComposite @size (@width, 1 : i32, 1 : i32) {built_in = "WorkgroupSize"} : vector<3xi32>
  spirv.EXT.SpecConstantCompositeReplicate @square (@width) : vector<2xi32>
  spirv.SpecConstantExpression @area : i32 {
    %0 = spirv.mlir.referenceof @width : i32
    %1 = spirv.mlir.referenceof @width : i32
    %2 = spirv.IMul %0, %1 : i32
    spirv.mlir.yield %2 : i32
  }
  spirv.GlobalVariable @tile : !spirv.ptr<!spirv.array<@area x f32>, Workgroup>
  spirv.GlobalVariable @list bind(0, 1) {non_writable} : !spirv.ptr<!spirv.struct<List, ("head": !spirv.ptr<!spirv.struct<Node, ("value": f32 [0], "next": !spirv.ptr<!spirv.struct<Node>, PhysicalStorageBuffer> [8]), Block>, PhysicalStorageBuffer> [0], "turn": !spirv.matrix<2 x vector<2xf32>> [16, ColMajor, MatrixStride=8], "rest": !spirv.rtarray<si32, stride=4> [32]), Block>, StorageBuffer>
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @pair initializer(#spirv.composite<[#spirv.undef<f32>, #spirv.zero<!spirv.array<9 x f32>>], !spirv.struct<(f32, !spirv.array<9 x f32>)>>) : !spirv.ptr<!spirv.struct<(f32, !spirv.array<9 x f32>)>, Private>
  spirv.GlobalVariable @picture bind(0, 2) : !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Unknown>>, UniformConstant>
  spirv.GlobalExtInst @note = "NonSemantic.Notes" 3("made by hand", @tile, f32)
  spirv.func @run() "None" {
    %0 = spirv.EXT.ConstantCompositeReplicate [2.000000e+00 : f32] : !spirv.array<2 x vector<4xf32>>
    %1 = spirv.Variable init(%0) : !spirv.ptr<!spirv.array<2 x vector<4xf32>>, Function>
    %cst = spirv.Constant [dense<[1.000000e+00, 0.000000e+00]> : vector<2xf32>, dense<5.000000e-01> : vector<2xf32>] : !spirv.matrix<2 x vector<2xf32>>
    %2 = spirv.Variable init(%cst) : !spirv.ptr<!spirv.matrix<2 x vector<2xf32>>, Function>
    %tile_addr = spirv.mlir.addressof @tile : !spirv.ptr<!spirv.array<@area x f32>, Workgroup>
    %3 = spirv.mlir.referenceof @width : i32
    %4 = spirv.mlir.referenceof @width : i32
    %5 = spirv.SpecConstantOperation wraps "spirv.ISub"(%3, %4) : (i32, i32) -> i32
    %6 = spirv.AccessChain %tile_addr[%5] : !spirv.ptr<!spirv.array<@area x f32>, Workgroup>, i32 -> !spirv.ptr<f32, Workgroup>
    %7 = spirv.Undef : f32
    spirv.Store "Workgroup" %6, %7 : f32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @run as "main", @tile, @id
  spirv.ExecutionModeId @run "LocalSizeId" @width, 1 : i32, 1 : i32
}
