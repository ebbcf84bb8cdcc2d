"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xui32>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg29: tensor<4xui32>):
    %23 = "tensor.bitcast"(%arg29) : (tensor<4xui32>) -> tensor<?xf32>
    %24 = "tensor.cast"(%23) : (tensor<?xf32>) -> tensor<*xf32>
    %25 = "tensor.rank"(%24) : (tensor<*xf32>) -> index
    %26 = "tensor.dim"(%24, %25) {demo.tag} : (tensor<*xf32>, index) -> index
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x?x4xf32>, index, index) -> (), sym_name = "f1"}> ({
  ^bb0(%arg26: tensor<2x?x4xf32>, %arg27: index, %arg28: index):
    %21 = "tensor.collapse_shape"(%arg26) <{reassociation = [[0, 1], [2]]}> : (tensor<2x?x4xf32>) -> tensor<?x4xf32>
    %22 = "tensor.expand_shape"(%21, %arg27, %arg28) <{reassociation = [[0, 1], [2, 3]], static_output_shape = array<i64: -9223372036854775808, -9223372036854775808, 2, 2>}> : (tensor<?x4xf32>, index, index) -> tensor<?x?x2x2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<1x1xf32>, tensor<?xf32>) -> (), sym_name = "f2"}> ({
  ^bb0(%arg24: tensor<1x1xf32>, %arg25: tensor<?xf32>):
    %18 = "tensor.collapse_shape"(%arg24) <{reassociation = []}> : (tensor<1x1xf32>) -> tensor<f32>
    %19 = "tensor.expand_shape"(%18) <{reassociation = [], static_output_shape = array<i64: 1>}> : (tensor<f32>) -> tensor<1xf32, "enc">
    %20 = "tensor.collapse_shape"(%arg25) <{reassociation = []}> : (tensor<?xf32>) -> tensor<f32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x3xf32>, tensor<?x?xf32>) -> (), sym_name = "f3"}> ({
  ^bb0(%arg22: tensor<2x3xf32>, %arg23: tensor<?x?xf32>):
    %17 = "tensor.concat"(%arg22, %arg23) <{dim = 1 : i64}> : (tensor<2x3xf32>, tensor<?x?xf32>) -> tensor<?x9xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, index, index, f32) -> (), sym_name = "f4"}> ({
  ^bb0(%arg18: index, %arg19: index, %arg20: index, %arg21: f32):
    %10 = "tensor.empty"(%arg18) : (index) -> tensor<?x2xf32>
    %11 = "tensor.insert"(%arg21, %10, %arg19, %arg20) : (f32, tensor<?x2xf32>, index, index) -> tensor<?x2xf32>
    %12 = "tensor.extract"(%11, %arg19, %arg20) : (tensor<?x2xf32>, index, index) -> f32
    %13 = "tensor.splat"(%12, %arg18) : (f32, index) -> tensor<?xf32>
    %14 = "tensor.splat"(%12) : (f32) -> tensor<f32>
    %15 = "tensor.from_elements"(%arg21, %12) : (f32, f32) -> tensor<1x2xf32>
    %16 = "tensor.from_elements"() : () -> tensor<0xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x8x?xf32>, index, index, index) -> (), sym_name = "f5"}> ({
  ^bb0(%arg14: tensor<2x8x?xf32>, %arg15: index, %arg16: index, %arg17: index):
    %8 = "tensor.extract_slice"(%arg14, %arg15, %arg16, %arg17) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: -9223372036854775808, 1, 0>, static_sizes = array<i64: 1, 4, -9223372036854775808>, static_strides = array<i64: 1, 2, -9223372036854775808>}> : (tensor<2x8x?xf32>, index, index, index) -> tensor<4x?xf32>
    %9 = "tensor.insert_slice"(%8, %arg14, %arg16) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>, static_offsets = array<i64: 0, 7, 0>, static_sizes = array<i64: 1, 4, -9223372036854775808>, static_strides = array<i64: 1, -2, 1>}> : (tensor<4x?xf32>, tensor<2x8x?xf32>, index) -> tensor<2x8x?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x5x6xf32>, tensor<3x2xi32>) -> (), sym_name = "f6"}> ({
  ^bb0(%arg12: tensor<4x5x6xf32>, %arg13: tensor<3x2xi32>):
    %5 = "tensor.gather"(%arg12, %arg13) <{gather_dims = array<i64: 0, 2>}> : (tensor<4x5x6xf32>, tensor<3x2xi32>) -> tensor<3x1x5x1xf32>
    %6 = "tensor.gather"(%arg12, %arg13) <{gather_dims = array<i64: 0, 2>, unique}> : (tensor<4x5x6xf32>, tensor<3x2xi32>) -> tensor<3x5xf32>
    %7 = "tensor.scatter"(%6, %arg12, %arg13) <{scatter_dims = array<i64: 0, 2>, unique}> : (tensor<3x5xf32>, tensor<4x5x6xf32>, tensor<3x2xi32>) -> tensor<4x5x6xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, index, f32) -> (), sym_name = "f7"}> ({
  ^bb0(%arg6: index, %arg7: index, %arg8: f32):
    %2 = "tensor.generate"(%arg6) ({
    ^bb0(%arg11: index):
      "tensor.yield"(%arg8) : (f32) -> ()
    }) : (index) -> tensor<?xf32>
    %3 = "tensor.pad"(%2, %arg7) <{nofold, operandSegmentSizes = array<i32: 1, 1, 0>, static_high = array<i64: 2>, static_low = array<i64: -9223372036854775808>}> ({
    ^bb0(%arg10: index):
      "tensor.yield"(%arg8) : (f32) -> ()
    }) {demo.tag} : (tensor<?xf32>, index) -> tensor<8xf32>
    %4 = "tensor.pad"(%3) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: -2>, static_low = array<i64: 1>}> ({
    ^bb0(%arg9: index):
      "tensor.yield"(%arg8) : (f32) -> ()
    }) : (tensor<8xf32>) -> tensor<7xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<6xf32>, tensor<2xi32>) -> (), sym_name = "f8"}> ({
  ^bb0(%arg4: tensor<6xf32>, %arg5: tensor<2xi32>):
    %1 = "tensor.reshape"(%arg4, %arg5) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x2xf32>, tensor<2xf32>) -> (), sym_name = "f9"}> ({
  ^bb0(%arg0: tensor<4x2xf32>, %arg1: tensor<2xf32>):
    %0 = "scf.forall"(%arg0) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
    ^bb0(%arg2: index, %arg3: tensor<4x2xf32>):
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%arg1, %arg3, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808, 0>, static_sizes = array<i64: 1, 2>, static_strides = array<i64: 1, 1>}> : (tensor<2xf32>, tensor<4x2xf32>, index) -> ()
      }) : () -> ()
    }) : (tensor<4x2xf32>) -> tensor<4x2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
