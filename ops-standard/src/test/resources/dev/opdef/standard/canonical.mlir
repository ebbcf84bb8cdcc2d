// Floats: -0.0 + 0.0 is 0.0, NaN * 0.0 is NaN, and inf - inf is no zero.
func.func @f(%x: f32) -> (f32, f32, f32, i1) {
  %zero = arith.constant 0.0 : f32
  %a = arith.addf %x, %zero : f32
  %b = arith.mulf %x, %zero : f32
  %c = arith.subf %x, %x : f32
  %d = arith.cmpf oeq, %x, %x : f32
  return %a, %b, %c, %d : f32, f32, f32, i1
}
// -----
// What is undefined does not fold.
func.func @f() -> (i8, i8, i8) {
  %min = arith.constant -128 : i8
  %minus = arith.constant -1 : i8
  %zero = arith.constant 0 : i8
  %a = arith.divsi %min, %minus : i8
  %b = arith.remui %min, %zero : i8
  %c = arith.addi %min, %minus overflow<nsw> : i8
  return %a, %b, %c : i8, i8, i8
}
// -----
// The type between loses bits, or range.
func.func @f(%i: index, %x: f8E8M0FNU) -> (index, f8E8M0FNU) {
  %narrow = arith.index_cast %i : index to i8
  %j = arith.index_cast %narrow : i8 to index
  %half = arith.extf %x : f8E8M0FNU to f16
  %y = arith.truncf %half : f16 to f8E8M0FNU
  return %j, %y : index, f8E8M0FNU
}
// -----
// 100 + 100 wraps, which the promise of either sum would rule out.
func.func @f(%x: vector<2xi8>) -> vector<2xi8> {
  %c = arith.constant dense<100> : vector<2xi8>
  %a = arith.addi %c, %x overflow<nsw> : vector<2xi8>
  %b = arith.addi %a, %c overflow<nsw> : vector<2xi8>
  return %b : vector<2xi8>
}
// becomes
func.func @f(%x: vector<2xi8>) -> vector<2xi8> {
  %c = arith.constant dense<-56> : vector<2xi8>
  %b = arith.addi %x, %c : vector<2xi8>
  return %b : vector<2xi8>
}
// -----
// Whole tensors fold, through ops of several dialects.
func.func @f() -> tensor<2xf32> {
  %t = arith.constant dense<[1.0, 4.0, 9.0]> : tensor<3xf32>
  %roots = math.sqrt %t : tensor<3xf32>
  %last = tensor.extract_slice %roots[1] [2] [1] : tensor<3xf32> to tensor<2xf32>
  return %last : tensor<2xf32>
}
// becomes
func.func @f() -> tensor<2xf32> {
  %t = arith.constant dense<[2.0, 3.0]> : tensor<2xf32>
  return %t : tensor<2xf32>
}
// -----
// Equal types do not make equal sizes, and a cast between may claim one.
func.func @f(%x: tensor<?xf32>, %n: index, %m: tensor<?x?xf32>) -> (tensor<?xf32>, tensor<?xf32>, tensor<?x?xf32>) {
  %part = tensor.extract_slice %x[0] [%n] [1] : tensor<?xf32> to tensor<?xf32>
  %three = tensor.cast %x : tensor<?xf32> to tensor<3xf32>
  %any = tensor.cast %three : tensor<3xf32> to tensor<?xf32>
  %flat = tensor.collapse_shape %m [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %square = tensor.expand_shape %flat [[0, 1]] output_shape [%n, %n] : tensor<?xf32> into tensor<?x?xf32>
  return %part, %any, %square : tensor<?xf32>, tensor<?xf32>, tensor<?x?xf32>
}
// -----
// Effects keep an op alive, also from inside a region.
func.func @f(%c: i1, %m: memref<f32>, %x: f32, %t: tensor<2xf32>) {
  %old = memref.atomic_rmw addf %x, %m[] : (f32, memref<f32>) -> f32
  scf.if %c {
    memref.store %x, %m[] : memref<f32>
  }
  %padded = tensor.pad %t low[1] high[0] {
  ^bb0(%i: index):
    cf.assert %c, "pads"
    tensor.yield %x : f32
  } : tensor<2xf32> to tensor<3xf32>
  return
}
// -----
func.func @f(%m: memref<f32>, %n: index) {
  %buffer = memref.alloc(%n) : memref<?xf32>
  scf.for %i = %n to %n step %n {
    memref.dealloc %m : memref<f32>
  }
  %x = memref.load %m[] : memref<f32>
  return
}
// becomes
func.func @f(%m: memref<f32>, %n: index) {
  return
}
// -----
// Blocks that only jump to each other.
func.func @f(%c: i1) {
  cf.cond_br %c, ^ping, ^pong
^ping:
  cf.br ^pong
^pong:
  cf.br ^ping
}
// -----
// A block cannot be passed over if a later one uses its argument.
func.func @f(%c: i1, %a: i8, %b: i8) -> i8 {
  cf.cond_br %c, ^other, ^join(%a : i8)
^other:
  cf.assert %c, "holds"
  cf.br ^join(%b : i8)
^join(%x: i8):
  cf.br ^loop
^loop:
  cf.cond_br %c, ^loop, ^done
^done:
  return %x : i8
}
// -----
// A constant that is out of bounds stays an operand.
func.func @f(%x: tensor<4xf32>) -> tensor<2xf32> {
  %i = arith.constant 3 : index
  %y = tensor.extract_slice %x[%i] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return %y : tensor<2xf32>
}
// -----
func.func @f(%x: tensor<4x2xf32>) -> tensor<2xf32> {
  %i = arith.constant 3 : index
  %any = tensor.cast %x : tensor<4x2xf32> to tensor<*xf32>
  %same = tensor.cast %any : tensor<*xf32> to tensor<4x2xf32>
  %y = tensor.extract_slice %same[%i, 0] [1, 2] [1, 1] : tensor<4x2xf32> to tensor<2xf32>
  return %y : tensor<2xf32>
}
// becomes
func.func @f(%x: tensor<4x2xf32>) -> tensor<2xf32> {
  %y = tensor.extract_slice %x[3, 0] [1, 2] [1, 1] : tensor<4x2xf32> to tensor<2xf32>
  return %y : tensor<2xf32>
}

// -----
// In a graph, a cycle may lead through a region.
%true = arith.constant true
%r = scf.if %true -> i32 {
  scf.yield %r : i32
} else {
  scf.yield %r : i32
}
func.call @keep(%r) : (i32) -> ()
func.func private @keep(i32)

// -----
func.func private @keep(i32)
%true = arith.constant true
%one = arith.constant 1 : i32
%r = scf.if %true -> i32 {
  %s = arith.addi %a, %one : i32
  scf.yield %s : i32
} else {
  scf.yield %one : i32
}
%a = arith.addi %r, %one : i32
func.call @keep(%a) : (i32) -> ()
// becomes
%one = arith.constant 1 : i32
func.func private @keep(i32)
%s = arith.addi %a, %one : i32
%a = arith.addi %s, %one : i32
func.call @keep(%a) : (i32) -> ()

// -----
// Each way into a chain of empty blocks keeps its own values.
func.func @f(%c: i1, %d: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^first(%x, %y : i32, i32), ^other
^other:
  cf.cond_br %d, ^second(%x, %y : i32, i32), ^out
^out:
  return %x : i32
^first(%a: i32, %b: i32):
  cf.br ^second(%b, %a : i32, i32)
^second(%p: i32, %q: i32):
  cf.br ^third(%q : i32)
^third(%t: i32):
  cf.br ^end(%t : i32)
^end(%r: i32):
  return %r : i32
}
// becomes
func.func @f(%c: i1, %d: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^end(%x : i32), ^other
^other:
  cf.cond_br %d, ^end(%y : i32), ^out
^out:
  return %x : i32
^end(%r: i32):
  return %r : i32
}

// -----
// A chain of empty blocks that never ends.
func.func @f(%c: i1) {
  cf.cond_br %c, ^first, ^out
^first:
  cf.br ^round
^round:
  cf.br ^about
^about:
  cf.br ^round
^out:
  return
}
// becomes
func.func @f(%c: i1) {
  cf.cond_br %c, ^round, ^out
^round:
  cf.br ^round
^out:
  return
}

// -----
// A loop that is cut off gives way, and so the next one is cut off.
func.func @f(%c: i1) {
  %false = arith.constant false
  cf.cond_br %false, ^first, ^between(%false : i1)
^first:
  cf.cond_br %c, ^first, ^between(%c : i1)
^between(%again: i1):
  cf.cond_br %again, ^second, ^out
^second:
  cf.cond_br %c, ^second, ^out
^out:
  return
}
// becomes
func.func @f(%c: i1) {
  return
}

// -----
// No type could hold these sizes.
func.func @f(%t: tensor<?x?xf32>) -> (tensor<?x?xf32>, tensor<?x?xf32>) {
  %n = arith.constant 4611686018427387904 : index
  %new = tensor.empty(%n, %n) : tensor<?x?xf32>
  %part = tensor.extract_slice %t[0, 0] [%n, %n] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
  return %new, %part : tensor<?x?xf32>, tensor<?x?xf32>
}
