func.func @moves(%x: tensor<2x3xi64>) -> (tensor<12xi64>, tensor<12xf16>) {
  %c = "tosa.const"() <{values = dense<[[1, 2, 3], [4, 5, -6]]> : tensor<2x3xi64>}> : () -> tensor<2x3xi64>
  %j = tosa.concat %x, %c {axis = 0 : i32} : (tensor<2x3xi64>, tensor<2x3xi64>) -> tensor<4x3xi64>
  %t = tosa.transpose %j {perms = array<i32: 1, 0>} : (tensor<4x3xi64>) -> tensor<3x4xi64>
  %flat = tosa.const_shape {values = dense<[12]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.reshape %t, %flat : (tensor<3x4xi64>, !tosa.shape<1>) -> tensor<12xi64>
  %k = tosa.clamp %r {min_val = 0 : i64, max_val = 7 : i64} : (tensor<12xi64>) -> tensor<12xi64>
  %f = tosa.cast %r : (tensor<12xi64>) -> tensor<12xf16>
  return %k, %f : tensor<12xi64>, tensor<12xf16>
}

func.func @position(%x: tensor<2x3xi8>) -> tensor<2xi64> {
  %p = tosa.argmax %x {axis = 1 : i32} : (tensor<2x3xi8>) -> tensor<2xi64>
  return %p : tensor<2xi64>
}

func.func @folded(%x: tensor<2xi64>) -> (tensor<2xi1>, tensor<2xi64>) {
  %c = "tosa.const"() <{values = dense<3> : tensor<2xi64>}> : () -> tensor<2xi64>
  %e = tosa.equal %c, %c : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi1>
  %same = tosa.cast %x : (tensor<2xi64>) -> tensor<2xi64>
  return %e, %same : tensor<2xi1>, tensor<2xi64>
}
