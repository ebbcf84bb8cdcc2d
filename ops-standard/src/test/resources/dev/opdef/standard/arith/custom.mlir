module {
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
  func.func @constants() {
    %c-1_i8 = arith.constant -1 : i8
    %c-1 = arith.constant -1 : index
    %c-1_0 = arith.constant -1 : index
    %c123456789012345678901234567890_i128 = arith.constant 123456789012345678901234567890 : i128
    %true = arith.constant {tag} true
    %false = arith.constant false
    %c1_i64 = arith.constant 1 : i64
    %cst = arith.constant 5.000000e-01 : f16
    %cst_1 = arith.constant dense<1> : vector<[2]xui8>
    %cst_2 = arith.constant sparse<0, 1.000000e+00> : tensor<2xf32>
    %0 = ub.poison : i32
    return
  }
  func.func @others(%arg0: i1, %arg1: i32, %arg2: f32, %arg3: tensor<?xf32>, %arg4: memref<3xi32>) {
    %sum, %overflow = arith.addui_extended %arg1, %arg1 : i32, i1
    %low, %high = arith.mului_extended %sum, %arg1 : i32
    %0 = arith.divui %arg1, %high exact : i32
    %1 = arith.truncf %arg2 downward fastmath<none> : f32 to f16
    %2 = arith.scaling_truncf %arg3, %arg2 upward : tensor<?xf32>, f32 to tensor<?xf4E2M1FN>
    %3 = arith.cmpf true, %arg3, %arg3 fastmath<nnan> : tensor<?xf32>
    %4 = arith.select %arg0, %arg3, %arg3 {tag} : tensor<?xf32>
    %5 = arith.select %3, %arg3, %4 : tensor<?xi1>, tensor<?xf32>
    %6 = arith.index_cast %arg4 : memref<3xi32> to memref<?xindex>
    %7 = arith.bitcast %arg4 : memref<3xi32> to memref<3xf32>
    return
  }
}
