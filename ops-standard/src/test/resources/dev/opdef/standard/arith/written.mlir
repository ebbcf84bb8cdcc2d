func.func @integers(%a: i32, %v: vector<4xi8>, %t: tensor<?x2xi16>, %i: index) {
  %0 = arith.addi %a, %a : i32
  %1 = arith.addi %a, %0 overflow<nsw> : i32
  %2 = arith.addi %v, %v overflow<nuw, nsw> : vector<4xi8>
  %3 = arith.addi %t, %t overflow<none> {tag = "t"} : tensor<?x2xi16>
  %4 = arith.addi %i, %i overflow<nuw> : index
  %5 = arith.cmpi eq, %a, %1 : i32
  %6 = arith.cmpi uge, %v, %2 : vector<4xi8>
  %7 = arith.cmpi "slt", %t, %3 : tensor<?x2xi16>
  %8 = arith.extsi %a : i32 to i64
  %9 = arith.extsi %v {tag} : vector<4xi8> to vector<4xi32>
  %10 = arith.extsi %7 : tensor<?x2xi1> to tensor<?x2xi8>
  return
}

func.func @floats(%f: f32, %v: vector<[2]xbf16>, %t: tensor<*xf16>) {
  %0 = arith.addf %f, %f : f32
  %1 = arith.addf %f, %0 fastmath<fast> : f32
  %2 = arith.addf %v, %v fastmath<ninf, nnan> : vector<[2]xbf16>
  %3 = arith.addf %t, %t fastmath<reassoc,nnan,ninf,nsz,arcp,contract,afn> : tensor<*xf16>
  %4 = arith.addf %f, %f fastmath<none> : f32
  return
}

func.func @constants() {
  %0 = arith.constant 255 : i8
  %1 = arith.constant -1 : index
  %2 = arith.constant -1 : index
  %3 = arith.constant 123456789012345678901234567890 : i128
  %4 = arith.constant {tag} true
  %5 = arith.constant 0 : i1
  %6 = arith.constant 1
  %7 = arith.constant 0.5 : f16
  %8 = arith.constant dense<1> : vector<[2]xui8>
  %9 = arith.constant sparse<[[0]], [1.0]> : tensor<2xf32>
  %10 = ub.poison <#ub.poison> : i32
  return
}

func.func @others(%c: i1, %a: i32, %f: f32, %t: tensor<?xf32>, %m: memref<3xi32>) {
  %0:2 = arith.addui_extended %a, %a : i32, i1
  %1:2 = arith.mului_extended %0#0, %a : i32
  %2 = arith.divui %a, %1#1 exact : i32
  %3 = arith.truncf %f downward fastmath<none> : f32 to f16
  %4 = arith.scaling_truncf %t, %f upward : tensor<?xf32>, f32 to tensor<?xf4E2M1FN>
  %5 = arith.cmpf true, %t, %t fastmath<nnan> : tensor<?xf32>
  %6 = arith.select %c, %t, %t {tag} : i1, tensor<?xf32>
  %7 = arith.select %5, %t, %6 : tensor<?xi1>, tensor<?xf32>
  %8 = arith.index_cast %m : memref<3xi32> to memref<?xindex>
  %9 = arith.bitcast %m : memref<3xi32> to memref<3xf32>
  return
}
