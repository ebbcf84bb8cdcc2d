module {
  func.func @plain(%arg0: i32, %arg1: i32) -> (i32, i32, i32, i32) {
    %0 = arith.addi %arg0, %arg1 : i32
    %1 = arith.subi %0, %arg1 : i32
    %2 = arith.subi %arg1, %0 : i32
    %3 = arith.subi %0, %arg1 {demo.other} : i32
    return %1, %1, %2, %3 : i32, i32, i32, i32
  }
  func.func @dominance(%arg0: i1, %arg1: i32) -> i32 {
    %0 = arith.addi %arg1, %arg1 : i32
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.muli %0, %0 : i32
    cf.br ^bb3(%1 : i32)
  ^bb2:  // pred: ^bb0
    %2 = arith.muli %0, %0 : i32
    cf.br ^bb3(%2 : i32)
  ^bb3(%3: i32):  // 2 preds: ^bb1, ^bb2
    %4 = arith.muli %0, %0 : i32
    %5 = arith.subi %4, %3 : i32
    return %5 : i32
  }
  func.func @reads(%arg0: memref<i32>, %arg1: i1) {
    %0 = memref.load %arg0[] : memref<i32>
    scf.if %arg1 {
      memref.store %0, %arg0[] : memref<i32>
    }
    %1 = memref.load %arg0[] : memref<i32>
    "demo.unknown"(%0, %1, %1) : (i32, i32, i32) -> ()
    %2 = memref.load %arg0[] : memref<i32>
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %3 = memref.load %arg0[] : memref<i32>
    %alloc = memref.alloc() : memref<i32>
    %alloc_0 = memref.alloc() : memref<i32>
    "demo.unknown"(%2, %3, %alloc, %alloc_0) : (i32, i32, memref<i32>, memref<i32>) -> ()
    return
  }
  func.func @regions(%arg0: i1, %arg1: i32) -> (i32, i32, i32) {
    %0 = arith.addi %arg1, %arg1 : i32
    %1 = scf.if %arg0 -> (i32) {
      scf.yield %0 : i32
    } else {
      %3 = arith.muli %arg1, %arg1 : i32
      scf.yield %3 : i32
    }
    %2 = arith.muli %arg1, %arg1 : i32
    "demo.region"() ({
      %3 = arith.addi %arg1, %arg1 : i32
      %4 = "demo.unknown"(%3) : (i32) -> i32
      %5 = "demo.unknown"(%3) : (i32) -> i32
    }) : () -> ()
    "demo.unknown"(%0) : (i32) -> ()
    return %1, %1, %2 : i32, i32, i32
  }
}
