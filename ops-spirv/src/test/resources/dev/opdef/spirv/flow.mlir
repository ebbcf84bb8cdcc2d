spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage, Int64], [SPV_KHR_non_semantic_info]> {
  spirv.func @scale(f32) -> f32 "Pure" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "scale", linkage_type = <Import>>}
  spirv.func @search(%arg0: i32 {spirv.decoration = #spirv.decoration<RelaxedPrecision>}, %arg1: i1) -> i32 "None" {
    %cst0_i32 = spirv.Constant 0 : i32
    %0 = spirv.mlir.loop control(DependencyLength|MaxIterations, 2, 8) -> i32 {
      spirv.Branch ^bb1(%cst0_i32 : i32)
    ^bb1(%1: i32):  // 2 preds: ^bb0, ^bb5
      spirv.Label {argument_decorations = [{relaxed_precision}]}
      %2 = spirv.ULessThan %1, %arg0 : i32
      spirv.BranchConditional %2 [9, 1], ^bb2, ^bb6(%arg0 : i32)
    ^bb2:  // pred: ^bb1
      spirv.SelectionMerge "merge0" control(DontFlatten)
      spirv.BranchConditional %arg1, ^bb3, ^bb4
    ^bb3:  // pred: ^bb2
      spirv.Branch ^bb6(%1 : i32)
    ^bb4:  // pred: ^bb2
      spirv.Label "merge0"
      spirv.Branch ^bb5
    ^bb5:  // pred: ^bb4
      %3 = spirv.mlir.selection control(Flatten) -> i32 {
        spirv.BranchConditional %arg1, ^bb1, ^bb2(%arg0 : i32)
      ^bb1:  // pred: ^bb0
        spirv.Branch ^bb2(%1 : i32)
      ^bb2(%6: i32):  // 2 preds: ^bb0, ^bb1
        spirv.mlir.merge %6 : i32
      }
      %4 = spirv.IAdd %1, %3 {no_unsigned_wrap} : i32
      spirv.Branch ^bb1(%4 : i32)
    ^bb6(%5: i32):  // 2 preds: ^bb1, ^bb3
      spirv.mlir.merge %5 : i32
    }
    spirv.ReturnValue %0 : i32
  }
  spirv.func @choose(%arg0: si64, %arg1: f32, %arg2: i1) -> f32 "DontInline" {
    %0 = spirv.mlir.selection -> f32 {
      spirv.Switch %arg0 : si64, [
        default: ^bb3(%arg1 : f32),
        18446744073709551615: ^bb1,
        5000000000: ^bb2,
        3: ^bb3(%arg1 : f32)
      ]
    ^bb1:  // pred: ^bb0
      spirv.ExtInst "NonSemantic.DebugPrintf" 1("x is %f", %arg1) : (f32) -> ()
      spirv.Kill
    ^bb2:  // pred: ^bb0
      %1 = spirv.FunctionCall @scale(%arg1) : (f32) -> f32
      spirv.Branch ^bb3(%1 : f32)
    ^bb3(%2: f32):  // 3 preds: ^bb0, ^bb0, ^bb2
      spirv.mlir.merge %2 : f32
    }
    spirv.Branch ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    spirv.Label "continue0"
    spirv.LoopMerge "merge0", "continue0" control(Unroll)
    spirv.BranchConditional %arg2, ^bb1, ^bb2
  ^bb2:  // pred: ^bb1
    spirv.Label "merge0"
    spirv.ReturnValue %0 : f32
  }
}
