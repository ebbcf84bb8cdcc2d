// refused: expects different type than prior uses
func.func @f(%a: i32) {
  cf.assert %a, "x"
  return
}

// -----

// refused: 'cf.assert' op requires attribute 'msg'
func.func @f(%c: i1) {
  "cf.assert"(%c) : (i1) -> ()
  return
}

// -----

// refused: 'cf.assert' op operand #0 must be 1-bit signless integer, but got 'i32'
func.func @f(%a: i32) {
  "cf.assert"(%a) <{msg = "x"}> : (i32) -> ()
  return
}

// -----

// refused: branch has 1 operands for successor #0, but target block has 0
func.func @f(%a: i32) {
  cf.br ^next(%a : i32)
^next:
  return
}

// -----

// refused: type mismatch for bb argument #0 of successor #0
func.func @f(%a: i32) {
  cf.br ^next(%a : i32)
^next(%x: f32):
  return
}

// -----

// refused: branch has 0 operands for successor #1, but target block has 1
func.func @f(%c: i1) {
  cf.cond_br %c, ^one, ^two
^one:
  return
^two(%x: i1):
  return
}

// -----

// refused: expects number of branch weights to match number of successors: 1 vs 2
func.func @f(%c: i1) {
  cf.cond_br %c weights([1]), ^next, ^next
^next:
  return
}

// -----

// refused: operand count (0) does not match with the total size (1) specified in attribute 'operandSegmentSizes'
%m = "memref.alloc"() <{operandSegmentSizes = array<i32: 1, 0>}> : () -> memref<f32>

// -----

// refused: operand count (1) does not match with the total size (2) specified in attribute 'operandSegmentSizes'
func.func @f(%c: i1) {
  "cf.cond_br"(%c)[^next, ^next] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1) -> ()
^next:
  return
}

// -----

// refused: 'cf.cond_br' op requires 2 successors but found 1
func.func @f(%c: i1) {
  "cf.cond_br"(%c)[^next] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
^next:
  return
}

// -----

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

// refused: failed to verify that input and output have the same tensor dimensions
func.func @f(%t: tensor<2xi8>) {
  %0 = arith.extsi %t : tensor<2xi8> to tensor<?xi16>
  return
}

// -----

// refused: 'memref.alloc' op
func.func @f() {
  %0 = memref.alloc() : memref<?xf32>
  return
}

// -----

// refused: 'memref.alloc' op
func.func @f(%n: index) {
  %0 = memref.alloc()[%n] : memref<2xf32>
  return
}

// -----

// refused: attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0
func.func @f() {
  %0 = memref.alloc() {alignment = 3} : memref<2xf32>
  return
}

// -----

// refused: 'memref.load' op
func.func @f(%m: memref<2xf32>) {
  %0 = memref.load %m[] : memref<2xf32>
  return
}

// -----

// refused: 'memref.load' op failed to verify that result type matches element type of 'memref'
func.func @f(%m: memref<f32>) {
  %0 = "memref.load"(%m) : (memref<f32>) -> i32
  return
}

// -----

// refused: 'memref.load' op operand #1 must be variadic of index, but got 'i32'
func.func @f(%m: memref<2xf32>, %a: i32) {
  %0 = "memref.load"(%m, %a) : (memref<2xf32>, i32) -> f32
  return
}

// -----

// refused: 'tensor.extract' op
func.func @f(%t: tensor<2xf32>) {
  %0 = tensor.extract %t[] : tensor<2xf32>
  return
}

// -----

// refused: 'tensor.extract' op operand #0 must be ranked tensor of any type values, but got 'tensor<*xf32>'
func.func @f(%t: tensor<*xf32>) {
  %0 = "tensor.extract"(%t) : (tensor<*xf32>) -> f32
  return
}

// -----

// refused: 'tensor.generate' op
func.func @f(%f: f32) {
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %f : f32
  } : tensor<?xf32>
  return
}

// -----

// refused: body argument
func.func @f(%f: f32) {
  %0 = tensor.generate {
    tensor.yield %f : f32
  } : tensor<2xf32>
  return
}

// -----

// refused: body argument
func.func @f(%f: f32) {
  %0 = tensor.generate {
  ^bb0(%i: i32):
    tensor.yield %f : f32
  } : tensor<2xf32>
  return
}

// -----

// refused: 'tensor.generate' op
func.func @f(%f: f32) {
  %0 = tensor.generate {
    tensor.yield %f : f32
  } : tensor<i32>
  return
}

// -----

// refused: 'tensor.generate' op region #0 ('body') failed to verify constraint: region with 1 blocks
func.func @f() {
  %0 = "tensor.generate"() ({}) : () -> tensor<i32>
  return
}

// -----

// refused: 'tensor.yield' op expects parent op
func.func @f(%f: f32) {
  tensor.yield %f : f32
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
