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

// refused: branch weights cannot all be zero
func.func @f(%i: index, %c: i1, %f: f32, %a: i32, %t: tensor<?xf32>) {
  cf.cond_br %c weights([0, 0]), ^next, ^next
  ^next:
  return
}

// -----

// refused: branch has 0 operands for successor #2, but target block has 1
func.func @f(%a: i32) {
  cf.switch %a : i32, [default: ^none, 1: ^none, 2: ^one]
^none:
  return
^one(%x: i32):
  return
}

// -----

// refused: 'flag' type (i32) should match case value type (i8)
func.func @f(%a: i32) {
  "cf.switch"(%a)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}
