// 'arith.divsi' op is undefined: the quotient overflows, at element [1], for (-128, -1)
func.func @main() {
  %a = arith.constant dense<[1, -128]> : vector<2xi8>
  %b = arith.constant dense<-1> : vector<2xi8>
  %r = arith.divsi %a, %b : vector<2xi8>
  return
}
// -----
// 'arith.remui' op is undefined: division by zero, for (1, 0)
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = arith.remui %c1, %c0 : index
  return
}
// -----
// 'arith.shrsi' op is undefined: there is a remainder, which 'exact' rules out, for (-3, 1)
func.func @main() {
  %c_3 = arith.constant -3 : index
  %c1 = arith.constant 1 : index
  %r = arith.shrsi %c_3, %c1 exact : index
  return
}
// -----
// 'arith.shrui' op is undefined: it shifts by the width of 64 bits or more, for (1, -1)
func.func @main() {
  %c_1 = arith.constant -1 : index
  %c1 = arith.constant 1 : index
  %r = arith.shrui %c1, %c_1 : index
  return
}
// -----
// 'arith.trunci' op is undefined: the unsigned result overflows, which 'nuw' rules out, for (-1)
func.func @main() {
  %a = arith.constant -1 : i16
  %r = arith.trunci %a overflow<nsw, nuw> : i16 to i8
  return
}
// -----
// 'arith.fptosi' op is undefined: the result's type cannot hold the number, for (128.0)
func.func @main() {
  %a = arith.constant 128.0 : f32
  %r = arith.fptosi %a : f32 to i8
  return
}
// -----
// 'math.sqrt' op is undefined: an operand or result is NaN, which 'nnan' rules out, at element [1]
func.func @main() {
  %a = arith.constant dense<[1.0, -1.0]> : tensor<2xf32>
  %r = math.sqrt %a fastmath<fast> : tensor<2xf32>
  return
}
// -----
// 'arith.addi' op is undefined: operand #1 is undefined
func.func @main() {
  %c1 = arith.constant 1 : index
  %p = ub.poison : index
  %r = arith.addi %c1, %p : index
  return
}
// -----
// [[1, undefined] : tensor<2xi8>]
func.func @main() -> (vector<2xi8>) {
  %p = ub.poison : vector<2xi8>
  %a = arith.constant dense<1> : vector<2xi8>
  %mask = arith.constant dense<[true, false]> : vector<2xi1>
  %r = arith.select %mask, %a, %p : vector<2xi1>, vector<2xi8>
  return %r : vector<2xi8>
}
// -----
// [-2050.0 : f16, -2048.0 : f16, -2050.0 : f16, -2048.0 : f16]
func.func @main() -> (f16, f16, f16, f16) {
  %a = arith.constant -2049.0 : f32
  %down = arith.truncf %a downward : f32 to f16
  %up = arith.truncf %a upward : f32 to f16
  %away = arith.truncf %a to_nearest_away : f32 to f16
  %even = arith.truncf %a to_nearest_even : f32 to f16
  return %down, %up, %away, %even : f16, f16, f16, f16
}
// -----
// [0.0 : f8E4M3FNUZ, -1 : i16]
func.func @main() -> (f8E4M3FNUZ, i16) {
  %zero = arith.constant 0.0 : f8E4M3FNUZ
  %same = arith.negf %zero : f8E4M3FNUZ
  %nan = arith.constant 0x7FFF : f16
  %flipped = arith.negf %nan : f16
  %bits = arith.bitcast %flipped : f16 to i16
  return %same, %bits : f8E4M3FNUZ, i16
}
// -----
// 'cf.assert' op is undefined: the assertion fails: 100% sure
func.func @main() {
  %no = arith.constant false
  cf.assert %no, "100% sure"
  return
}
// -----
// 'scf.for' op is undefined: the step is 0, but must be above zero
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %c1 step %c0 {
  }
  return
}
// -----
// [72 : i8]
func.func @main() -> (i8) {
  %from = arith.constant -128 : i8
  %to = arith.constant 127 : i8
  %by = arith.constant 100 : i8
  %last = scf.for %i = %from to %to step %by iter_args(%x = %from) -> (i8) : i8 {
    scf.yield %i : i8
  }
  return %last : i8
}
// -----
// [-55 : i8]
func.func @main() -> (i8) {
  %from = arith.constant 1 : i8
  %to = arith.constant -1 : i8
  %by = arith.constant 100 : i8
  %last = scf.for unsigned %i = %from to %to step %by iter_args(%x = %from) -> (i8) : i8 {
    scf.yield %i : i8
  }
  return %last : i8
}
// -----
// 'tensor.parallel_insert_slice' op is undefined: threads write both 0 : index and 1 : index, at element [0]
func.func @main() {
  %t = tensor.empty() : tensor<1xindex>
  %r = scf.forall (%i) in (2) shared_outs(%out = %t) -> (tensor<1xindex>) {
    %mine = tensor.from_elements %i : tensor<1xindex>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %mine into %out[0] [1] [1] : tensor<1xindex> into tensor<1xindex>
    }
  }
  return
}
// -----
// 'tensor.extract' op is undefined: the index [3] is out of bounds for the shape 3
func.func @main() {
  %c3 = arith.constant 3 : index
  %t = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %r = tensor.extract %t[%c3] : tensor<3xi8>
  return
}
// -----
// 'tensor.extract' op is undefined: element [1] was never written, or is poison
func.func @main() {
  %c1 = arith.constant 1 : index
  %t = tensor.empty() : tensor<3xi8>
  %r = tensor.extract %t[%c1] : tensor<3xi8>
  return
}
// -----
// 'tensor.empty' op is undefined: the sizes [-1] include a negative one
func.func @main() {
  %c_1 = arith.constant -1 : index
  %t = tensor.empty(%c_1) : tensor<?xi8>
  return
}
// -----
// 'tensor.extract_slice' op is undefined: the slice [1] [3] [-1] is out of bounds in dimension 0 of the shape 3
func.func @main() {
  %c_1 = arith.constant -1 : index
  %t = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %r = tensor.extract_slice %t[1] [3] [%c_1] : tensor<3xi8> to tensor<3xi8>
  return
}
// -----
// [[3, 2, 1] : tensor<3xi8>, [] : tensor<0xi8>]
func.func @main() -> (tensor<3xi8>, tensor<?xi8>) {
  %c_1 = arith.constant -1 : index
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %t = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %back = tensor.extract_slice %t[2] [3] [%c_1] : tensor<3xi8> to tensor<3xi8>
  %none = tensor.extract_slice %t[%c3] [%c0] [1] : tensor<3xi8> to tensor<?xi8>
  return %back, %none : tensor<3xi8>, tensor<?xi8>
}
// -----
// 'tensor.scatter' op is undefined: a coordinate occurs again, which 'unique' rules out, at element [2]
func.func @main() {
  %t = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %at = arith.constant dense<[[1], [0], [1]]> : tensor<3x1xindex>
  %r = tensor.scatter %t into %t[%at] scatter_dims([0]) unique
      : (tensor<3xi8>, tensor<3xi8>, tensor<3x1xindex>) -> tensor<3xi8>
  return
}
// -----
// 'tensor.gather' op is undefined: the index [3] is out of bounds for the shape 3, at element [1]
func.func @main() {
  %t = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %at = arith.constant dense<[[1], [3]]> : tensor<2x1xi32>
  %r = tensor.gather %t[%at] gather_dims([0]) : (tensor<3xi8>, tensor<2x1xi32>) -> tensor<2x1xi8>
  return
}
// -----
// [0 : index, 7 : index, 999 : index]
func.func @main() -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %c999 = arith.constant 999 : index
  %c1000 = arith.constant 1000 : index
  %empty = tensor.generate {
^bb0(%i: index):
    tensor.yield %c0 : index
  } : tensor<1000xindex>
  %early = tensor.insert %c7 into %empty[%c0] : tensor<1000xindex>
  %late = scf.for %i = %c0 to %c1000 step %c1 iter_args(%t = %early) -> (tensor<1000xindex>) {
    %next = tensor.insert %i into %t[%i] : tensor<1000xindex>
    scf.yield %next : tensor<1000xindex>
  }
  %untouched = tensor.extract %early[%c999] : tensor<1000xindex>
  %kept = tensor.extract %early[%c0] : tensor<1000xindex>
  %new = tensor.extract %late[%c999] : tensor<1000xindex>
  return %untouched, %kept, %new : index, index, index
}
// -----
// 'memref.load' op is undefined: element [1] was never written, or is poison
func.func @main() {
  %c1 = arith.constant 1 : index
  %m = memref.alloc() : memref<4xi8>
  %r = memref.load %m[%c1] : memref<4xi8>
  return
}
// -----
// 'memref.load' op is undefined: the index [-1] is out of bounds for the shape 4
func.func @main() {
  %c_1 = arith.constant -1 : index
  %m = memref.alloc() : memref<4xi8>
  %r = memref.load %m[%c_1] : memref<4xi8>
  return
}
// -----
// 'memref.dealloc' op is undefined: the buffer has been freed
func.func @main() {
  %m = memref.alloc() : memref<4xi8>
  memref.dealloc %m : memref<4xi8>
  memref.dealloc %m : memref<4xi8>
  return
}
// -----
// 'memref.copy' op is undefined: the buffer has been freed
func.func @main() {
  %m = memref.alloc() : memref<4xi8>
  %n = memref.realloc %m : memref<4xi8> to memref<4xi8>
  memref.copy %m, %n : memref<4xi8> to memref<4xi8>
  return
}
// -----
// 'memref.dealloc' op is undefined: the buffer is not on the heap
func.func @main() {
  %m = memref.alloca() : memref<4xi8>
  memref.dealloc %m : memref<4xi8>
  return
}
// -----
// 'func.func' op has an undefined result #0: the buffer's scope has ended
func.func @main() -> (memref<4xi8>) {
  %m = memref.alloca() : memref<4xi8>
  return %m : memref<4xi8>
}
// -----
// 'memref.store' op is undefined: the buffer is constant
memref.global constant @one : memref<index> = dense<1>
func.func @main() {
  %c2 = arith.constant 2 : index
  %m = memref.get_global @one : memref<index>
  memref.store %c2, %m[] : memref<index>
  return
}
// -----
// 'memref.get_global' op cannot be evaluated: @far is defined elsewhere
memref.global @far : memref<index>
func.func @main() {
  %m = memref.get_global @far : memref<index>
  return
}
// -----
// 'memref.load' op is undefined: the layout leads to position 4, in memory that holds 4 elements
func.func @main() {
  %c4 = arith.constant 4 : index
  %m = memref.alloc() : memref<4xi8>
  %v = memref.reinterpret_cast %m to offset: [0], sizes: [5], strides: [1]
      : memref<4xi8> to memref<5xi8>
  %r = memref.load %v[%c4] : memref<5xi8>
  return
}
// -----
// 'memref.view' op is undefined: 4 bytes do not hold 'memref<1xf32>' from byte 1 on
func.func @main() {
  %c1 = arith.constant 1 : index
  %m = memref.alloc() : memref<4xi8>
  %v = memref.view %m[%c1][] : memref<4xi8> to memref<1xf32>
  return
}
// -----
// 'memref.cast' op is undefined: result #0 is 'memref<2xi8, strided<[1], offset: 1>>', but must be 'memref<2xi8>'
func.func @main() {
  %c1 = arith.constant 1 : index
  %m = memref.alloc() : memref<4xi8>
  %v = memref.subview %m[%c1] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1], offset: ?>>
  %r = memref.cast %v : memref<2xi8, strided<[1], offset: ?>> to memref<2xi8>
  return
}
// -----
// 'memref.collapse_shape' op is undefined: the dimensions 0 and 1 are not contiguous in the shape [2x2] with the strides [3, 1] and the offset 0
func.func @main() {
  %c3 = arith.constant 3 : index
  %m = memref.alloc()[%c3] : memref<2x2xi8, strided<[?, 1]>>
  %r = memref.collapse_shape %m [[0, 1]] : memref<2x2xi8, strided<[?, 1]>> into memref<4xi8, strided<[1]>>
  return
}
// -----
// 'memref.distinct_objects' op is undefined: the buffers #0 and #1 share memory
func.func @main() {
  %m = memref.alloc() : memref<4xi8>
  %p, %q = memref.distinct_objects %m, %m : memref<4xi8>, memref<4xi8>
  return
}
// -----
// 'memref.alloc' op cannot be evaluated: a buffer is limited to 2147483639 bytes, but one has the shape [4294967296x4294967296] with the strides [4294967296, 1] and the offset 0
func.func @main() {
  %c4294967296 = arith.constant 4294967296 : index
  %m = memref.alloc(%c4294967296, %c4294967296) : memref<?x?xi8>
  return
}
// -----
// [5 : index, 3 : index]
func.func @main() -> (index, index) {
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %m = memref.alloc()[%c5, %c3] : memref<2xi8, affine_map<(i)[a, b] -> (i * b + a)>>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m
      : memref<2xi8, affine_map<(i)[a, b] -> (i * b + a)>> -> memref<i8>, index, index, index
  return %offset, %stride : index, index
}
// -----
// [[1, 2] : tensor<2xi16>, [undefined, undefined, 1, 2] : tensor<2x2xi16>]
func.func @main() -> (vector<2xi16>, memref<2xvector<2xi16>>) {
  %c1 = arith.constant 1 : index
  %m = memref.alloc() : memref<2xvector<2xi16>>
  %v = arith.constant dense<[1, 2]> : vector<2xi16>
  memref.store %v, %m[%c1] : memref<2xvector<2xi16>>
  %r = memref.load %m[%c1] : memref<2xvector<2xi16>>
  return %r, %m : vector<2xi16>, memref<2xvector<2xi16>>
}
// -----
// 'ub.poison' op cannot be evaluated: poison is held only as numbers of a known shape, not as 'memref<4xf32>'
func.func @main() {
  %m = ub.poison : memref<4xf32>
  return
}
// -----
// 'ub.poison' op cannot be evaluated: poison is held only as numbers of a known shape, not as 'tensor<?xf32>'
func.func @main() {
  %t = ub.poison : tensor<?xf32>
  return
}
// -----
// 'tensor.empty' op cannot be evaluated: a size is limited to 2147483639, but a tensor is 5000000000x0
func.func @main() {
  %n = arith.constant 5000000000 : index
  %e = tensor.empty(%n) : tensor<?x0xf32>
  %c = tensor.concat dim(0) %e, %e : (tensor<?x0xf32>, tensor<?x0xf32>) -> tensor<?x0xf32>
  return
}
// -----
// 'tensor.pad' op is undefined: a padded size overflows
func.func @main() {
  %t = arith.constant dense<1> : tensor<2xi8>
  %n = arith.constant 9223372036854775807 : index
  %zero = arith.constant 0 : i8
  %p = tensor.pad %t low[%n] high[%n] {
  ^bb0(%i: index):
    tensor.yield %zero : i8
  } : tensor<2xi8> to tensor<?xi8>
  return
}
// -----
// 'memref.store' op is undefined: the shape [5] with the strides [4611686018427387904] and the offset 0 leads to a position beyond 64 bits
func.func @main() {
  %m = memref.alloc() : memref<4xindex>
  %c4 = arith.constant 4 : index
  %v = memref.reinterpret_cast %m to offset: [0], sizes: [5], strides: [4611686018427387904]
      : memref<4xindex> to memref<5xindex, strided<[4611686018427387904]>>
  memref.store %c4, %v[%c4] : memref<5xindex, strided<[4611686018427387904]>>
  return
}
// -----
// [12 : i32]
func.func @main() -> i32 {
  %c0 = arith.constant 0 : i32
  %c3 = arith.constant 3 : i32
  %c10 = arith.constant 10 : i32
  cf.br ^header(%c0 : i32)
^body:
  %next = arith.addi %i, %c3 : i32
  cf.br ^header(%next : i32)
^exit:
  return %i : i32
^header(%i: i32):
  %more = arith.cmpi slt, %i, %c10 : i32
  cf.cond_br %more, ^body, ^exit
}
// -----
// 'tensor.splat' op cannot be evaluated: only integers and floats of 1 to 64 bits are evaluated, and not 'vector<2xi8>'
func.func @main() {
  %v = arith.constant dense<[1, 2]> : vector<2xi8>
  %t = tensor.splat %v : tensor<2xvector<2xi8>>
  return
}
// -----
// 'tensor.scatter' op cannot be evaluated: it does not convert i8 to f32
func.func @main() {
  %t = arith.constant dense<1> : tensor<1xi8>
  %at = arith.constant dense<0> : tensor<1x1xindex>
  %r = tensor.scatter %t into %t[%at] scatter_dims([0]) unique
      : (tensor<1xi8>, tensor<1xi8>, tensor<1x1xindex>) -> tensor<1xf32>
  return
}
