func.func private @declared(i32) -> i32
func.func private @never_called() {
  return
}
func.func private @double(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
func.func private @quadruple(%x: i32) -> i32 {
  %0 = call @double(%x) : (i32) -> i32
  %1 = call @double(%0) : (i32) -> i32
  return %1 : i32
}
func.func private @pick(%c: i1, %a: i32) -> i32 {
  cf.cond_br %c, ^left, ^right
^left:
  return %a : i32
^right:
  %0 = call @declared(%a) : (i32) -> i32
  return %0 : i32
}
func.func private @forever(%x: i32) -> i32 {
  %0 = call @forever(%x) : (i32) -> i32
  return %0 : i32
}
func.func private @marked(%x: i32) -> i32 attributes {no_inline} {
  return %x : i32
}
func.func private @unknown(%x: i32) -> i32 {
  "demo.unknown"() : () -> ()
  return %x : i32
}
func.func @main(%c: i1, %a: i32) -> i32 {
  %0 = call @quadruple(%a) : (i32) -> i32
  %1 = call @pick(%c, %0) : (i1, i32) -> i32
  %2 = call @forever(%1) : (i32) -> i32
  %3 = call @marked(%2) : (i32) -> i32
  %4 = call @unknown(%3) : (i32) -> i32
  %5 = call @double(%4) {no_inline} : (i32) -> i32
  %6 = scf.if %c -> i32 {
    %7 = func.call @pick(%c, %5) : (i1, i32) -> i32
    scf.yield %7 : i32
  } else {
    %8 = func.call @double(%5) : (i32) -> i32
    scf.yield %8 : i32
  }
  return %6 : i32
}
