#map = affine_map<(d0)[s0, s1] -> (d0 * s0 + s1)>
#map1 = affine_map<(d0, d1)[s0, s1] -> (d0 * s1 + s0 + d1)>
module {
  memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 8 : i64}
  memref.global @scratch : memref<f32, 3> = uninitialized
  memref.global @elsewhere : memref<4xf16>
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) {
    %alloc = memref.alloc(%arg0)[%arg1, %arg2] {alignment = 64 : i64} : memref<?x4xf32, strided<[?, 1], offset: ?>>
    %alloca = memref.alloca() : memref<4xf32, 3>
    %0 = memref.realloc %alloca(%arg0) : memref<4xf32, 3> to memref<?xf32, 3>
    memref.copy %alloca, %0 : memref<4xf32, 3> to memref<?xf32, 3>
    memref.dealloc %0 : memref<?xf32, 3>
    return
  }
  func.func @f1(%arg0: memref<4xf32>, %arg1: index, %arg2: index) {
    %0 = memref.load %arg0[%arg1] {nontemporal = true} : memref<4xf32>
    memref.store %0, %arg0[%arg2] {alignment = 4 : i64} : memref<4xf32>
    memref.prefetch %arg0[%arg1], write, locality<0>, instr : memref<4xf32>
    memref.prefetch %arg0[%arg1], read, locality<3>, data : memref<4xf32>
    return
  }
  func.func @f2(%arg0: memref<4xf32>, %arg1: index, %arg2: f32) {
    %0 = memref.atomic_rmw maximumf %arg2, %arg0[%arg1] : (f32, memref<4xf32>) -> f32
    %1 = memref.generic_atomic_rmw %arg0[%arg1] : memref<4xf32> {
    ^bb0(%arg3: f32):
      memref.atomic_yield %arg3 : f32
    } {demo.tag}
    return
  }
  func.func @f3(%arg0: f32) {
    memref.alloca_scope  {
      %alloca = memref.alloca() : memref<f32>
    }
    %0 = memref.alloca_scope  -> (f32) {
      memref.alloca_scope.return %arg0 : f32
    } {demo.tag}
    return
  }
  func.func @f4(%arg0: memref<4xf32>) {
    %assume_align = memref.assume_alignment %arg0, 16 : memref<4xf32>
    %0:2 = memref.distinct_objects %arg0, %assume_align : memref<4xf32>, memref<4xf32>
    %cast = memref.cast %arg0 : memref<4xf32> to memref<*xf32>
    %memspacecast = memref.memory_space_cast %cast : memref<*xf32> to memref<*xf32, 1>
    %1 = memref.rank %cast : memref<*xf32>
    %dim = memref.dim %cast, %1 : memref<*xf32>
    %cast_0 = memref.cast %arg0 : memref<4xf32> to memref<?xf32, #map>
    return
  }
  func.func @f5(%arg0: memref<2x3x4x1xf32, strided<[30, 10, 2, 7], offset: 5>>) {
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1], [2, 3]] : memref<2x3x4x1xf32, strided<[30, 10, 2, 7], offset: 5>> into memref<6x4xf32, strided<[10, 2], offset: 5>>
    %expand_shape = memref.expand_shape %collapse_shape [[0], [1, 2]] output_shape [6, 2, 2] : memref<6x4xf32, strided<[10, 2], offset: 5>> into memref<6x2x2xf32, strided<[10, 4, 2], offset: 5>>
    return
  }
  func.func @f6(%arg0: memref<4x4xf32>, %arg1: memref<f32, 1>, %arg2: memref<1xi32>, %arg3: index, %arg4: index, %arg5: index) {
    memref.dma_start %arg0[%arg3, %arg4], %arg1[], %arg5, %arg2[%arg3] : memref<4x4xf32>, memref<f32, 1>, memref<1xi32>
    memref.dma_start %arg0[%arg3, %arg4], %arg1[], %arg5, %arg2[%arg3], %arg3, %arg4 : memref<4x4xf32>, memref<f32, 1>, memref<1xi32>
    memref.dma_wait %arg2[%arg3], %arg5 : memref<1xi32>
    return
  }
  func.func @f7(%arg0: memref<4x?xf32, 1>) {
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<4x?xf32, 1> -> memref<f32, 1>, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [4, %sizes#1], strides: [%strides#0, 1] : memref<f32, 1> to memref<4x?xf32, strided<[?, 1], offset: ?>, 1>
    %base_buffer_0, %offset_1 = memref.extract_strided_metadata %base_buffer : memref<f32, 1> -> memref<f32, 1>, index
    %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<4x?xf32, 1> -> index
    return
  }
  func.func @f8(%arg0: memref<2x8x4xf32>, %arg1: index, %arg2: index, %arg3: index) {
    %subview = memref.subview %arg0[1, 2, 0] [1, 3, 1] [1, 2, 1] : memref<2x8x4xf32> to memref<3x1xf32, strided<[8, 1], offset: 40>>
    %subview_0 = memref.subview %arg0[%arg1, 0, 0] [1, %arg2, 4] [1, %arg3, 1] : memref<2x8x4xf32> to memref<?x4xf32, #map1>
    %transpose = memref.transpose %arg0 (d0, d1, d2) -> (d2, d0, d1) : memref<2x8x4xf32> to memref<4x2x8xf32, strided<[1, 32, 4]>>
    return
  }
  func.func @f9(%arg0: memref<64xi8>, %arg1: memref<?xi32>, %arg2: index, %arg3: index) {
    %view = memref.view %arg0[%arg2][%arg3] : memref<64xi8> to memref<?x2xf32>
    %reshape = memref.reshape %view(%arg1) : (memref<?x2xf32>, memref<?xi32>) -> memref<*xf32>
    %0 = memref.get_global @table : memref<2xi32>
    return
  }
}
