func.func @for(%a: i64, %b: i64, %c: i64) -> i64 {
  %r, %other = scf.for %n = %a to %b step %c iter_args(%x = %c, %y = %a) -> (i64, i64) : i64 {
    %scaled = arith.muli %x, %b : i64
    %next = arith.addi %scaled, %n : i64
    scf.yield %y, %next : i64, i64
  }
  return %r : i64
}
// -----
func.func @while(%a: i64, %b: i64, %c: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %r, %last = scf.while (%x = %a, %y = %b) : (i64, i64) -> (i64, i64) {
    %more = arith.cmpi ne, %y, %zero : i64
    scf.condition(%more) %x, %y : i64, i64
  } do {
^bb0(%x: i64, %y: i64):
    %rest = arith.remui %x, %y : i64
    scf.yield %y, %rest : i64, i64
  }
  return %r : i64
}
// -----
func.func @choices(%a: i64, %b: i64, %c: i64) -> i64 {
  %i = arith.index_cast %a : i64 to index
  %r = scf.index_switch %i -> i64
  case 0 {
    scf.yield %b : i64
  }
  case 3 {
    %less = arith.cmpi ult, %b, %c : i64
    %picked = scf.if %less -> (i64) {
      scf.yield %a : i64
    } else {
      scf.yield %c : i64
    }
    scf.yield %picked : i64
  }
  default {
    %product = arith.muli %b, %c : i64
    scf.yield %product : i64
  }
  return %r : i64
}
// -----
func.func @branches(%a: i64, %b: i64, %c: i64) -> i64 {
  %r = scf.execute_region -> i64 {
    cf.switch %a : i64, [default: ^loop(%a, %b : i64, i64), -1: ^done(%c : i64), 4: ^loop(%b, %c : i64, i64)]
^loop(%x: i64, %y: i64):
    %one = arith.constant 1 : i64
    %next = arith.addi %x, %one : i64
    %more = arith.cmpi slt, %next, %c : i64
    %sum = arith.addi %y, %x : i64
    cf.cond_br %more, ^loop(%next, %sum : i64, i64), ^done(%sum : i64)
^done(%result: i64):
    scf.yield %result : i64
  }
  return %r : i64
}
// -----
func.func @parallel(%a: i64, %b: i64, %c: i64) -> i64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %i = arith.index_cast %a : i64 to index
  %j = arith.index_cast %b : i64 to index
  %k = arith.index_cast %c : i64 to index
  %r = scf.parallel (%x, %y) = (%i, %c0) to (%j, %k) step (%c2, %c1) init (%a) -> i64 {
    %product = arith.muli %x, %y : index
    %term = arith.index_cast %product : index to i64
    scf.reduce(%term : i64) {
    ^bb0(%left: i64, %right: i64):
      %sum = arith.addi %left, %right : i64
      scf.reduce.return %sum : i64
    }
  }
  return %r : i64
}
// -----
func.func @forall(%a: i64, %b: i64, %c: i64) -> i64 {
  %c10 = arith.constant 10 : index
  %i = arith.index_cast %a : i64 to index
  %j = arith.index_cast %b : i64 to index
  %k = arith.index_cast %c : i64 to index
  %t = tensor.generate {
^bb0(%y: index, %x: index):
    %row = arith.muli %y, %c10 : index
    %sum = arith.addi %row, %x : index
    %e = arith.index_cast %sum : index to i64
    tensor.yield %e : i64
  } : tensor<4x6xi64>
  %all = scf.forall (%y) = (1) to (%k) step (2) shared_outs(%out = %t) -> (tensor<4x6xi64>) {
    %e = arith.index_cast %y : index to i64
    %mine = tensor.splat %e : tensor<3xi64>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %mine into %out[%y, 1] [1, 3] [1, 2] : tensor<3xi64> into tensor<4x6xi64>
    }
  }
  %r = tensor.extract %all[%i, %j] : tensor<4x6xi64>
  return %r : i64
}
// -----
func.func @slices(%a: i64, %b: i64, %c: i64) -> i64 {
  %c3 = arith.constant 3 : index
  %c10 = arith.constant 10 : index
  %i = arith.index_cast %a : i64 to index
  %j = arith.index_cast %b : i64 to index
  %k = arith.index_cast %c : i64 to index
  %t = tensor.generate {
^bb0(%y: index, %x: index):
    %row = arith.muli %y, %c10 : index
    %sum = arith.addi %row, %x : index
    %e = arith.index_cast %sum : index to i64
    tensor.yield %e : i64
  } : tensor<4x6xi64>
  %part = tensor.extract_slice %t[1, %k] [2, 2] [2, 1] : tensor<4x6xi64> to tensor<2x2xi64>
  %u = tensor.insert_slice %part into %t[0, 1] [2, 2] [1, 3] : tensor<2x2xi64> into tensor<4x6xi64>
  %v = tensor.insert %a into %u[%c3, %k] : tensor<4x6xi64>
  %r = tensor.extract %v[%i, %j] : tensor<4x6xi64>
  return %r : i64
}
// -----
func.func @padded(%a: i64, %b: i64, %c: i64) -> i64 {
  %c10 = arith.constant 10 : index
  %i = arith.index_cast %a : i64 to index
  %j = arith.index_cast %b : i64 to index
  %k = arith.index_cast %c : i64 to index
  %t = tensor.generate {
^bb0(%y: index, %x: index):
    %row = arith.muli %y, %c10 : index
    %sum = arith.addi %row, %x : index
    %e = arith.index_cast %sum : index to i64
    tensor.yield %e : i64
  } : tensor<4x6xi64>
  %padded = tensor.pad %t low[1, %k] high[0, 1] {
^bb0(%y: index, %x: index):
    %e = arith.index_cast %x : index to i64
    tensor.yield %e : i64
  } : tensor<4x6xi64> to tensor<5x?xi64>
  %r = tensor.extract %padded[%i, %j] : tensor<5x?xi64>
  return %r : i64
}
// -----
func.func @reshaped(%a: i64, %b: i64, %c: i64) -> i64 {
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %c10 = arith.constant 10 : index
  %i = arith.index_cast %a : i64 to index
  %j = arith.index_cast %b : i64 to index
  %t = tensor.generate {
^bb0(%y: index, %x: index):
    %row = arith.muli %y, %c10 : index
    %sum = arith.addi %row, %x : index
    %e = arith.index_cast %sum : index to i64
    tensor.yield %e : i64
  } : tensor<4x6xi64>
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<4x6xi64> into tensor<24xi64>
  %tall = tensor.expand_shape %flat [[0, 1]] output_shape [6, 4] : tensor<24xi64> into tensor<6x4xi64>
  %sizes = tensor.from_elements %c6, %c4 : tensor<2xindex>
  %same = tensor.reshape %t(%sizes) : (tensor<4x6xi64>, tensor<2xindex>) -> tensor<6x4xi64>
  %both = tensor.concat dim(1) %tall, %same : (tensor<6x4xi64>, tensor<6x4xi64>) -> tensor<6x8xi64>
  %r = tensor.extract %both[%i, %j] : tensor<6x8xi64>
  return %r : i64
}
// -----
memref.global @viewed : memref<3x4xi64> = dense<[[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]]>
func.func @views(%a: i64, %b: i64, %c: i64) -> i64 {
  %i = arith.index_cast %a : i64 to index
  %k = arith.index_cast %c : i64 to index
  %m = memref.get_global @viewed : memref<3x4xi64>
  %turned = memref.transpose %m (y, x) -> (x, y) : memref<3x4xi64> to memref<4x3xi64, strided<[1, 4]>>
  %part = memref.subview %turned[%k, 0] [2, 2] [1, 2]
      : memref<4x3xi64, strided<[1, 4]>> to memref<2x2xi64, strided<[1, 8], offset: ?>>
  %copy = memref.alloca() : memref<2x2xi64>
  memref.copy %part, %copy : memref<2x2xi64, strided<[1, 8], offset: ?>> to memref<2x2xi64>
  %flat = memref.collapse_shape %copy [[0, 1]] : memref<2x2xi64> into memref<4xi64>
  %r = memref.load %flat[%i] : memref<4xi64>
  return %r : i64
}
// -----
memref.global @laid_out : memref<3x4xi64> = dense<[[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]]>
func.func @reinterpreted(%a: i64, %b: i64, %c: i64) -> i64 {
  %c1 = arith.constant 1 : index
  %i = arith.index_cast %a : i64 to index
  %j = arith.index_cast %b : i64 to index
  %k = arith.index_cast %c : i64 to index
  %m = memref.get_global @laid_out : memref<3x4xi64>
  %row = memref.subview %m[1, 0] [1, 4] [1, 1] : memref<3x4xi64> to memref<4xi64, strided<[1], offset: 4>>
  %v = memref.reinterpret_cast %row to offset: [%j], sizes: [6], strides: [%k]
      : memref<4xi64, strided<[1], offset: 4>> to memref<6xi64, strided<[?], offset: ?>>
  %split = memref.expand_shape %v [[0, 1]] output_shape [3, 2]
      : memref<6xi64, strided<[?], offset: ?>> into memref<3x2xi64, strided<[?, ?], offset: ?>>
  %r = memref.load %split[%i, %c1] : memref<3x2xi64, strided<[?, ?], offset: ?>>
  return %r : i64
}
// -----
func.func @bytes(%a: i64, %b: i64, %c: i64) -> i64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %k = arith.index_cast %c : i64 to index
  %bytes = memref.alloc() : memref<16xi8>
  %words = memref.view %bytes[%c0][] : memref<16xi8> to memref<2xi64>
  memref.store %a, %words[%c0] : memref<2xi64>
  memref.store %b, %words[%c1] : memref<2xi64>
  %halves = memref.view %bytes[%c4][] : memref<16xi8> to memref<6xi16>
  %e = memref.load %halves[%k] : memref<6xi16>
  memref.dealloc %bytes : memref<16xi8>
  %r = arith.extui %e : i16 to i64
  return %r : i64
}
// -----
func.func @atomics(%a: i64, %b: i64, %c: i64) -> i64 {
  %c0 = arith.constant 0 : index
  %small = memref.alloc() : memref<1xi64>
  memref.store %a, %small[%c0] : memref<1xi64>
  %m = memref.realloc %small : memref<1xi64> to memref<2xi64>
  %maxu = memref.atomic_rmw maxu %b, %m[%c0] : (i64, memref<2xi64>) -> i64
  %addi = memref.atomic_rmw addi %c, %m[%c0] : (i64, memref<2xi64>) -> i64
  %mins = memref.atomic_rmw mins %b, %m[%c0] : (i64, memref<2xi64>) -> i64
  %xori = memref.atomic_rmw xori %a, %m[%c0] : (i64, memref<2xi64>) -> i64
  %maxs = memref.atomic_rmw maxs %b, %m[%c0] : (i64, memref<2xi64>) -> i64
  %ori = memref.atomic_rmw ori %c, %m[%c0] : (i64, memref<2xi64>) -> i64
  %minu = memref.atomic_rmw minu %b, %m[%c0] : (i64, memref<2xi64>) -> i64
  %andi = memref.atomic_rmw andi %a, %m[%c0] : (i64, memref<2xi64>) -> i64
  %seen = memref.generic_atomic_rmw %m[%c0] : memref<2xi64> {
^bb0(%old: i64):
    %new = arith.muli %old, %ori : i64
    memref.atomic_yield %new : i64
  }
  %r = memref.atomic_rmw assign %a, %m[%c0] : (i64, memref<2xi64>) -> i64
  memref.dealloc %m : memref<2xi64>
  return %r : i64
}
