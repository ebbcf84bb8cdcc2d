module {
  func.func @across(%arg0: tensor<1x2x3x4xf32>, %arg1: tensor<4xf32>) -> tensor<1x2x3x4xf32> {
    %0 = tosa.const_shape  {values = dense<[1, 1, 1, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %1 = tosa.reshape %arg1, %0 : (tensor<4xf32>, !tosa.shape<4>) -> tensor<1x1x1x4xf32>
    %2 = "tosa.const"() <{values = dense<[[[[1.000000e+00], [2.000000e+00], [3.000000e+00]], [[4.000000e+00], [5.000000e+00], [6.000000e+00]]]]> : tensor<1x2x3x1xf32>}> : () -> tensor<1x2x3x1xf32>
    %3 = tosa.add %arg0, %1 : (tensor<1x2x3x4xf32>, tensor<1x1x1x4xf32>) -> tensor<1x2x3x4xf32>
    %4 = tosa.maximum %3, %2 : (tensor<1x2x3x4xf32>, tensor<1x2x3x1xf32>) -> tensor<1x2x3x4xf32>
    return %4 : tensor<1x2x3x4xf32>
  }
  func.func @two_exits(%arg0: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
    %0 = tosa.abs %arg0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %1 = tosa.ceil %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return %0, %1 : tensor<2x3xf32>, tensor<2x3xf32>
  }
  func.func @needed_as_it_is(%arg0: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<3x2xf32>) {
    %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
    %1 = tosa.abs %0 : (tensor<3x2xf32>) -> tensor<3x2xf32>
    %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
    return %2, %1 : tensor<2x3xf32>, tensor<3x2xf32>
  }
  func.func @not_undone(%arg0: tensor<2x3x4xf32>) -> tensor<4x2x3xf32> {
    %0 = tosa.transpose %arg0 {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
    %1 = tosa.abs %0 : (tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
    %2 = tosa.transpose %1 {perms = array<i32: 1, 2, 0>} : (tensor<3x4x2xf32>) -> tensor<4x2x3xf32>
    return %2 : tensor<4x2x3xf32>
  }
  func.func @sharedWeights() -> (tensor<2x1xf32>, tensor<2x1xf32>) {
    %0 = "tosa.const"() <{values = dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf32>}> : () -> tensor<2x1xf32>
    return %0, %0 : tensor<2x1xf32>, tensor<2x1xf32>
  }
}
