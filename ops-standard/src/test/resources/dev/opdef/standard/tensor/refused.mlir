// refused: same width
func.func @f(%a: tensor<4xi16>) {
  %0 = tensor.bitcast %a : tensor<4xi16> to tensor<4xf32>
  return
}
// -----
// refused: requires the same shape
func.func @f(%a: tensor<4xf32>) {
  %0 = tensor.cast %a : tensor<4xf32> to tensor<5xf32>
  return
}
// -----
// refused: into the sizes [6], which 'tensor<5xf32>' does not have
func.func @f(%a: tensor<2x3xf32>) {
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<2x3xf32> into tensor<5xf32>
  return
}
// -----
// refused: name each dimension of 'tensor<2x3xf32>' once, in order
func.func @f(%a: tensor<2x3xf32>) {
  %0 = tensor.collapse_shape %a [[1, 0]] : tensor<2x3xf32> into tensor<6xf32>
  return
}
// -----
// refused: as many output sizes as
func.func @f(%a: tensor<6xf32>) {
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [6] : tensor<6xf32> into tensor<2x3xf32>
  return
}
// -----
// refused: joins along dimension 1, which
func.func @f(%a: tensor<2xf32>) {
  %0 = tensor.concat dim(1) %a : (tensor<2xf32>) -> tensor<2xf32>
  return
}
// -----
// refused: differ only in dimension 0
func.func @f(%a: tensor<2x3xf32>, %b: tensor<2x4xf32>) {
  %0 = tensor.concat dim(0) %a, %b : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<4x?xf32>
  return
}
// -----
// refused: into 'tensor<5xf32>', which contradicts
func.func @f(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  %0 = tensor.concat dim(0) %a, %b : (tensor<2xf32>, tensor<3xf32>) -> tensor<6xf32>
  return
}
// -----
// refused: must be non-0-ranked or unranked tensor
func.func @f(%a: tensor<f32>, %i: index) {
  %0 = tensor.dim %a, %i : tensor<f32>
  return
}
// -----
// refused: one size for each dynamic dimension
func.func @f() {
  %0 = tensor.empty() : tensor<?xf32>
  return
}
// -----
// refused: one size for each dynamic dimension
func.func @f(%n: index, %e: f32) {
  %0 = tensor.splat %e[%n] : tensor<4xf32>
  return
}
// -----
// refused: as many indices as 'tensor<2x2xf32>' has dimensions: expected 2, but found 1
func.func @f(%a: tensor<2x2xf32>, %i: index) {
  %0 = tensor.extract %a[%i] : tensor<2x2xf32>
  return
}
// -----
// refused: as many indices
func.func @f(%a: tensor<2xf32>, %e: f32) {
  %0 = tensor.insert %e into %a[] : tensor<2xf32>
  return
}
// -----
// refused: number of operands and types do not match
func.func @f(%e: f32) {
  %0 = tensor.from_elements %e : tensor<2xf32>
  return
}
// -----
// refused: as many strides
func.func @f(%a: tensor<4xf32>) {
  %0 = tensor.extract_slice %a[0] [2] [] : tensor<4xf32> to tensor<2xf32>
  return
}
// -----
// refused: offsets that are not negative
func.func @f(%a: tensor<4xf32>) {
  %0 = tensor.extract_slice %a[-1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}
// -----
// refused: only leaves out sizes of 1
func.func @f(%a: tensor<4x4xf32>) {
  %0 = tensor.extract_slice %a[0, 0] [2, 2] [1, 1] : tensor<4x4xf32> to tensor<2xf32>
  return
}
// -----
// refused: reaches position 4 in dimension 0
func.func @f(%a: tensor<2xf32>, %b: tensor<4xf32>) {
  %0 = tensor.insert_slice %a into %b[1] [2] [3] : tensor<2xf32> into tensor<4xf32>
  return
}
// -----
// refused: expects parent op
func.func @f(%a: tensor<2xf32>, %b: tensor<4xf32>) {
  tensor.parallel_insert_slice %a into %b[0] [2] [1] : tensor<2xf32> into tensor<4xf32>
  return
}
// -----
// refused: in rising order
func.func @f(%a: tensor<4x4xf32>, %b: tensor<2xindex>) {
  %0 = tensor.gather %a[%b] gather_dims([1, 0]) : (tensor<4x4xf32>, tensor<2xindex>) -> tensor<f32>
  return
}
// -----
// refused: indices whose last size is 1
func.func @f(%a: tensor<4xf32>, %b: tensor<2xindex>) {
  %0 = tensor.gather %a[%b] gather_dims([0]) : (tensor<4xf32>, tensor<2xindex>) -> tensor<f32>
  return
}
// -----
// refused: needs 'tensor<3x1xf32>' or 'tensor<3xf32>'
func.func @f(%a: tensor<4xf32>, %b: tensor<3x1xindex>) {
  %0 = tensor.gather %a[%b] gather_dims([0]) : (tensor<4xf32>, tensor<3x1xindex>) -> tensor<4xf32>
  return
}
// -----
// refused: needs 'unique'
func.func @f(%a: tensor<3xf32>, %b: tensor<4xf32>, %c: tensor<3x1xindex>) {
  %0 = tensor.scatter %a into %b[%c] scatter_dims([0]) : (tensor<3xf32>, tensor<4xf32>, tensor<3x1xindex>) -> tensor<4xf32>
  return
}
// -----
// refused: one argument of type index for each dimension
func.func @f(%e: f32) {
  %0 = tensor.generate {
  ^bb0(%p: index):
    tensor.yield %e : f32
  } : tensor<2x2xf32>
  return
}
// -----
// refused: yields 'f32' as an element of 'tensor<2xi32>'
func.func @f(%e: f32) {
  %0 = tensor.generate {
  ^bb0(%p: index):
    tensor.yield %e : f32
  } : tensor<2xi32>
  return
}
// -----
// refused: pads to the sizes [7]
func.func @f(%a: tensor<4xf32>, %e: f32) {
  %0 = tensor.pad %a low[1] high[2] {
  ^bb0(%p: index):
    tensor.yield %e : f32
  } : tensor<4xf32> to tensor<?xf32>
  return
}
// -----
// refused: same number of elements
func.func @f(%a: tensor<6xf32>, %b: tensor<1xi32>) {
  %0 = tensor.reshape %a(%b) : (tensor<6xf32>, tensor<1xi32>) -> tensor<5xf32>
  return
}
// -----
// refused: shape operand with one element for each dimension
func.func @f(%a: tensor<6xf32>, %b: tensor<?xi32>) {
  %0 = tensor.reshape %a(%b) : (tensor<6xf32>, tensor<?xi32>) -> tensor<6xf32>
  return
}

// -----

// refused: 'tensor.extract' op operand #0 must be ranked tensor of any type values, but got 'tensor<*xf32>'
func.func @f(%t: tensor<*xf32>) {
  %0 = "tensor.extract"(%t) : (tensor<*xf32>) -> f32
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
