"builtin.module"() ({
  "func.func"() <{function_type = (index, i1, f32, i32) -> (), sym_name = "loops"}> ({
  ^bb0(%arg18: index, %arg19: i1, %arg20: f32, %arg21: i32):
    %6 = "scf.for"(%arg21, %arg21, %arg21, %arg20) <{unsignedCmp}> ({
    ^bb0(%arg26: i32, %arg27: f32):
      "scf.yield"(%arg27) : (f32) -> ()
    }) {tag} : (i32, i32, i32, f32) -> f32
    "scf.for"(%arg18, %arg18, %arg18) ({
    ^bb0(%arg24: index):
      "scf.for"(%arg24, %arg18, %arg18) ({
      ^bb0(%arg25: index):
        "func.call"(%arg25, %arg19, %arg20, %arg21) <{callee = @loops}> : (index, i1, f32, i32) -> ()
        "scf.yield"() : () -> ()
      }) : (index, index, index) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "scf.while"() ({
      "scf.condition"(%arg19) : (i1) -> ()
    }, {
      "scf.yield"() : () -> ()
    }) {tag} : () -> ()
    %7 = "scf.while"(%arg20) ({
    ^bb0(%arg23: f32):
      "scf.condition"(%arg19, %arg21) {tag} : (i1, i32) -> ()
    }, {
    ^bb0(%arg22: i32):
      "scf.yield"(%arg20) : (f32) -> ()
    }) : (f32) -> i32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, i1, f32, () -> ()) -> (), sym_name = "choices"}> ({
  ^bb0(%arg14: index, %arg15: i1, %arg16: f32, %arg17: () -> ()):
    "scf.if"(%arg15) ({
      "scf.yield"() : () -> ()
    }, {
      "scf.yield"() : () -> ()
    }) {tag} : (i1) -> ()
    "scf.if"(%arg15) ({
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    %2 = "scf.if"(%arg15) ({
      "scf.yield"(%arg16) : (f32) -> ()
    }, {
      "scf.yield"(%arg16) : (f32) -> ()
    }) : (i1) -> f32
    %3 = "scf.execute_region"() <{no_inline}> ({
      "scf.yield"(%arg16) : (f32) -> ()
    }) {tag} : () -> f32
    %4 = "scf.execute_region"() ({
      "scf.yield"(%arg17) : (() -> ()) -> ()
    }) : () -> (() -> ())
    "scf.execute_region"() ({
      "ub.unreachable"() : () -> ()
    }) : () -> ()
    "scf.index_switch"(%arg14) <{cases = array<i64: 1, -2>}> ({
      "scf.yield"() : () -> ()
    }, {
      "scf.yield"() : () -> ()
    }, {
      "scf.yield"() : () -> ()
    }) {tag} : (index) -> ()
    "scf.index_switch"(%arg14) <{cases = array<i64>}> ({
      "scf.yield"() {tag} : () -> ()
    }) : (index) -> ()
    %5 = "scf.index_switch"(%arg14) <{cases = array<i64: 1>}> ({
      "scf.yield"(%2) : (f32) -> ()
    }, {
      "scf.yield"(%arg16) : (f32) -> ()
    }) : (index) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, f32, tensor<?xf32>) -> (), sym_name = "grids"}> ({
  ^bb0(%arg0: index, %arg1: f32, %arg2: tensor<?xf32>):
    "scf.forall"(%arg0) <{operandSegmentSizes = array<i32: 0, 1, 0, 0>, staticLowerBound = array<i64: 0, 0>, staticStep = array<i64: 1, 1>, staticUpperBound = array<i64: 4, -9223372036854775808>}> ({
    ^bb0(%arg12: index, %arg13: index):
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) : (index) -> ()
    "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64>, staticStep = array<i64>, staticUpperBound = array<i64>}> ({
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) : () -> ()
    }) : () -> ()
    %0 = "scf.forall"(%arg0, %arg2) <{operandSegmentSizes = array<i32: 0, 1, 0, 1>, staticLowerBound = array<i64: 1>, staticStep = array<i64: 2>, staticUpperBound = array<i64: -9223372036854775808>}> ({
    ^bb0(%arg10: index, %arg11: tensor<?xf32>):
      "scf.forall.in_parallel"() ({
      ^bb0:
      }) {tag} : () -> ()
    }) : (index, tensor<?xf32>) -> tensor<?xf32>
    "scf.parallel"(%arg0, %arg0, %arg0, %arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 2, 2, 2, 0>}> ({
    ^bb0(%arg8: index, %arg9: index):
      "scf.reduce"() : () -> ()
    }) {tag} : (index, index, index, index, index, index) -> ()
    %1:2 = "scf.parallel"(%arg0, %arg0, %arg0, %arg1, %arg0) <{operandSegmentSizes = array<i32: 1, 1, 1, 2>}> ({
    ^bb0(%arg3: index):
      "scf.reduce"(%arg1, %arg3) ({
      ^bb0(%arg6: f32, %arg7: f32):
        "scf.reduce.return"(%arg6) : (f32) -> ()
      }, {
      ^bb0(%arg4: index, %arg5: index):
        "scf.reduce.return"(%arg5) : (index) -> ()
      }) : (f32, index) -> ()
    }) : (index, index, index, f32, index) -> (f32, index)
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
