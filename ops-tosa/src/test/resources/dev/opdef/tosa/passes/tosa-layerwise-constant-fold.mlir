func.func @transposed() -> tensor<3x2xi8> {
  %c = "tosa.const"() <{values = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>}> : () -> tensor<2x3xi8>
  %t = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<2x3xi8>) -> tensor<3x2xi8>
  return %t : tensor<3x2xi8>
}

func.func @reciprocal() -> tensor<2xf32> {
  %c = "tosa.const"() <{values = dense<[4.0, -0.5]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %r = tosa.reciprocal %c : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

func.func @shared() -> (tensor<1x1024xi32>, tensor<1024x1024xi32>) {
  %c = "tosa.const"() <{values = dense<3> : tensor<1024x1024xi32>}> : () -> tensor<1024x1024xi32>
  %r = tosa.reduce_sum %c {axis = 0 : i32} : (tensor<1024x1024xi32>) -> tensor<1x1024xi32>
  return %r, %c : tensor<1x1024xi32>, tensor<1024x1024xi32>
}

func.func @order(%x: tensor<1xf32>) -> tensor<1xf32> {
  %first = "tosa.const"() <{values = dense<2.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a = tosa.pow %x, %first : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  %second = "tosa.const"() <{values = dense<4.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %made = tosa.reciprocal %second : (tensor<1xf32>) -> tensor<1xf32>
  %b = tosa.pow %a, %made : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  %third = "tosa.const"() <{values = dense<3.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = tosa.pow %b, %third : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
  return %c : tensor<1xf32>
}
