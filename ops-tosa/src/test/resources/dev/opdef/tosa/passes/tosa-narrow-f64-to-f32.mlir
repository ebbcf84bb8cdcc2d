func.func @f(%x: tensor<3xf64>) -> tensor<3xf64> {
  %c = "tosa.const"() <{values = dense<[0.1, 2.0, 1.0e300]> : tensor<3xf64>}> : () -> tensor<3xf64>
  %s = tosa.add %x, %c : (tensor<3xf64>, tensor<3xf64>) -> tensor<3xf64>
  %k = tosa.clamp %s {min_val = -0.1 : f64, max_val = 1.0e300 : f64} : (tensor<3xf64>) -> tensor<3xf64>
  return %k : tensor<3xf64>
}
