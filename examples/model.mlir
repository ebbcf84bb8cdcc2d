// A small classifier for 8x8 grey images: a convolution, ReLU, pooling and a dense layer.
// The inner sizes are left open for --tosa-infer-shapes to fill in.
func.func @classify(%image: tensor<1x8x8x1xf32>) -> tensor<1xi32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>

  // One kernel finds vertical edges, and the other horizontal ones.
  %kernels = "tosa.const"() <{values = dense<[
      [[[-1.0], [0.0], [1.0]], [[-2.0], [0.0], [2.0]], [[-1.0], [0.0], [1.0]]],
      [[[-1.0], [-2.0], [-1.0]], [[0.0], [0.0], [0.0]], [[1.0], [2.0], [1.0]]]]>
      : tensor<2x3x3x1xf32>}> : () -> tensor<2x3x3x1xf32>
  %edges = tosa.conv2d %image, %kernels, %zero, %zero, %zero
      {pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>,
       acc_type = f32}
      : (tensor<1x8x8x1xf32>, tensor<2x3x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>)
      -> tensor<*xf32>
  %active = tosa.clamp %edges {min_val = 0.0 : f32, max_val = 6.0 : f32}
      : (tensor<*xf32>) -> tensor<*xf32>
  %pooled = tosa.avg_pool2d %active, %zero, %zero
      {kernel = array<i64: 8, 8>, stride = array<i64: 8, 8>, pad = array<i64: 0, 0, 0, 0>,
       acc_type = f32}
      : (tensor<*xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>

  // The three classes are vertical, horizontal and diagonal.
  %row = tosa.const_shape {values = dense<[1, 1, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %features = tosa.reshape %pooled, %row : (tensor<*xf32>, !tosa.shape<3>) -> tensor<*xf32>
  %weights = "tosa.const"() <{values = dense<[[[1.0, -1.0, 0.25], [-1.0, 1.0, 0.25]]]>
      : tensor<1x2x3xf32>}> : () -> tensor<1x2x3xf32>
  %scores = tosa.matmul %features, %weights, %zero, %zero
      : (tensor<*xf32>, tensor<1x2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  %flat = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %logits = tosa.reshape %scores, %flat : (tensor<*xf32>, !tosa.shape<2>) -> tensor<*xf32>
  %class = tosa.argmax %logits {axis = 1 : i32} : (tensor<*xf32>) -> tensor<1xi32>
  return %class : tensor<1xi32>
}
