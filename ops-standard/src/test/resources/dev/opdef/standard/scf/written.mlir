func.func @loops(%i: index, %c: i1, %f: f32, %a: i32) {
  %0 = scf.for unsigned %k = %a to %a step %a iter_args(%x = %f) -> f32 : i32 {
    scf.yield %x : f32
  } {tag}
  scf.for %k = %i to %i step %i {
    scf.for %l = %k to %i step %i {
      func.call @loops(%l, %c, %f, %a) : (index, i1, f32, i32) -> ()
    }
  }
  scf.while : () -> () { scf.condition(%c) } do { scf.yield } attributes {tag}
  %1 = scf.while (%x = %f) : (f32) -> i32 {
    scf.condition(%c) {tag} %a : i32
  } do {
  ^bb0(%y: i32):
    scf.yield %f : f32
  }
  return
}

func.func @choices(%i: index, %c: i1, %f: f32, %g: () -> ()) {
  scf.if %c {} else {} {tag}
  scf.if %c {}
  %0 = scf.if %c -> f32 { scf.yield %f : f32 } else { scf.yield %f : f32 }
  %1 = scf.execute_region -> f32 no_inline { scf.yield %f : f32 } {tag}
  %2 = scf.execute_region -> (() -> ()) { scf.yield %g : () -> () }
  scf.execute_region { ub.unreachable }
  scf.index_switch %i {tag} case 1 { scf.yield } case -2 { scf.yield } default {}
  scf.index_switch %i default { scf.yield {tag} }
  %3 = scf.index_switch %i -> f32 case 1 { scf.yield %f : f32 } default { scf.yield %0 : f32 }
  return
}

func.func @grids(%i: index, %f: f32, %t: tensor<?xf32>) {
  scf.forall (%x, %y) = (0, 0) to (4, %i) step (1, 1) {}
  scf.forall () in () {}
  %0 = scf.forall (%x) = (1) to (%i) step (2) shared_outs(%o = %t) -> tensor<?xf32> {
    scf.forall.in_parallel {} {tag}
  }
  scf.parallel (%x, %y) = (%i, %i) to (%i, %i) step (%i, %i) {} {tag}
  %1:2 = scf.parallel (%x) = (%i) to (%i) step (%i) init (%f, %i) -> (f32, index) {
    scf.reduce(%f, %x : f32, index) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }, {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %b : index
    }
  }
  return
}
