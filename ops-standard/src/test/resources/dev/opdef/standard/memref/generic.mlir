#map = affine_map<(d0)[s0, s1] -> (d0 * s0 + s1)>
#map1 = affine_map<(d0, d1)[s0, s1] -> (d0 * s1 + s0 + d1)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d0, d1)>
"builtin.module"() ({
  "memref.global"() <{alignment = 8 : i64, constant, initial_value = dense<[1, 2]> : tensor<2xi32>, sym_name = "table", sym_visibility = "private", type = memref<2xi32>}> : () -> ()
  "memref.global"() <{initial_value, sym_name = "scratch", type = memref<f32, 3>}> : () -> ()
  "memref.global"() <{sym_name = "elsewhere", type = memref<4xf16>}> : () -> ()
  "func.func"() <{function_type = (index, index, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg25: index, %arg26: index, %arg27: index):
    %24 = "memref.alloc"(%arg25, %arg26, %arg27) <{alignment = 64 : i64, operandSegmentSizes = array<i32: 1, 2>}> : (index, index, index) -> memref<?x4xf32, strided<[?, 1], offset: ?>>
    %25 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xf32, 3>
    %26 = "memref.realloc"(%25, %arg25) : (memref<4xf32, 3>, index) -> memref<?xf32, 3>
    "memref.copy"(%25, %26) : (memref<4xf32, 3>, memref<?xf32, 3>) -> ()
    "memref.dealloc"(%26) : (memref<?xf32, 3>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<4xf32>, index, index) -> (), sym_name = "f1"}> ({
  ^bb0(%arg22: memref<4xf32>, %arg23: index, %arg24: index):
    %23 = "memref.load"(%arg22, %arg23) <{nontemporal = true}> : (memref<4xf32>, index) -> f32
    "memref.store"(%23, %arg22, %arg24) <{alignment = 4 : i64}> : (f32, memref<4xf32>, index) -> ()
    "memref.prefetch"(%arg22, %arg23) <{isDataCache = false, isWrite = true, localityHint = 0 : i32}> : (memref<4xf32>, index) -> ()
    "memref.prefetch"(%arg22, %arg23) <{isDataCache = true, isWrite = false, localityHint = 3 : i32}> : (memref<4xf32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<4xf32>, index, f32) -> (), sym_name = "f2"}> ({
  ^bb0(%arg18: memref<4xf32>, %arg19: index, %arg20: f32):
    %21 = "memref.atomic_rmw"(%arg20, %arg18, %arg19) <{kind = 4 : i64}> : (f32, memref<4xf32>, index) -> f32
    %22 = "memref.generic_atomic_rmw"(%arg18, %arg19) ({
    ^bb0(%arg21: f32):
      "memref.atomic_yield"(%arg21) : (f32) -> ()
    }) {demo.tag} : (memref<4xf32>, index) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32) -> (), sym_name = "f3"}> ({
  ^bb0(%arg17: f32):
    "memref.alloca_scope"() ({
      %20 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f32>
      "memref.alloca_scope.return"() : () -> ()
    }) : () -> ()
    %19 = "memref.alloca_scope"() ({
      "memref.alloca_scope.return"(%arg17) : (f32) -> ()
    }) {demo.tag} : () -> f32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f4"}> ({
  ^bb0(%arg16: memref<4xf32>):
    %12 = "memref.assume_alignment"(%arg16) <{alignment = 16 : i32}> : (memref<4xf32>) -> memref<4xf32>
    %13:2 = "memref.distinct_objects"(%arg16, %12) : (memref<4xf32>, memref<4xf32>) -> (memref<4xf32>, memref<4xf32>)
    %14 = "memref.cast"(%arg16) : (memref<4xf32>) -> memref<*xf32>
    %15 = "memref.memory_space_cast"(%14) : (memref<*xf32>) -> memref<*xf32, 1>
    %16 = "memref.rank"(%14) : (memref<*xf32>) -> index
    %17 = "memref.dim"(%14, %16) : (memref<*xf32>, index) -> index
    %18 = "memref.cast"(%arg16) : (memref<4xf32>) -> memref<?xf32, #map>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x3x4x1xf32, strided<[30, 10, 2, 7], offset: 5>>) -> (), sym_name = "f5"}> ({
  ^bb0(%arg15: memref<2x3x4x1xf32, strided<[30, 10, 2, 7], offset: 5>>):
    %10 = "memref.collapse_shape"(%arg15) <{reassociation = [[0, 1], [2, 3]]}> : (memref<2x3x4x1xf32, strided<[30, 10, 2, 7], offset: 5>>) -> memref<6x4xf32, strided<[10, 2], offset: 5>>
    %11 = "memref.expand_shape"(%10) <{reassociation = [[0], [1, 2]], static_output_shape = array<i64: 6, 2, 2>}> : (memref<6x4xf32, strided<[10, 2], offset: 5>>) -> memref<6x2x2xf32, strided<[10, 4, 2], offset: 5>>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<4x4xf32>, memref<f32, 1>, memref<1xi32>, index, index, index) -> (), sym_name = "f6"}> ({
  ^bb0(%arg9: memref<4x4xf32>, %arg10: memref<f32, 1>, %arg11: memref<1xi32>, %arg12: index, %arg13: index, %arg14: index):
    "memref.dma_start"(%arg9, %arg12, %arg13, %arg10, %arg14, %arg11, %arg12) : (memref<4x4xf32>, index, index, memref<f32, 1>, index, memref<1xi32>, index) -> ()
    "memref.dma_start"(%arg9, %arg12, %arg13, %arg10, %arg14, %arg11, %arg12, %arg12, %arg13) : (memref<4x4xf32>, index, index, memref<f32, 1>, index, memref<1xi32>, index, index, index) -> ()
    "memref.dma_wait"(%arg11, %arg12, %arg14) : (memref<1xi32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<4x?xf32, 1>) -> (), sym_name = "f7"}> ({
  ^bb0(%arg8: memref<4x?xf32, 1>):
    %6:6 = "memref.extract_strided_metadata"(%arg8) : (memref<4x?xf32, 1>) -> (memref<f32, 1>, index, index, index, index, index)
    %7 = "memref.reinterpret_cast"(%6#0, %6#1, %6#3, %6#4) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 4, -9223372036854775808>, static_strides = array<i64: -9223372036854775808, 1>}> : (memref<f32, 1>, index, index, index) -> memref<4x?xf32, strided<[?, 1], offset: ?>, 1>
    %8:2 = "memref.extract_strided_metadata"(%6#0) : (memref<f32, 1>) -> (memref<f32, 1>, index)
    %9 = "memref.extract_aligned_pointer_as_index"(%arg8) : (memref<4x?xf32, 1>) -> index
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2x8x4xf32>, index, index, index) -> (), sym_name = "f8"}> ({
  ^bb0(%arg4: memref<2x8x4xf32>, %arg5: index, %arg6: index, %arg7: index):
    %3 = "memref.subview"(%arg4) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1, 2, 0>, static_sizes = array<i64: 1, 3, 1>, static_strides = array<i64: 1, 2, 1>}> : (memref<2x8x4xf32>) -> memref<3x1xf32, strided<[8, 1], offset: 40>>
    %4 = "memref.subview"(%arg4, %arg5, %arg6, %arg7) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>, static_offsets = array<i64: -9223372036854775808, 0, 0>, static_sizes = array<i64: 1, -9223372036854775808, 4>, static_strides = array<i64: 1, -9223372036854775808, 1>}> : (memref<2x8x4xf32>, index, index, index) -> memref<?x4xf32, #map1>
    %5 = "memref.transpose"(%arg4) <{permutation = #map2}> : (memref<2x8x4xf32>) -> memref<4x2x8xf32, strided<[1, 32, 4]>>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<64xi8>, memref<?xi32>, index, index) -> (), sym_name = "f9"}> ({
  ^bb0(%arg0: memref<64xi8>, %arg1: memref<?xi32>, %arg2: index, %arg3: index):
    %0 = "memref.view"(%arg0, %arg2, %arg3) : (memref<64xi8>, index, index) -> memref<?x2xf32>
    %1 = "memref.reshape"(%0, %arg1) : (memref<?x2xf32>, memref<?xi32>) -> memref<*xf32>
    %2 = "memref.get_global"() <{name = @table}> : () -> memref<2xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
