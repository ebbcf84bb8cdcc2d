"builtin.module"() ({
  "func.func"() <{function_type = (i1, i32, f32) -> i32, sym_name = "branches"}> ({
  ^bb0(%arg4: i1, %arg5: i32, %arg6: f32):
    "cf.assert"(%arg4) <{msg = "the \22flag\22 is set\0A"}> : (i1) -> ()
    "cf.assert"(%arg4) <{msg = ""}> {tag = 1 : i8} : (i1) -> ()
    "cf.br"()[^bb1] : () -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb4
    "cf.br"(%arg5, %arg6)[^bb2] {tag} : (i32, f32) -> ()
  ^bb2(%3: i32, %4: f32):  // 2 preds: ^bb1, ^bb5
    "cf.cond_br"(%arg4)[^bb3, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb3:  // 2 preds: ^bb2, ^bb2
    "cf.cond_br"(%arg4, %3)[^bb5, ^bb4] <{branch_weights = array<i32: 3, 7>, operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, i32) -> ()
  ^bb4:  // pred: ^bb3
    "cf.cond_br"(%arg4, %arg5)[^bb1, ^bb5] <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i32) -> ()
  ^bb5(%5: i32):  // 2 preds: ^bb3, ^bb4
    "cf.cond_br"(%arg4, %5, %4, %5)[^bb2, ^bb6] <{operandSegmentSizes = array<i32: 1, 2, 1>}> : (i1, i32, f32, i32) -> ()
  ^bb6(%6: i32):  // pred: ^bb5
    "func.return"(%6) : (i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8, i64, i1, f32) -> (), sym_name = "switches"}> ({
  ^bb0(%arg0: i8, %arg1: i64, %arg2: i1, %arg3: f32):
    "cf.switch"(%arg0, %arg3, %arg3)[^bb1, ^bb2, ^bb1] <{case_operand_segments = array<i32: 0, 1>, case_values = dense<[-1, -56]> : vector<2xi8>, operandSegmentSizes = array<i32: 1, 1, 1>}> {tag} : (i8, f32, f32) -> ()
  ^bb1(%0: f32):  // 2 preds: ^bb0, ^bb0
    "cf.switch"(%arg1)[^bb2] <{case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i64) -> ()
  ^bb2:  // 6 preds: ^bb0, ^bb1, ^bb2, ^bb3, ^bb3, ^bb3
    "cf.switch"(%arg1, %arg3, %arg0)[^bb2, ^bb3] <{case_operand_segments = array<i32: 2>, case_values = dense<2> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 0, 2>}> : (i64, f32, i8) -> ()
  ^bb3(%1: f32, %2: i8):  // pred: ^bb2
    "cf.switch"(%arg2)[^bb2, ^bb2, ^bb2] <{case_operand_segments = array<i32: 0, 0>, case_values = dense<[false, true]> : vector<2xi1>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  }) : () -> ()
}) : () -> ()
