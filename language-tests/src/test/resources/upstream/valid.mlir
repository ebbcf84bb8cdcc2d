func.func @branches(%flag: i1, %a: i32, %b: f32) -> i32 {
  cf.assert %flag, "the \"flag\" is set\n"
  cf.assert %flag, "" {tag = 1 : i8}
  cf.br ^plain
^plain:
  cf.br ^two(%a, %b : i32, f32) {tag}
^two(%x: i32, %y: f32):
  cf.cond_br %flag, ^neither, ^neither
^neither:
  cf.cond_br %flag weights([3, 7]), ^one(%x : i32), ^again
^again:
  cf.cond_br %flag, ^plain, ^one(%a : i32)
^one(%z: i32):
  cf.cond_br %flag, ^two(%z, %y : i32, f32), ^done(%z : i32)
^done(%r: i32):
  return %r : i32
}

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

func.func @buffers(%n: index) {
  %0 = memref.alloc() : memref<f32>
  %1 = memref.alloc(%n, %n) {alignment = 64 : i64} : memref<?x4x?xi8, 1>
  %2 = memref.alloc(%n)[%n] : memref<?xf32, affine_map<(d0)[s0] -> (d0 + s0)>>
  %3 = memref.alloc()[%n, %n] : memref<2xf32, strided<[?], offset: ?>>
  %4 = memref.load %0[] : memref<f32>
  %5 = memref.load %1[%n, %n, %n] {alignment = 8 : i64, nontemporal = true} : memref<?x4x?xi8, 1>
  %6 = memref.load %3[%n] {nontemporal = false} : memref<2xf32, strided<[?], offset: ?>>
  return
}

func.func @tensors(%n: index, %t: tensor<?x3xf32>, %s: tensor<i1>) {
  %0 = tensor.extract %t[%n, %n] : tensor<?x3xf32>
  %1 = tensor.extract %s[] {tag} : tensor<i1>
  %2 = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    %e = tensor.extract %t[%i, %j] : tensor<?x3xf32>
    tensor.yield %e : f32
  } : tensor<?x3xf32>
  %3 = tensor.generate {
    tensor.yield %1 : i1
  } {tag} : tensor<i1>
  return
}
