// refused: one operand for each symbol
func.func @f() {
  %0 = memref.alloc() : memref<4xf32, strided<[?]>>
  return
}
// -----
// refused: power of two
func.func @f() {
  %0 = memref.alloc() {alignment = 3} : memref<4xf32>
  return
}
// -----
// refused: power of two
func.func @f(%a: memref<4xf32>) {
  %0 = memref.assume_alignment %a, 12 : memref<4xf32>
  return
}
// -----
// refused: its region returns []
func.func @f() {
  %0 = memref.alloca_scope -> f32 {
  }
  return
}
// -----
// refused: has a size other than 1
func.func @f(%a: memref<2xf32>) {
  %0 = memref.collapse_shape %a [] : memref<2xf32> into memref<f32>
  return
}
// -----
// refused: needs the identity layout
func.func @f(%a: memref<4xf32, strided<[2]>>) {
  %0 = memref.realloc %a : memref<4xf32, strided<[2]>> to memref<8xf32>
  return
}
// -----
// refused: as many indices
func.func @f(%a: memref<4xf32>) {
  %0 = memref.load %a[] : memref<4xf32>
  return
}
// -----
// refused: expected 'write' or 'read'
func.func @f(%a: memref<4xf32>, %i: index) {
  memref.prefetch %a[%i], fetch, locality<3>, data : memref<4xf32>
  return
}
// -----
// refused: needs an integer for its kind
func.func @f(%a: memref<4xf32>, %i: index, %e: f32) {
  %0 = memref.atomic_rmw addi %e, %a[%i] : (f32, memref<4xf32>) -> f32
  return
}
// -----
// refused: must not hold 'memref.load'
func.func @f(%a: memref<4xf32>, %i: index) {
  %0 = memref.generic_atomic_rmw %a[%i] : memref<4xf32> {
  ^bb0(%old: f32):
    %new = memref.load %a[%i] : memref<4xf32>
    memref.atomic_yield %new : f32
  }
  return
}
// -----
// refused: yields 'index' for an element
func.func @f(%a: memref<4xf32>, %i: index) {
  %0 = memref.generic_atomic_rmw %a[%i] : memref<4xf32> {
  ^bb0(%old: f32):
    memref.atomic_yield %i : index
  }
  return
}
// -----
// refused: needs a rank in
func.func @f(%a: memref<*xf32>) {
  %0 = memref.cast %a : memref<*xf32> to memref<*xf32>
  return
}
// -----
// refused: same stride in dimension 0
func.func @f(%a: memref<4xf32>) {
  %0 = memref.cast %a : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}
