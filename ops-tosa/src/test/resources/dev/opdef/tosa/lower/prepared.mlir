// Casts from and to unsigned integers.
!u = !quant.uniform<u8:f32, 0.5:128>
func.func @f(%x: tensor<16x!u>, %y: tensor<16xi8>) -> (tensor<16xf32>, tensor<16x!u>, tensor<16xi16>) {
  %f = tosa.cast %x : (tensor<16x!u>) -> tensor<16xf32>
  %c = "tosa.const"() <{values = dense<100.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %twice = tosa.add %f, %f : (tensor<16xf32>, tensor<16xf32>) -> tensor<16xf32>
  %wide = tosa.sub %twice, %c : (tensor<16xf32>, tensor<1xf32>) -> tensor<16xf32>
  %back = tosa.cast %wide : (tensor<16xf32>) -> tensor<16x!u>
  %flagged = tosa.cast %y {input_unsigned = true} : (tensor<16xi8>) -> tensor<16xi16>
  return %f, %back, %flagged : tensor<16xf32>, tensor<16x!u>, tensor<16xi16>
}

// -----
// Ops that compare unsigned integers, or subtract their zero points.
func.func @f(%x: tensor<1x4x4x1xui8>) -> (tensor<1x2x2x1xui8>, tensor<1x4x4x1xi32>, tensor<1x4x1xi32>, tensor<1x2x2x1xui8>) {
  %k = tosa.clamp %x {min_val = 20 : ui8, max_val = 200 : ui8} : (tensor<1x4x4x1xui8>) -> tensor<1x4x4x1xui8>
  %p = tosa.max_pool2d %k {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>}
      : (tensor<1x4x4x1xui8>) -> tensor<1x2x2x1xui8>
  %w = "tosa.const"() <{values = dense<250> : tensor<1x1x1x1xui8>}> : () -> tensor<1x1x1x1xui8>
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %z = "tosa.const"() <{values = dense<130> : tensor<1xui8>}> : () -> tensor<1xui8>
  %c = tosa.conv2d %x, %w, %b, %z, %z {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = i32}
      : (tensor<1x4x4x1xui8>, tensor<1x1x1x1xui8>, tensor<1xi32>, tensor<1xui8>, tensor<1xui8>) -> tensor<1x4x4x1xi32>
  %at = tosa.argmax %x {axis = 2 : i32} : (tensor<1x4x4x1xui8>) -> tensor<1x4x1xi32>
  %mean = tosa.avg_pool2d %x, %z, %z {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, acc_type = i32}
      : (tensor<1x4x4x1xui8>, tensor<1xui8>, tensor<1xui8>) -> tensor<1x2x2x1xui8>
  return %p, %c, %at, %mean : tensor<1x2x2x1xui8>, tensor<1x4x4x1xi32>, tensor<1x4x1xi32>, tensor<1x2x2x1xui8>
}

// -----
// A call, shape arithmetic, open sizes and a position of i64.
func.func @f(%x: tensor<2x3xf32>) -> tensor<*xi64> {
  %y = call @position(%x) : (tensor<2x3xf32>) -> tensor<*xi64>
  return %y : tensor<*xi64>
}
func.func private @position(%x: tensor<2x3xf32>) -> tensor<*xi64> {
  %rows = tosa.dim %x {axis = 1 : i32} : (tensor<2x3xf32>) -> !tosa.shape<1>
  %rest = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %both = tosa.concat_shape %rows, %rest : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
  %r = tosa.reshape %x, %both : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  %y = tosa.argmax %r {axis = 1 : i32} : (tensor<?x?xf32>) -> tensor<*xi64>
  return %y : tensor<*xi64>
}

// -----
// Integers that are too narrow, as TensorFlow's importer writes them for 16-bit models.
func.func @f(%x: tensor<1x2x2x1xi16>) -> (tensor<1x2x2x2xi32>, tensor<1x2x2x1xi16>, tensor<1x2x2x1xi1>) {
  %w = "tosa.const"() <{values = dense<[[[[-128]]], [[[77]]]]> : tensor<2x1x1x1xi8>}> : () -> tensor<2x1x1x1xi8>
  %b = "tosa.const"() <{values = dense<[-3, 100]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %xz = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %wz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %y = tosa.conv2d %x, %w, %b, %xz, %wz {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
      : (tensor<1x2x2x1xi16>, tensor<2x1x1x1xi8>, tensor<2xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x2x2x2xi32>
  %a = tosa.abs %x : (tensor<1x2x2x1xi16>) -> tensor<1x2x2x1xi16>
  %g = tosa.greater %a, %x : (tensor<1x2x2x1xi16>, tensor<1x2x2x1xi16>) -> tensor<1x2x2x1xi1>
  return %y, %a, %g : tensor<1x2x2x2xi32>, tensor<1x2x2x1xi16>, tensor<1x2x2x1xi1>
}
