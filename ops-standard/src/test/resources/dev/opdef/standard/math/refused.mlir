// refused: operand #0 must be floating-point-like, but got 'i32'
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %0 = math.sqrt %a : i32
  return
}

// -----

// refused: operand #0 must be signless-integer-like, but got 'f32'
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %0 = math.ctlz %f : f32
  return
}

// -----

// refused: requires the same shape for all operands and results
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %0 = math.fpowi %t, %a : tensor<?xf32>, i32
  return
}
