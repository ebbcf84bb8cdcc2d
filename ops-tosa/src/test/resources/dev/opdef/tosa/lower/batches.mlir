// A dense layer, whose batch goes into the rows of a product.
func.func @f(%x: tensor<1x2x2x3xf32>) -> tensor<1x2xf32> {
  %row = tosa.const_shape {values = dense<[1, 1, 12]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %r = tosa.reshape %x, %row : (tensor<1x2x2x3xf32>, !tosa.shape<3>) -> tensor<1x1x12xf32>
  %w = "tosa.const"() <{values = dense<0.5> : tensor<1x12x2xf32>}> : () -> tensor<1x12x2xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.matmul %r, %w, %zero, %zero : (tensor<1x1x12xf32>, tensor<1x12x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x2xf32>
  %flat = tosa.const_shape {values = dense<[1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %y = tosa.reshape %p, %flat : (tensor<1x1x2xf32>, !tosa.shape<2>) -> tensor<1x2xf32>
  return %y : tensor<1x2xf32>
}

// -----
// Attention, whose batch hides among the heads and comes out again.
func.func @f(%x: tensor<1x3x4xf32>) -> tensor<1x2x3x3xf32> {
  %split = tosa.const_shape {values = dense<[1, 3, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s = tosa.reshape %x, %split : (tensor<1x3x4xf32>, !tosa.shape<4>) -> tensor<1x3x2x2xf32>
  %t = tosa.transpose %s {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x3x2x2xf32>) -> tensor<1x2x3x2xf32>
  %heads = tosa.const_shape {values = dense<[2, 3, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %q = tosa.reshape %t, %heads : (tensor<1x2x3x2xf32>, !tosa.shape<3>) -> tensor<2x3x2xf32>
  %k = tosa.transpose %q {perms = array<i32: 0, 2, 1>} : (tensor<2x3x2xf32>) -> tensor<2x2x3xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.matmul %q, %k, %zero, %zero : (tensor<2x3x2xf32>, tensor<2x2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x3xf32>
  %out = tosa.const_shape {values = dense<[1, 2, 3, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %y = tosa.reshape %p, %out : (tensor<2x3x3xf32>, !tosa.shape<4>) -> tensor<1x2x3x3xf32>
  return %y : tensor<1x2x3x3xf32>
}

// -----
// Stacking along a new first dimension, and a slice of the whole batch.
func.func @f(%x: tensor<1x4xf32>) -> tensor<1x2x2xf32> {
  %deep = tosa.const_shape {values = dense<[1, 1, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %r = tosa.reshape %x, %deep : (tensor<1x4xf32>, !tosa.shape<3>) -> tensor<1x1x4xf32>
  %a = tosa.abs %r : (tensor<1x1x4xf32>) -> tensor<1x1x4xf32>
  %j = tosa.concat %r, %a {axis = 0 : i32} : (tensor<1x1x4xf32>, tensor<1x1x4xf32>) -> tensor<2x1x4xf32>
  %t = tosa.transpose %j {perms = array<i32: 1, 0, 2>} : (tensor<2x1x4xf32>) -> tensor<1x2x4xf32>
  %start = tosa.const_shape {values = dense<[0, 0, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %size = tosa.const_shape {values = dense<[1, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %y = tosa.slice %t, %start, %size : (tensor<1x2x4xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x2x2xf32>
  return %y : tensor<1x2x2xf32>
}

// -----
// An open batch, which only needs filling in.
func.func @f(%x: tensor<?x2x2xf32>) -> tensor<?x4xf32> {
  %flat = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %y = tosa.reshape %x, %flat : (tensor<?x2x2xf32>, !tosa.shape<2>) -> tensor<?x4xf32>
  return %y : tensor<?x4xf32>
}

// -----
// Control flow.
func.func @f(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %c = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>
  %y = tosa.cond_if %c (%v = %x) : tensor<i1> (tensor<1x2xf32>) -> tensor<1x2xf32> {
  ^bb0(%v: tensor<1x2xf32>):
    %a = tosa.abs %v : (tensor<1x2xf32>) -> tensor<1x2xf32>
    tosa.yield %a : tensor<1x2xf32>
  } else {
  ^bb0(%v: tensor<1x2xf32>):
    tosa.yield %v : tensor<1x2xf32>
  }
  return %y : tensor<1x2xf32>
}
