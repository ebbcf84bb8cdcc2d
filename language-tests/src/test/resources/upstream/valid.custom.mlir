#map = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  func.func @branches(%arg0: i1, %arg1: i32, %arg2: f32) -> i32 {
    cf.assert %arg0, "the \22flag\22 is set\0A"
    cf.assert %arg0, "" {tag = 1 : i8}
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb4
    cf.br ^bb2(%arg1, %arg2 : i32, f32) {tag}
  ^bb2(%0: i32, %1: f32):  // 2 preds: ^bb1, ^bb5
    cf.cond_br %arg0, ^bb3, ^bb3
  ^bb3:  // 2 preds: ^bb2, ^bb2
    cf.cond_br %arg0 weights([3, 7]), ^bb5(%0 : i32), ^bb4
  ^bb4:  // pred: ^bb3
    cf.cond_br %arg0, ^bb1, ^bb5(%arg1 : i32)
  ^bb5(%2: i32):  // 2 preds: ^bb3, ^bb4
    cf.cond_br %arg0, ^bb2(%2, %1 : i32, f32), ^bb6(%2 : i32)
  ^bb6(%3: i32):  // pred: ^bb5
    return %3 : i32
  }
  func.func @integers(%arg0: i32, %arg1: vector<4xi8>, %arg2: tensor<?x2xi16>, %arg3: index) {
    %0 = arith.addi %arg0, %arg0 : i32
    %1 = arith.addi %arg0, %0 overflow<nsw> : i32
    %2 = arith.addi %arg1, %arg1 overflow<nsw, nuw> : vector<4xi8>
    %3 = arith.addi %arg2, %arg2 {tag = "t"} : tensor<?x2xi16>
    %4 = arith.addi %arg3, %arg3 overflow<nuw> : index
    %5 = arith.cmpi eq, %arg0, %1 : i32
    %6 = arith.cmpi uge, %arg1, %2 : vector<4xi8>
    %7 = arith.cmpi slt, %arg2, %3 : tensor<?x2xi16>
    %8 = arith.extsi %arg0 : i32 to i64
    %9 = arith.extsi %arg1 {tag} : vector<4xi8> to vector<4xi32>
    %10 = arith.extsi %7 : tensor<?x2xi1> to tensor<?x2xi8>
    return
  }
  func.func @floats(%arg0: f32, %arg1: vector<[2]xbf16>, %arg2: tensor<*xf16>) {
    %0 = arith.addf %arg0, %arg0 : f32
    %1 = arith.addf %arg0, %0 fastmath<fast> : f32
    %2 = arith.addf %arg1, %arg1 fastmath<nnan,ninf> : vector<[2]xbf16>
    %3 = arith.addf %arg2, %arg2 fastmath<fast> : tensor<*xf16>
    %4 = arith.addf %arg0, %arg0 : f32
    return
  }
  func.func @buffers(%arg0: index) {
    %alloc = memref.alloc() : memref<f32>
    %alloc_0 = memref.alloc(%arg0, %arg0) {alignment = 64 : i64} : memref<?x4x?xi8, 1>
    %alloc_1 = memref.alloc(%arg0)[%arg0] : memref<?xf32, #map>
    %alloc_2 = memref.alloc()[%arg0, %arg0] : memref<2xf32, strided<[?], offset: ?>>
    %0 = memref.load %alloc[] : memref<f32>
    %1 = memref.load %alloc_0[%arg0, %arg0, %arg0] {alignment = 8 : i64, nontemporal = true} : memref<?x4x?xi8, 1>
    %2 = memref.load %alloc_2[%arg0] : memref<2xf32, strided<[?], offset: ?>>
    return
  }
  func.func @tensors(%arg0: index, %arg1: tensor<?x3xf32>, %arg2: tensor<i1>) {
    %extracted = tensor.extract %arg1[%arg0, %arg0] : tensor<?x3xf32>
    %extracted_0 = tensor.extract %arg2[] {tag} : tensor<i1>
    %generated = tensor.generate %arg0 {
    ^bb0(%arg3: index, %arg4: index):
      %extracted_2 = tensor.extract %arg1[%arg3, %arg4] : tensor<?x3xf32>
      tensor.yield %extracted_2 : f32
    } : tensor<?x3xf32>
    %generated_1 = tensor.generate  {
      tensor.yield %extracted_0 : i1
    } {tag} : tensor<i1>
    return
  }
}

