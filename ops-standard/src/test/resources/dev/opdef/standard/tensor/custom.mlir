module {
  func.func @f0(%arg0: tensor<4xui32>) {
    %0 = tensor.bitcast %arg0 : tensor<4xui32> to tensor<?xf32>
    %cast = tensor.cast %0 : tensor<?xf32> to tensor<*xf32>
    %rank = tensor.rank %cast : tensor<*xf32>
    %dim = tensor.dim {demo.tag} %cast, %rank : tensor<*xf32>
    return
  }
  func.func @f1(%arg0: tensor<2x?x4xf32>, %arg1: index, %arg2: index) {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1], [2]] : tensor<2x?x4xf32> into tensor<?x4xf32>
    %expanded = tensor.expand_shape %collapsed [[0, 1], [2, 3]] output_shape [%arg1, %arg2, 2, 2] : tensor<?x4xf32> into tensor<?x?x2x2xf32>
    return
  }
  func.func @f2(%arg0: tensor<1x1xf32>, %arg1: tensor<?xf32>) {
    %collapsed = tensor.collapse_shape %arg0 [] : tensor<1x1xf32> into tensor<f32>
    %expanded = tensor.expand_shape %collapsed [] output_shape [1] : tensor<f32> into tensor<1xf32, "enc">
    %collapsed_0 = tensor.collapse_shape %arg1 [] : tensor<?xf32> into tensor<f32>
    return
  }
  func.func @f3(%arg0: tensor<2x3xf32>, %arg1: tensor<?x?xf32>) {
    %concat = tensor.concat dim(1) %arg0, %arg1 : (tensor<2x3xf32>, tensor<?x?xf32>) -> tensor<?x9xf32>
    return
  }
  func.func @f4(%arg0: index, %arg1: index, %arg2: index, %arg3: f32) {
    %0 = tensor.empty(%arg0) : tensor<?x2xf32>
    %inserted = tensor.insert %arg3 into %0[%arg1, %arg2] : tensor<?x2xf32>
    %extracted = tensor.extract %inserted[%arg1, %arg2] : tensor<?x2xf32>
    %splat = tensor.splat %extracted[%arg0] : tensor<?xf32>
    %splat_0 = tensor.splat %extracted : tensor<f32>
    %from_elements = tensor.from_elements %arg3, %extracted : tensor<1x2xf32>
    %from_elements_1 = tensor.from_elements  : tensor<0xf32>
    return
  }
  func.func @f5(%arg0: tensor<2x8x?xf32>, %arg1: index, %arg2: index, %arg3: index) {
    %extracted_slice = tensor.extract_slice %arg0[%arg1, 1, 0] [1, 4, %arg2] [1, 2, %arg3] : tensor<2x8x?xf32> to tensor<4x?xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0, 7, 0] [1, 4, %arg2] [1, -2, 1] : tensor<4x?xf32> into tensor<2x8x?xf32>
    return
  }
  func.func @f6(%arg0: tensor<4x5x6xf32>, %arg1: tensor<3x2xi32>) {
    %gather = tensor.gather %arg0[%arg1] gather_dims([0, 2]) : (tensor<4x5x6xf32>, tensor<3x2xi32>) -> tensor<3x1x5x1xf32>
    %gather_0 = tensor.gather %arg0[%arg1] gather_dims([0, 2]) unique : (tensor<4x5x6xf32>, tensor<3x2xi32>) -> tensor<3x5xf32>
    %scatter = tensor.scatter %gather_0 into %arg0[%arg1] scatter_dims([0, 2]) unique : (tensor<3x5xf32>, tensor<4x5x6xf32>, tensor<3x2xi32>) -> tensor<4x5x6xf32>
    return
  }
  func.func @f7(%arg0: index, %arg1: index, %arg2: f32) {
    %generated = tensor.generate %arg0 {
    ^bb0(%arg3: index):
      tensor.yield %arg2 : f32
    } : tensor<?xf32>
    %padded = tensor.pad %generated nofold low[%arg1] high[2] {
    ^bb0(%arg3: index):
      tensor.yield %arg2 : f32
    } {demo.tag} : tensor<?xf32> to tensor<8xf32>
    %padded_0 = tensor.pad %padded low[1] high[-2] {
    ^bb0(%arg3: index):
      tensor.yield %arg2 : f32
    } : tensor<8xf32> to tensor<7xf32>
    return
  }
  func.func @f8(%arg0: tensor<6xf32>, %arg1: tensor<2xi32>) {
    %reshape = tensor.reshape %arg0(%arg1) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
    return
  }
  func.func @f9(%arg0: tensor<4x2xf32>, %arg1: tensor<2xf32>) {
    %0 = scf.forall (%arg2) in (4) shared_outs(%arg3 = %arg0) -> (tensor<4x2xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg1 into %arg3[%arg2, 0] [1, 2] [1, 1] : tensor<2xf32> into tensor<4x2xf32>
      }
    }
    return
  }
}
