func.func @across(%x: tensor<1x2x3x4xf32>, %bias: tensor<4xf32>) -> tensor<1x2x3x4xf32> {
  %t = tosa.transpose %x {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x3x4xf32>) -> tensor<1x4x2x3xf32>
  %column = tosa.const_shape {values = dense<[1, 4, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %b = tosa.reshape %bias, %column : (tensor<4xf32>, !tosa.shape<4>) -> tensor<1x4x1x1xf32>
  %c = "tosa.const"() <{values = dense<[[[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]]]> : tensor<1x1x2x3xf32>}> : () -> tensor<1x1x2x3xf32>
  %s = tosa.add %t, %b : (tensor<1x4x2x3xf32>, tensor<1x4x1x1xf32>) -> tensor<1x4x2x3xf32>
  %m = tosa.maximum %s, %c : (tensor<1x4x2x3xf32>, tensor<1x1x2x3xf32>) -> tensor<1x4x2x3xf32>
  %y = tosa.transpose %m {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x4x2x3xf32>) -> tensor<1x2x3x4xf32>
  return %y : tensor<1x2x3x4xf32>
}

func.func @two_exits(%x: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %t = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %a = tosa.abs %t : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %y = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  %c = tosa.ceil %a : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %z = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %y, %z : tensor<2x3xf32>, tensor<2x3xf32>
}

func.func @needed_as_it_is(%x: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<3x2xf32>) {
  %t = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %a = tosa.abs %t : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %y = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  return %y, %a : tensor<2x3xf32>, tensor<3x2xf32>
}

func.func @not_undone(%x: tensor<2x3x4xf32>) -> tensor<4x2x3xf32> {
  %t = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %a = tosa.abs %t : (tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  %y = tosa.transpose %a {perms = array<i32: 1, 2, 0>} : (tensor<3x4x2xf32>) -> tensor<4x2x3xf32>
  return %y : tensor<4x2x3xf32>
}

func.func @sharedWeights() -> (tensor<2x1xf32>, tensor<2x1xf32>) {
  %c = "tosa.const"() <{values = dense<[[1.0, 2.0]]> : tensor<1x2xf32>}> : () -> tensor<1x2xf32>
  %a = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<1x2xf32>) -> tensor<2x1xf32>
  %b = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<1x2xf32>) -> tensor<2x1xf32>
  return %a, %b : tensor<2x1xf32>, tensor<2x1xf32>
}
