// refused: 'arith.addi' op operand #0 must be signless-integer-like, but got 'f32'
func.func @f(%f: f32) {
  %0 = arith.addi %f, %f : f32
  return
}

// -----

// refused: 'arith.addi' op operand #0 must be signless-integer-like, but got 'ui8'
func.func @f(%u: ui8) {
  %0 = arith.addi %u, %u : ui8
  return
}

// -----

// refused: 'arith.addi' op requires the same type for all operands and results
func.func @f(%a: i32, %b: i64) {
  %0 = "arith.addi"(%a, %b) : (i32, i64) -> i32
  return
}

// -----

// refused: 'arith.addi' op expected 2 operands, but found 1
func.func @f(%a: i32) {
  %0 = "arith.addi"(%a) : (i32) -> i32
  return
}

// -----

// refused: 'arith.addf' op operand #0 must be floating-point-like, but got 'i32'
func.func @f(%a: i32) {
  %0 = arith.addf %a, %a : i32
  return
}

// -----

// refused: 'arith.cmpi' op result #0 must be bool-like, but got 'i32'
func.func @f(%a: i32) {
  %0 = "arith.cmpi"(%a, %a) <{predicate = 0 : i64}> : (i32, i32) -> i32
  return
}

// -----

// refused: predicate
func.func @f(%a: i32) {
  %0 = "arith.cmpi"(%a, %a) <{predicate = 10 : i64}> : (i32, i32) -> i1
  return
}

// -----

// refused: 'arith.cmpi' op requires all operands to have the same type
func.func @f(%a: i32, %b: i8) {
  %0 = "arith.cmpi"(%a, %b) <{predicate = 0 : i64}> : (i32, i8) -> i1
  return
}

// -----

// refused: 'arith.cmpi' op failed to verify that result type has i1 element type and same shape as operands
func.func @f(%v: vector<2xi8>) {
  %0 = "arith.cmpi"(%v, %v) <{predicate = 0 : i64}> : (vector<2xi8>, vector<2xi8>) -> vector<3xi1>
  return
}

// -----

// refused: 'arith.extsi' op
func.func @f(%a: i32) {
  %0 = arith.extsi %a : i32 to i32
  return
}

// -----

// refused: 'arith.extsi' op result #0 must be signless-fixed-width-integer-like, but got 'index'
func.func @f(%a: i32) {
  %0 = arith.extsi %a : i32 to index
  return
}

// -----

// refused: 'arith.extsi' op
func.func @f(%v: vector<2xi8>) {
  %0 = arith.extsi %v : vector<2xi8> to vector<3xi16>
  return
}

// -----

// refused: all non-scalar operands/results must have the same shape and base type
func.func @f(%v: vector<i8>) {
  %0 = arith.extsi %v : vector<i8> to tensor<i16>
  return
}

// -----

// refused: both need the same rank and dimensions
func.func @f(%t: tensor<2xi8>) {
  %0 = arith.extsi %t : tensor<2xi8> to tensor<?xi16>
  return
}

// -----

// refused: expected
func.func @f(%a: i32) {
  %0 = arith.addi %a, %a overflow<wrap> : i32
  return
}

// -----

// refused: expected
func.func @f(%a: i32) {
  %0 = arith.cmpi above, %a, %a : i32
  return
}

// -----

// refused: integer return type must be signless
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %0 = arith.constant 1 : ui8
  return
}

// -----

// refused: the type of 'value' is missing
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %0 = arith.constant [1]
  return
}

// -----

// refused: attribute 'value' failed to satisfy constraint
func.func @f() {
  %0 = arith.constant "a" : i32
  return
}

// -----

// refused: needs one value for all elements
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

// refused: all of {value, result} have same type
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %0 = "arith.constant"() <{value = 1 : i8}> : () -> i32
  return
}

// -----

// refused: the result must be narrower
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %0 = arith.truncf %f : f32 to f64
  return
}

// -----

// refused: the result must be wider
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %0 = arith.scaling_extf %f, %f : f32, f32 to f32
  return
}

// -----

// refused: their widths must be equal
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %0 = arith.bitcast %f : f32 to i16
  return
}

// -----

// refused: one must be an index
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %0 = arith.index_cast %a : i32 to i64
  return
}

// -----

// refused: tensors the same encoding
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %0 = arith.extf %t : tensor<?xf32> to tensor<?xf64, "e">
  return
}

// -----

// refused: inferred type(s) 'tensor<?xf32>' are incompatible
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %0 = "arith.negf"(%t) : (tensor<?xf32>) -> tensor<3xf32>
  return
}

// -----

// refused: expected 'tensor<?xi1>', but got 'tensor<3xi1>'
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  %m = ub.poison : tensor<3xi1>
  %0 = arith.select %m, %t, %t : tensor<3xi1>, tensor<?xf32>
  return
}
