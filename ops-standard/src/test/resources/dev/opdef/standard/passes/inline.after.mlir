module {
  func.func private @declared(i32) -> i32
  func.func private @double(%arg0: i32) -> i32 {
    %0 = arith.addi %arg0, %arg0 : i32
    return %0 : i32
  }
  func.func private @pick(%arg0: i1, %arg1: i32) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %arg1 : i32
  ^bb2:  // pred: ^bb0
    %0 = call @declared(%arg1) : (i32) -> i32
    return %0 : i32
  }
  func.func private @forever(%arg0: i32) -> i32 {
    %0 = call @forever(%arg0) : (i32) -> i32
    return %0 : i32
  }
  func.func private @marked(%arg0: i32) -> i32 attributes {no_inline} {
    return %arg0 : i32
  }
  func.func private @unknown(%arg0: i32) -> i32 {
    "demo.unknown"() : () -> ()
    return %arg0 : i32
  }
  func.func @main(%arg0: i1, %arg1: i32) -> i32 {
    %0 = arith.addi %arg1, %arg1 : i32
    %1 = arith.addi %0, %0 : i32
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%1 : i32)
  ^bb2:  // pred: ^bb0
    %2 = call @declared(%1) : (i32) -> i32
    cf.br ^bb3(%2 : i32)
  ^bb3(%3: i32):  // 2 preds: ^bb1, ^bb2
    %4 = call @forever(%3) : (i32) -> i32
    %5 = call @marked(%4) : (i32) -> i32
    %6 = call @unknown(%5) : (i32) -> i32
    %7 = call @double(%6) {no_inline} : (i32) -> i32
    %8 = scf.if %arg0 -> (i32) {
      %9 = func.call @pick(%arg0, %7) : (i1, i32) -> i32
      scf.yield %9 : i32
    } else {
      %9 = arith.addi %7, %7 : i32
      scf.yield %9 : i32
    }
    return %8 : i32
  }
}
