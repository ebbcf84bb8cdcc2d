#map = affine_map<(d0)[s0] -> (d0 + s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (i1, i32, f32) -> i32, sym_name = "branches"}> ({
  ^bb0(%arg13: i1, %arg14: i32, %arg15: f32):
    "cf.assert"(%arg13) <{msg = "the \22flag\22 is set\0A"}> : (i1) -> ()
    "cf.assert"(%arg13) <{msg = ""}> {tag = 1 : i8} : (i1) -> ()
    "cf.br"()[^bb1] : () -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb4
    "cf.br"(%arg14, %arg15)[^bb2] {tag} : (i32, f32) -> ()
  ^bb2(%28: i32, %29: f32):  // 2 preds: ^bb1, ^bb5
    "cf.cond_br"(%arg13)[^bb3, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb3:  // 2 preds: ^bb2, ^bb2
    "cf.cond_br"(%arg13, %28)[^bb5, ^bb4] <{branch_weights = array<i32: 3, 7>, operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, i32) -> ()
  ^bb4:  // pred: ^bb3
    "cf.cond_br"(%arg13, %arg14)[^bb1, ^bb5] <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i32) -> ()
  ^bb5(%30: i32):  // 2 preds: ^bb3, ^bb4
    "cf.cond_br"(%arg13, %30, %29, %30)[^bb2, ^bb6] <{operandSegmentSizes = array<i32: 1, 2, 1>}> : (i1, i32, f32, i32) -> ()
  ^bb6(%31: i32):  // pred: ^bb5
    "func.return"(%31) : (i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, vector<4xi8>, tensor<?x2xi16>, index) -> (), sym_name = "integers"}> ({
  ^bb0(%arg9: i32, %arg10: vector<4xi8>, %arg11: tensor<?x2xi16>, %arg12: index):
    %17 = "arith.addi"(%arg9, %arg9) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %18 = "arith.addi"(%arg9, %17) <{overflowFlags = #arith.overflow<nsw>}> : (i32, i32) -> i32
    %19 = "arith.addi"(%arg10, %arg10) <{overflowFlags = #arith.overflow<nsw, nuw>}> : (vector<4xi8>, vector<4xi8>) -> vector<4xi8>
    %20 = "arith.addi"(%arg11, %arg11) <{overflowFlags = #arith.overflow<none>}> {tag = "t"} : (tensor<?x2xi16>, tensor<?x2xi16>) -> tensor<?x2xi16>
    %21 = "arith.addi"(%arg12, %arg12) <{overflowFlags = #arith.overflow<nuw>}> : (index, index) -> index
    %22 = "arith.cmpi"(%arg9, %18) <{predicate = 0 : i64}> : (i32, i32) -> i1
    %23 = "arith.cmpi"(%arg10, %19) <{predicate = 9 : i64}> : (vector<4xi8>, vector<4xi8>) -> vector<4xi1>
    %24 = "arith.cmpi"(%arg11, %20) <{predicate = 2 : i64}> : (tensor<?x2xi16>, tensor<?x2xi16>) -> tensor<?x2xi1>
    %25 = "arith.extsi"(%arg9) : (i32) -> i64
    %26 = "arith.extsi"(%arg10) {tag} : (vector<4xi8>) -> vector<4xi32>
    %27 = "arith.extsi"(%24) : (tensor<?x2xi1>) -> tensor<?x2xi8>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, vector<[2]xbf16>, tensor<*xf16>) -> (), sym_name = "floats"}> ({
  ^bb0(%arg6: f32, %arg7: vector<[2]xbf16>, %arg8: tensor<*xf16>):
    %12 = "arith.addf"(%arg6, %arg6) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %13 = "arith.addf"(%arg6, %12) <{fastmath = #arith.fastmath<fast>}> : (f32, f32) -> f32
    %14 = "arith.addf"(%arg7, %arg7) <{fastmath = #arith.fastmath<nnan,ninf>}> : (vector<[2]xbf16>, vector<[2]xbf16>) -> vector<[2]xbf16>
    %15 = "arith.addf"(%arg8, %arg8) <{fastmath = #arith.fastmath<fast>}> : (tensor<*xf16>, tensor<*xf16>) -> tensor<*xf16>
    %16 = "arith.addf"(%arg6, %arg6) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index) -> (), sym_name = "buffers"}> ({
  ^bb0(%arg5: index):
    %5 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f32>
    %6 = "memref.alloc"(%arg5, %arg5) <{alignment = 64 : i64, operandSegmentSizes = array<i32: 2, 0>}> : (index, index) -> memref<?x4x?xi8, 1>
    %7 = "memref.alloc"(%arg5, %arg5) <{operandSegmentSizes = array<i32: 1, 1>}> : (index, index) -> memref<?xf32, #map>
    %8 = "memref.alloc"(%arg5, %arg5) <{operandSegmentSizes = array<i32: 0, 2>}> : (index, index) -> memref<2xf32, strided<[?], offset: ?>>
    %9 = "memref.load"(%5) : (memref<f32>) -> f32
    %10 = "memref.load"(%6, %arg5, %arg5, %arg5) <{alignment = 8 : i64, nontemporal = true}> : (memref<?x4x?xi8, 1>, index, index, index) -> i8
    %11 = "memref.load"(%8, %arg5) <{nontemporal = false}> : (memref<2xf32, strided<[?], offset: ?>>, index) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, tensor<?x3xf32>, tensor<i1>) -> (), sym_name = "tensors"}> ({
  ^bb0(%arg0: index, %arg1: tensor<?x3xf32>, %arg2: tensor<i1>):
    %0 = "tensor.extract"(%arg1, %arg0, %arg0) : (tensor<?x3xf32>, index, index) -> f32
    %1 = "tensor.extract"(%arg2) {tag} : (tensor<i1>) -> i1
    %2 = "tensor.generate"(%arg0) ({
    ^bb0(%arg3: index, %arg4: index):
      %4 = "tensor.extract"(%arg1, %arg3, %arg4) : (tensor<?x3xf32>, index, index) -> f32
      "tensor.yield"(%4) : (f32) -> ()
    }) : (index) -> tensor<?x3xf32>
    %3 = "tensor.generate"() ({
      "tensor.yield"(%1) : (i1) -> ()
    }) {tag} : () -> tensor<i1>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

