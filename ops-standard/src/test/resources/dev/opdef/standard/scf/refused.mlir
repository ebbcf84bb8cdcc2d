// refused: expects the body to yield (f32), but found (i32)
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %r = scf.for %k = %i to %i step %i iter_args(%x = %f) -> f32 {
    scf.yield %a : i32
  }
  return
}

// -----

// refused: expects the body to take (index), but found ()
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  "scf.for"(%i, %i, %i) ({
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

// refused: expected 1 types, one for each initial value, but found 0
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  scf.for %k = %i to %i step %i iter_args(%x = %f) {}
  return
}

// -----

// refused: must be signless integer or index
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  scf.for %k = %f to %f step %f : f32 {}
  return
}

// -----

// refused: must have an else block if defining values
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %r = scf.if %c -> f32 {
    scf.yield %f : f32
  }
  return
}

// -----

// refused: expects the 'else' region to yield (f32), but found ()
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %r = scf.if %c -> f32 {
    scf.yield %f : f32
  } else {}
  return
}

// -----

// refused: expects the region to yield (), but found (f32)
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  scf.execute_region {
    scf.yield %f : f32
  }
  return
}

// -----

// refused: has duplicate case value: 1
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  scf.index_switch %i case 1 { scf.yield } case 1 { scf.yield } default {}
  return
}

// -----

// refused: expects case 7 to yield (), but found (f32)
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  scf.index_switch %i case 7 { scf.yield %f : f32 } default {}
  return
}

// -----

// refused: expects the 'before' region to terminate with 'scf.condition'
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  scf.while : () -> () { scf.yield } do { scf.yield }
  return
}

// -----

// refused: expects the condition to pass on (), but found (f32)
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  scf.while : () -> () { scf.condition(%c) %f : f32 } do { scf.yield }
  return
}

// -----

// refused: expects the 'after' region to yield (f32), but found ()
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  scf.while (%x = %f) : (f32) -> () { scf.condition(%c) } do { scf.yield }
  return
}

// -----

// refused: needs at least one dimension
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  scf.parallel () = () to () step () {}
  return
}

// -----

// refused: expected 1 operands, one for each counter, but found 2
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  scf.parallel (%x) = (%i) to (%i, %i) step (%i) {}
  return
}

// -----

// refused: constant step operand must be positive, but is 0
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %z = arith.constant 0 : index
  scf.parallel (%x) = (%i) to (%i) step (%z) {}
  return
}

// -----

// refused: expects the body to reduce (f32), but found ()
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %r = scf.parallel (%x) = (%i) to (%i) step (%i) init (%f) -> f32 {
    scf.reduce
  }
  return
}

// -----

// refused: expects reduction #0 to return (f32), but found (i32)
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %r = scf.parallel (%x) = (%i) to (%i) step (%i) init (%f) -> f32 {
    scf.reduce(%f : f32) {
    ^bb0(%p: f32, %q: f32):
      scf.reduce.return %a : i32
    }
  }
  return
}

// -----

// refused: expects reduction #0 to take (f32, f32), but found ()
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %r = scf.parallel (%x) = (%i) to (%i) step (%i) init (%f) -> f32 {
    scf.reduce(%f : f32) {
      scf.reduce.return %f : f32
    }
  }
  return
}

// -----

// refused: expects the body to take (index, index), but found (index)
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  scf.forall (%x) in (2, 3) {}
  return
}

// -----

// refused: needs device mapping attributes
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  scf.forall (%x) in (2) {} {mapping = [1]}
  return
}

// -----

// refused: this 'ub.poison' does not
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  scf.forall (%x) in (2) {
    scf.forall.in_parallel {
      %p = ub.poison : i1
    }
  }
  return
}
