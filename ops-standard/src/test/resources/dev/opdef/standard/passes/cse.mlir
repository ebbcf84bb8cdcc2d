func.func @plain(%a: i32, %b: i32) -> (i32, i32, i32, i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.addi %b, %a : i32
  %2 = arith.subi %0, %b : i32
  %3 = arith.subi %1, %b : i32
  %4 = arith.subi %b, %1 : i32
  %5 = arith.subi %0, %b {demo.other} : i32
  %dead = arith.muli %a, %a : i32
  return %2, %3, %4, %5 : i32, i32, i32, i32
}
func.func @dominance(%c: i1, %a: i32) -> i32 {
  %0 = arith.addi %a, %a : i32
  cf.cond_br %c, ^left, ^right
^left:
  %1 = arith.addi %a, %a : i32
  %2 = arith.muli %1, %1 : i32
  cf.br ^join(%2 : i32)
^right:
  %3 = arith.muli %0, %0 : i32
  cf.br ^join(%3 : i32)
^join(%x: i32):
  %4 = arith.muli %0, %0 : i32
  %5 = arith.subi %4, %x : i32
  return %5 : i32
}
func.func @reads(%m: memref<i32>, %c: i1) {
  %0 = memref.load %m[] : memref<i32>
  %1 = memref.load %m[] : memref<i32>
  scf.if %c {
    memref.store %1, %m[] : memref<i32>
  }
  %2 = memref.load %m[] : memref<i32>
  %3 = memref.load %m[] : memref<i32>
  "demo.unknown"(%0, %2, %3) : (i32, i32, i32) -> ()
  %4 = memref.load %m[] : memref<i32>
  cf.br ^next
^next:
  %5 = memref.load %m[] : memref<i32>
  %6 = memref.alloc() : memref<i32>
  %7 = memref.alloc() : memref<i32>
  "demo.unknown"(%4, %5, %6, %7) : (i32, i32, memref<i32>, memref<i32>) -> ()
  return
}
func.func @regions(%c: i1, %a: i32) -> (i32, i32, i32) {
  %0 = arith.addi %a, %a : i32
  %1 = scf.if %c -> i32 {
    %2 = arith.addi %a, %a : i32
    scf.yield %2 : i32
  } else {
    %3 = arith.muli %a, %a : i32
    scf.yield %3 : i32
  }
  %4 = scf.if %c -> i32 {
    %5 = arith.addi %a, %a : i32
    scf.yield %5 : i32
  } else {
    %6 = arith.muli %a, %a : i32
    scf.yield %6 : i32
  }
  %7 = arith.muli %a, %a : i32
  "demo.region"() ({
    %8 = arith.addi %a, %a : i32
    %9 = "demo.unknown"(%8) : (i32) -> i32
    %10 = "demo.unknown"(%8) : (i32) -> i32
  }) : () -> ()
  "demo.unknown"(%0) : (i32) -> ()
  return %1, %4, %7 : i32, i32, i32
}
