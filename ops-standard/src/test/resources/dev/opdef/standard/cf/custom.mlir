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
  func.func @switches(%arg0: i8, %arg1: i64, %arg2: i1, %arg3: f32) {
    cf.switch %arg0 : i8, [
      default: ^bb1(%arg3 : f32),
      255: ^bb2,
      200: ^bb1(%arg3 : f32)
    ] {tag}
  ^bb1(%0: f32):  // 2 preds: ^bb0, ^bb0
    cf.switch %arg1 : i64, [
      default: ^bb2]
  ^bb2:  // 6 preds: ^bb0, ^bb1, ^bb2, ^bb3, ^bb3, ^bb3
    cf.switch %arg1 : i64, [
      default: ^bb2,
      2: ^bb3(%arg3, %arg0 : f32, i8)
    ]
  ^bb3(%1: f32, %2: i8):  // pred: ^bb2
    cf.switch %arg2 : i1, [
      default: ^bb2,
      0: ^bb2,
      1: ^bb2
    ]
  }
}
