module {
  func.func @transposed() -> tensor<3x2xi8> {
    %0 = "tosa.const"() <{values = dense<[[1, 4], [2, 5], [3, 6]]> : tensor<3x2xi8>}> : () -> tensor<3x2xi8>
    return %0 : tensor<3x2xi8>
  }
  func.func @reciprocal() -> tensor<2xf32> {
    %0 = "tosa.const"() <{values = dense<[2.500000e-01, -2.000000e+00]> : tensor<2xf32>}> : () -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  func.func @shared() -> (tensor<1x1024xi32>, tensor<1024x1024xi32>) {
    %0 = "tosa.const"() <{values = dense<3> : tensor<1024x1024xi32>}> : () -> tensor<1024x1024xi32>
    %1 = "tosa.const"() <{values = dense<3072> : tensor<1x1024xi32>}> : () -> tensor<1x1024xi32>
    return %1, %0 : tensor<1x1024xi32>, tensor<1024x1024xi32>
  }
  func.func @order(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %0 = "tosa.const"() <{values = dense<2.500000e-01> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<3.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = "tosa.const"() <{values = dense<2.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %3 = tosa.pow %arg0, %2 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    %4 = tosa.pow %3, %0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    %5 = tosa.pow %4, %1 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    return %5 : tensor<1xf32>
  }
}