// -----
// refused: same offset
func.func @f(%a: memref<4xf32>) {
  %0 = memref.cast %a : memref<4xf32> to memref<4xf32, strided<[1], offset: 1>>
  return
}
// -----
// refused: same memory space
func.func @f(%a: memref<4xf32>) {
  %0 = memref.cast %a : memref<4xf32> to memref<4xf32, 1>
  return
}
// -----
// refused: same shape and layout
func.func @f(%a: memref<4xf32>) {
  %0 = memref.memory_space_cast %a : memref<4xf32> to memref<?xf32, 1>
  return
}
// -----
// refused: which are not contiguous
func.func @f(%a: memref<2x3xf32, strided<[4, 1]>>) {
  %0 = memref.collapse_shape %a [[0, 1]] : memref<2x3xf32, strided<[4, 1]>> into memref<6xf32, strided<[1]>>
  return
}
// -----
// refused: needs the result type 'memref<2x3xf32, strided<[6, 2]>>'
func.func @f(%a: memref<6xf32, strided<[2]>>) {
  %0 = memref.expand_shape %a [[0, 1]] output_shape [2, 3] : memref<6xf32, strided<[2]>> into memref<2x3xf32>
  return
}
// -----
// refused: is given 3 as size #0
func.func @f(%a: memref<6xf32>) {
  %0 = memref.expand_shape %a [[0, 1]] output_shape [3, 2] : memref<6xf32> into memref<2x3xf32>
  return
}
// -----
// refused: one index for each dimension
func.func @f(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<1xi32>, %i: index, %n: index) {
  memref.dma_start %a[], %b[%i], %n, %c[%i] : memref<4xf32>, memref<4xf32>, memref<1xi32>
  return
}
// -----
// refused: lacks an operand for the number of elements in each stride
func.func @f(%a: memref<f32>, %b: memref<f32>, %c: memref<i32>, %n: index, %i: index) {
  memref.dma_start %a[], %b[], %n, %c[], %i : memref<f32>, memref<f32>, memref<i32>
  return
}
// -----
// refused: as many indices
func.func @f(%a: memref<1xi32>, %n: index) {
  memref.dma_wait %a[], %n : memref<1xi32>
  return
}
// -----
// refused: is given 2 as stride #0
func.func @f(%a: memref<8xf32>) {
  %0 = memref.reinterpret_cast %a to offset: [0], sizes: [4], strides: [2] : memref<8xf32> to memref<4xf32>
  return
}
// -----
// refused: needs one offset
func.func @f(%a: memref<8xf32>) {
  %0 = memref.reinterpret_cast %a to offset: [], sizes: [4], strides: [1] : memref<8xf32> to memref<4xf32>
  return
}
// -----
// refused: needs the identity layout
func.func @f(%a: memref<4xf32, strided<[2]>>, %b: memref<1xi32>) {
  %0 = memref.reshape %a(%b) : (memref<4xf32, strided<[2]>>, memref<1xi32>) -> memref<4xf32>
  return
}
// -----
// refused: needs the layout of 'memref<2xf32, strided<[1], offset: 1>>'
func.func @f(%a: memref<4xf32>) {
  %0 = memref.subview %a[1] [2] [1] : memref<4xf32> to memref<2xf32>
  return
}
// -----
// refused: needs the layout of
func.func @f(%a: memref<4x4xf32>) {
  %0 = memref.subview %a[0, 0] [4, 1] [1, 1] : memref<4x4xf32> to memref<4xf32>
  return
}
// -----
// refused: needs a layout of strides
func.func @f(%a: memref<4xf32, affine_map<(d0) -> (d0 mod 2)>>) {
  %0 = memref.subview %a[0] [2] [1] : memref<4xf32, affine_map<(d0) -> (d0 mod 2)>> to memref<2xf32>
  return
}
// -----
// refused: needs a permutation
func.func @f(%a: memref<2x2xf32>) {
  %0 = memref.transpose %a (x, y) -> (x, x) : memref<2x2xf32> to memref<2x2xf32>
  return
}
// -----
// refused: needs the result type 'memref<3x2xf32, strided<[1, 3]>>'
func.func @f(%a: memref<2x3xf32>) {
  %0 = memref.transpose %a (x, y) -> (y, x) : memref<2x3xf32> to memref<3x2xf32>
  return
}
// -----
// refused: one size for each dynamic dimension
func.func @f(%a: memref<8xi8>, %i: index) {
  %0 = memref.view %a[%i][] : memref<8xi8> to memref<?xf32>
  return
}
// -----
// refused: requires an ancestor op with AutomaticAllocationScope
%0 = memref.alloca() : memref<f32>
// -----
// refused: needs a static shape
memref.global @g : memref<?xf32>
// -----
// refused: expected 'uninitialized' or the elements
memref.global @g : memref<f32> = "text"
// -----
// refused: needs the result type 'memref<2xf32>'
memref.global @g : memref<2xf32>
%0 = memref.get_global @g : memref<3xf32>

// -----

// refused: operand count (0) does not match with the total size (1) specified in attribute 'operandSegmentSizes'
%m = "memref.alloc"() <{operandSegmentSizes = array<i32: 1, 0>}> : () -> memref<f32>

// -----

// refused: attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0
func.func @f() {
  %0 = memref.alloc() {alignment = 3} : memref<2xf32>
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
