module {
  func.func @f(%arg0: tensor<3xf32>) -> tensor<3xf32> {
    %0 = "tosa.const"() <{values = dense<[1.000000e-01, 2.000000e+00, 0x7F800000]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %1 = tosa.add %arg0, %0 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
    %2 = tosa.clamp %1 {max_val = 0x7F800000 : f32, min_val = -1.000000e-01 : f32} : (tensor<3xf32>) -> tensor<3xf32>
    return %2 : tensor<3xf32>
  }
}
