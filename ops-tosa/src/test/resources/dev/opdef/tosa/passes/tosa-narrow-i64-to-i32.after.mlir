module {
  func.func @moves(%arg0: tensor<2x3xi64>) -> (tensor<12xi64>, tensor<12xf16>) {
    %0 = tosa.cast %arg0 : (tensor<2x3xi64>) -> tensor<2x3xi32>
    %1 = "tosa.const"() <{values = dense<[[1, 2, 3], [4, 5, -6]]> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
    %2 = tosa.concat %0, %1 {axis = 0 : i32} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<4x3xi32>
    %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<4x3xi32>) -> tensor<3x4xi32>
    %4 = tosa.const_shape  {values = dense<12> : tensor<1xindex>} : () -> !tosa.shape<1>
    %5 = tosa.reshape %3, %4 : (tensor<3x4xi32>, !tosa.shape<1>) -> tensor<12xi32>
    %6 = tosa.clamp %5 {max_val = 7 : i32, min_val = 0 : i32} : (tensor<12xi32>) -> tensor<12xi32>
    %7 = tosa.cast %6 : (tensor<12xi32>) -> tensor<12xi64>
    %8 = tosa.cast %5 : (tensor<12xi32>) -> tensor<12xf16>
    return %7, %8 : tensor<12xi64>, tensor<12xf16>
  }
  func.func @position(%arg0: tensor<2x3xi8>) -> tensor<2xi64> {
    %0 = tosa.argmax %arg0 {axis = 1 : i32} : (tensor<2x3xi8>) -> tensor<2xi32>
    %1 = tosa.cast %0 : (tensor<2xi32>) -> tensor<2xi64>
    return %1 : tensor<2xi64>
  }
  func.func @folded(%arg0: tensor<2xi64>) -> (tensor<2xi1>, tensor<2xi64>) {
    %0 = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
    return %1, %arg0 : tensor<2xi1>, tensor<2xi64>
  }
}
