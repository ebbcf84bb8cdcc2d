func.func @f0(%a: tensor<4xui32>) {
  %0 = tensor.bitcast %a : tensor<4xui32> to tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<*xf32>
  %2 = tensor.rank %1 : tensor<*xf32>
  %3 = tensor.dim {demo.tag} %1, %2 : tensor<*xf32>
  return
}
func.func @f1(%a: tensor<2x?x4xf32>, %i: index, %j: index) {
  %0 = tensor.collapse_shape %a [[0, 1], [2]] : tensor<2x?x4xf32> into tensor<?x4xf32>
  %1 = tensor.expand_shape %0 [[0, 1], [2, 3]] output_shape [%i, %j, 2, 2] : tensor<?x4xf32> into tensor<?x?x2x2xf32>
  return
}
func.func @f2(%a: tensor<1x1xf32>, %b: tensor<?xf32>) {
  %0 = tensor.collapse_shape %a [] : tensor<1x1xf32> into tensor<f32>
  %1 = tensor.expand_shape %0 [] output_shape [1] : tensor<f32> into tensor<1xf32, "enc">
  %2 = tensor.collapse_shape %b [] : tensor<?xf32> into tensor<f32>
  return
}
func.func @f3(%a: tensor<2x3xf32>, %b: tensor<?x?xf32>) {
  %0 = tensor.concat dim(1) %a, %b : (tensor<2x3xf32>, tensor<?x?xf32>) -> tensor<?x9xf32>
  return
}
func.func @f4(%n: index, %i: index, %j: index, %e: f32) {
  %0 = tensor.empty(%n) : tensor<?x2xf32>
  %1 = tensor.insert %e into %0[%i, %j] : tensor<?x2xf32>
  %2 = tensor.extract %1[%i, %j] : tensor<?x2xf32>
  %3 = tensor.splat %2[%n] : tensor<?xf32>
  %4 = tensor.splat %2 : tensor<f32>
  %5 = tensor.from_elements %e, %2 : tensor<1x2xf32>
  %6 = tensor.from_elements : tensor<0xf32>
  return
}
func.func @f5(%a: tensor<2x8x?xf32>, %i: index, %n: index, %j: index) {
  %0 = tensor.extract_slice %a[%i, 1, 0] [1, 4, %n] [1, 2, %j] : tensor<2x8x?xf32> to tensor<4x?xf32>
  %1 = tensor.insert_slice %0 into %a[0, 7, 0] [1, 4, %n] [1, -2, 1] : tensor<4x?xf32> into tensor<2x8x?xf32>
  return
}
func.func @f6(%a: tensor<4x5x6xf32>, %b: tensor<3x2xi32>) {
  %0 = tensor.gather %a[%b] gather_dims([0, 2]) : (tensor<4x5x6xf32>, tensor<3x2xi32>) -> tensor<3x1x5x1xf32>
  %1 = tensor.gather %a[%b] gather_dims([0, 2]) unique : (tensor<4x5x6xf32>, tensor<3x2xi32>) -> tensor<3x5xf32>
  %2 = tensor.scatter %1 into %a[%b] scatter_dims([0, 2]) unique : (tensor<3x5xf32>, tensor<4x5x6xf32>, tensor<3x2xi32>) -> tensor<4x5x6xf32>
  return
}
func.func @f7(%n: index, %i: index, %e: f32) {
  %0 = tensor.generate %n {
  ^bb0(%p: index):
    tensor.yield %e : f32
  } : tensor<?xf32>
  %1 = tensor.pad %0 nofold low[%i] high[2] {
  ^bb0(%p: index):
    tensor.yield %e : f32
  } {demo.tag} : tensor<?xf32> to tensor<8xf32>
  %2 = tensor.pad %1 low[1] high[-2] {
  ^bb0(%p: index):
    tensor.yield %e : f32
  } : tensor<8xf32> to tensor<7xf32>
  return
}
func.func @f8(%a: tensor<6xf32>, %b: tensor<2xi32>) {
  %0 = tensor.reshape %a(%b) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return
}
func.func @f9(%b: tensor<4x2xf32>, %a: tensor<2xf32>) {
  %0 = scf.forall (%k) in (4) shared_outs(%out = %b) -> (tensor<4x2xf32>) {
  scf.forall.in_parallel {
  tensor.parallel_insert_slice %a into %out[%k, 0] [1, 2] [1, 1] : tensor<2xf32> into tensor<4x2xf32>
  }
  }
  return
}
