memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 8}
memref.global @scratch : memref<f32, 3> = uninitialized
memref.global @elsewhere : memref<4xf16>
func.func @f0(%n: index, %i: index, %j: index) {
  %0 = memref.alloc(%n)[%i, %j] {alignment = 64} : memref<?x4xf32, strided<[?, 1], offset: ?>>
  %1 = memref.alloca() : memref<4xf32, 3>
  %2 = memref.realloc %1(%n) : memref<4xf32, 3> to memref<?xf32, 3>
  memref.copy %1, %2 : memref<4xf32, 3> to memref<?xf32, 3>
  memref.dealloc %2 : memref<?xf32, 3>
  return
}
func.func @f1(%a: memref<4xf32>, %i: index, %j: index) {
  %0 = memref.load %a[%i] {nontemporal = true} : memref<4xf32>
  memref.store %0, %a[%j] {alignment = 4} : memref<4xf32>
  memref.prefetch %a[%i], write, locality<0>, instr : memref<4xf32>
  memref.prefetch %a[%i], read, locality<3>, data : memref<4xf32>
  return
}
func.func @f2(%a: memref<4xf32>, %i: index, %e: f32) {
  %0 = memref.atomic_rmw maximumf %e, %a[%i] : (f32, memref<4xf32>) -> f32
  %1 = memref.generic_atomic_rmw %a[%i] : memref<4xf32> {
  ^bb0(%old: f32):
  memref.atomic_yield %old : f32
  } {demo.tag}
  return
}
func.func @f3(%e: f32) {
  memref.alloca_scope {
  %0 = memref.alloca() : memref<f32>
  }
  %1 = memref.alloca_scope -> f32 {
  memref.alloca_scope.return %e : f32
  } {demo.tag}
  return
}
func.func @f4(%a: memref<4xf32>) {
  %0 = memref.assume_alignment %a, 16 : memref<4xf32>
  %1:2 = memref.distinct_objects %a, %0 : memref<4xf32>, memref<4xf32>
  %2 = memref.cast %a : memref<4xf32> to memref<*xf32>
  %3 = memref.memory_space_cast %2 : memref<*xf32> to memref<*xf32, 1>
  %4 = memref.rank %2 : memref<*xf32>
  %5 = memref.dim %2, %4 : memref<*xf32>
  %6 = memref.cast %a : memref<4xf32> to memref<?xf32, affine_map<(d0)[s0, s1] -> (d0 * s0 + s1)>>
  return
}
func.func @f5(%a: memref<2x3x4x1xf32, strided<[30, 10, 2, 7], offset: 5>>) {
  %0 = memref.collapse_shape %a [[0, 1], [2, 3]] : memref<2x3x4x1xf32, strided<[30, 10, 2, 7], offset: 5>> into memref<6x4xf32, strided<[10, 2], offset: 5>>
  %1 = memref.expand_shape %0 [[0], [1, 2]] output_shape [6, 2, 2] : memref<6x4xf32, strided<[10, 2], offset: 5>> into memref<6x2x2xf32, strided<[10, 4, 2], offset: 5>>
  return
}
func.func @f6(%a: memref<4x4xf32>, %b: memref<f32, 1>, %c: memref<1xi32>, %i: index, %j: index, %n: index) {
  memref.dma_start %a[%i, %j], %b[], %n, %c[%i] : memref<4x4xf32>, memref<f32, 1>, memref<1xi32>
  memref.dma_start %a[%i, %j], %b[], %n, %c[%i], %i, %j : memref<4x4xf32>, memref<f32, 1>, memref<1xi32>
  memref.dma_wait %c[%i], %n : memref<1xi32>
  return
}
func.func @f7(%a: memref<4x?xf32, 1>) {
  %0:6 = memref.extract_strided_metadata %a : memref<4x?xf32, 1> -> memref<f32, 1>, index, index, index, index, index
  %1 = memref.reinterpret_cast %0#0 to offset: [%0#1], sizes: [4, %0#3], strides: [%0#4, 1] : memref<f32, 1> to memref<4x?xf32, strided<[?, 1], offset: ?>, 1>
  %2:2 = memref.extract_strided_metadata %0#0 : memref<f32, 1> -> memref<f32, 1>, index
  %3 = memref.extract_aligned_pointer_as_index %a : memref<4x?xf32, 1> -> index
  return
}
func.func @f8(%a: memref<2x8x4xf32>, %i: index, %n: index, %j: index) {
  %0 = memref.subview %a[1, 2, 0] [1, 3, 1] [1, 2, 1] : memref<2x8x4xf32> to memref<3x1xf32, strided<[8, 1], offset: 40>>
  %1 = memref.subview %a[%i, 0, 0] [1, %n, 4] [1, %j, 1] : memref<2x8x4xf32> to memref<?x4xf32, affine_map<(d0, d1)[s0, s1] -> (d0 * s1 + s0 + d1)>>
  %2 = memref.transpose %a (x, y, z) -> (z, x, y) : memref<2x8x4xf32> to memref<4x2x8xf32, strided<[1, 32, 4]>>
  return
}
func.func @f9(%a: memref<64xi8>, %b: memref<?xi32>, %i: index, %n: index) {
  %0 = memref.view %a[%i][%n] : memref<64xi8> to memref<?x2xf32>
  %1 = memref.reshape %0(%b) : (memref<?x2xf32>, memref<?xi32>) -> memref<*xf32>
  %2 = memref.get_global @table : memref<2xi32>
  return
}
