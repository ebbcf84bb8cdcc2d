module {
  func.func @loops(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    cf.br ^bb1(%c0, %c0 : index, index)
  ^bb1(%0: index, %1: index):  // 2 preds: ^bb0, ^bb9
    %2 = arith.cmpi slt, %0, %arg0 : index
    cf.cond_br %2, ^bb2, ^bb10
  ^bb2:  // pred: ^bb1
    %3 = arith.cmpi slt, %0, %c3 : index
    cf.cond_br %3, ^bb3, ^bb7
  ^bb3:  // pred: ^bb2
    cf.br ^bb4(%c0, %1 : index, index)
  ^bb4(%4: index, %5: index):  // 2 preds: ^bb3, ^bb5
    %6 = arith.cmpi ult, %4, %0 : index
    cf.cond_br %6, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %7 = arith.addi %5, %4 : index
    %8 = arith.addi %4, %c1 : index
    cf.br ^bb4(%8, %7 : index, index)
  ^bb6:  // pred: ^bb4
    cf.br ^bb8(%5 : index)
  ^bb7:  // pred: ^bb2
    %9 = arith.addi %1, %0 : index
    cf.br ^bb8(%9 : index)
  ^bb8(%10: index):  // 2 preds: ^bb6, ^bb7
    cf.br ^bb9
  ^bb9:  // pred: ^bb8
    %11 = arith.addi %0, %c1 : index
    cf.br ^bb1(%11, %10 : index, index)
  ^bb10:  // pred: ^bb1
    %alloca = memref.alloca() : memref<index>
    memref.store %1, %alloca[] : memref<index>
    %12 = arith.cmpi sgt, %arg0, %c3 : index
    cf.cond_br %12, ^bb11, ^bb12
  ^bb11:  // pred: ^bb10
    memref.store %arg0, %alloca[] : memref<index>
    cf.br ^bb12
  ^bb12:  // 2 preds: ^bb10, ^bb11
    cf.br ^bb13(%c0 : index)
  ^bb13(%13: index):  // 2 preds: ^bb12, ^bb14
    %14 = arith.cmpi slt, %13, %arg0 : index
    cf.cond_br %14, ^bb14, ^bb15
  ^bb14:  // pred: ^bb13
    %15 = arith.addi %13, %c3 : index
    cf.br ^bb13(%15 : index)
  ^bb15:  // pred: ^bb13
    %16 = memref.load %alloca[] : memref<index>
    %17 = arith.addi %16, %1 : index
    return %17 : index
  }
  func.func @whiles(%arg0: index) -> index {
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c1 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb2
    %1 = arith.cmpi slt, %0, %arg0 : index
    cf.cond_br %1, ^bb2(%0 : index), ^bb3
  ^bb2(%2: index):  // pred: ^bb1
    %3 = arith.addi %2, %2 : index
    cf.br ^bb1(%3 : index)
  ^bb3:  // pred: ^bb1
    cf.br ^bb4(%c1 : index)
  ^bb4(%4: index):  // 2 preds: ^bb3, ^bb4
    %5 = arith.addi %4, %c1 : index
    %6 = arith.cmpi slt, %5, %0 : index
    cf.cond_br %6, ^bb4(%5 : index), ^bb5
  ^bb5:  // pred: ^bb4
    return %5 : index
  }
  func.func @region(%arg0: index) -> index {
    %c3 = arith.constant 3 : index
    cf.br ^bb1(%arg0 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb5
    %1 = arith.cmpi sgt, %0, %c3 : index
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    cf.cond_br %1, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %2 = arith.subi %0, %c3 : index
    cf.br ^bb5(%2 : index)
  ^bb4:  // pred: ^bb2
    cf.br ^bb5(%0 : index)
  ^bb5(%3: index):  // 2 preds: ^bb3, ^bb4
    cf.cond_br %1, ^bb1(%3 : index), ^bb6
  ^bb6:  // pred: ^bb5
    return %3 : index
  }
  func.func @grid(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c0, %c0, %c1 : index, index, index)
  ^bb1(%0: index, %1: index, %2: index):  // 2 preds: ^bb0, ^bb5
    %3 = arith.cmpi slt, %0, %arg0 : index
    cf.cond_br %3, ^bb2, ^bb6
  ^bb2:  // pred: ^bb1
    cf.br ^bb3(%c1, %1, %2 : index, index, index)
  ^bb3(%4: index, %5: index, %6: index):  // 2 preds: ^bb2, ^bb4
    %7 = arith.cmpi slt, %4, %arg0 : index
    cf.cond_br %7, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %8 = arith.muli %0, %4 : index
    %9 = arith.addi %5, %8 : index
    %10 = arith.addi %4, %c1 : index
    cf.br ^bb3(%10, %9, %0 : index, index, index)
  ^bb5:  // pred: ^bb3
    %11 = arith.addi %0, %c1 : index
    cf.br ^bb1(%11, %5, %6 : index, index, index)
  ^bb6:  // pred: ^bb1
    %alloca = memref.alloca() : memref<index>
    memref.store %1, %alloca[] : memref<index>
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1_2 = arith.constant 1 : index
    %c1_3 = arith.constant 1 : index
    cf.br ^bb7(%c0_0 : index)
  ^bb7(%12: index):  // 2 preds: ^bb6, ^bb11
    %13 = arith.cmpi slt, %12, %arg0 : index
    cf.cond_br %13, ^bb8, ^bb12
  ^bb8:  // pred: ^bb7
    cf.br ^bb9(%c0_1 : index)
  ^bb9(%14: index):  // 2 preds: ^bb8, ^bb10
    %15 = arith.cmpi slt, %14, %c2 : index
    cf.cond_br %15, ^bb10, ^bb11
  ^bb10:  // pred: ^bb9
    %16 = memref.load %alloca[] : memref<index>
    %17 = arith.addi %16, %14 : index
    memref.store %17, %alloca[] : memref<index>
    %18 = arith.addi %14, %c1_3 : index
    cf.br ^bb9(%18 : index)
  ^bb11:  // pred: ^bb9
    %19 = arith.addi %12, %c1_2 : index
    cf.br ^bb7(%19 : index)
  ^bb12:  // pred: ^bb7
    %20 = memref.load %alloca[] : memref<index>
    %21 = arith.addi %20, %2 : index
    return %21 : index
  }
}
