module {
  func.func @loops(%arg0: index, %arg1: i1, %arg2: f32, %arg3: i32) {
    %0 = scf.for unsigned %arg4 = %arg3 to %arg3 step %arg3 iter_args(%arg5 = %arg2) -> (f32)  : i32 {
      scf.yield %arg5 : f32
    } {tag}
    scf.for %arg4 = %arg0 to %arg0 step %arg0 {
      scf.for %arg5 = %arg4 to %arg0 step %arg0 {
        func.call @loops(%arg5, %arg1, %arg2, %arg3) : (index, i1, f32, i32) -> ()
      }
    }
    scf.while : () -> () {
      scf.condition(%arg1)
    } do {
      scf.yield
    } attributes {tag}
    %1 = scf.while (%arg4 = %arg2) : (f32) -> i32 {
      scf.condition(%arg1) {tag} %arg3 : i32
    } do {
    ^bb0(%arg4: i32):
      scf.yield %arg2 : f32
    }
    return
  }
  func.func @choices(%arg0: index, %arg1: i1, %arg2: f32, %arg3: () -> ()) {
    scf.if %arg1 {
    } else {
    } {tag}
    scf.if %arg1 {
    }
    %0 = scf.if %arg1 -> (f32) {
      scf.yield %arg2 : f32
    } else {
      scf.yield %arg2 : f32
    }
    %1 = scf.execute_region -> f32 no_inline {
      scf.yield %arg2 : f32
    } {tag}
    %2 = scf.execute_region -> (() -> ()) {
      scf.yield %arg3 : () -> ()
    }
    scf.execute_region {
      ub.unreachable
    }
    scf.index_switch %arg0 {tag} 
    case 1 {
      scf.yield
    }
    case -2 {
      scf.yield
    }
    default {
    }
    scf.index_switch %arg0 
    default {
      scf.yield {tag}
    }
    %3 = scf.index_switch %arg0 -> f32 
    case 1 {
      scf.yield %arg2 : f32
    }
    default {
      scf.yield %0 : f32
    }
    return
  }
  func.func @grids(%arg0: index, %arg1: f32, %arg2: tensor<?xf32>) {
    scf.forall (%arg3, %arg4) in (4, %arg0) {
    }
    scf.forall () in () {
    }
    %0 = scf.forall (%arg3) = (1) to (%arg0) step (2) shared_outs(%arg4 = %arg2) -> (tensor<?xf32>) {
      scf.forall.in_parallel {
      } {tag}
    }
    scf.parallel (%arg3, %arg4) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) {
      scf.reduce 
    } {tag}
    %1:2 = scf.parallel (%arg3) = (%arg0) to (%arg0) step (%arg0) init (%arg1, %arg0) -> (f32, index) {
      scf.reduce(%arg1, %arg3 : f32, index) {
      ^bb0(%arg4: f32, %arg5: f32):
        scf.reduce.return %arg4 : f32
      }, {
      ^bb0(%arg4: index, %arg5: index):
        scf.reduce.return %arg5 : index
      }
    }
    return
  }
}
