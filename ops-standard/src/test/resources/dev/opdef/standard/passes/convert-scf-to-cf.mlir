func.func @loops(%n: index) -> index {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %three = arith.constant 3 : index
  %sum = scf.for %i = %zero to %n step %one iter_args(%s = %zero) -> index {
    %small = arith.cmpi slt, %i, %three : index
    %inner = scf.if %small -> index {
      %t = scf.for unsigned %j = %zero to %i step %one iter_args(%u = %s) -> index {
        %v = arith.addi %u, %j : index
        scf.yield %v : index
      }
      scf.yield %t : index
    } else {
      %w = arith.addi %s, %i : index
      scf.yield %w : index
    }
    scf.yield %inner : index
  }
  %m = memref.alloca() : memref<index>
  memref.store %sum, %m[] : memref<index>
  %big = arith.cmpi sgt, %n, %three : index
  scf.if %big {
    memref.store %n, %m[] : memref<index>
  }
  scf.for %i = %zero to %n step %three {
  }
  %r = memref.load %m[] : memref<index>
  %all = arith.addi %r, %sum : index
  return %all : index
}
func.func @whiles(%n: index) -> index {
  %one = arith.constant 1 : index
  %a = scf.while (%i = %one) : (index) -> index {
    %more = arith.cmpi slt, %i, %n : index
    scf.condition(%more) %i : index
  } do {
  ^bb0(%j: index):
    %next = arith.addi %j, %j : index
    scf.yield %next : index
  }
  %b = scf.while (%i = %one) : (index) -> index {
    %next = arith.addi %i, %one : index
    %more = arith.cmpi slt, %next, %a : index
    scf.condition(%more) %next : index
  } do {
  ^bb0(%j: index):
    scf.yield %j : index
  }
  return %b : index
}
func.func @region(%n: index) -> index {
  %three = arith.constant 3 : index
  cf.br ^again(%n : index)
^again(%k: index):
  %big = arith.cmpi sgt, %k, %three : index
  %r = scf.execute_region -> index {
    cf.cond_br %big, ^left, ^right
  ^left:
    %less = arith.subi %k, %three : index
    scf.yield %less : index
  ^right:
    scf.yield %k : index
  }
  cf.cond_br %big, ^again(%r : index), ^done
^done:
  return %r : index
}
func.func @grid(%n: index) -> index {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %r:2 = scf.parallel (%i, %j) = (%zero, %one) to (%n, %n) step (%one, %one) init (%zero, %one) -> (index, index) {
    %p = arith.muli %i, %j : index
    scf.reduce(%p, %i : index, index) {
    ^bb0(%a: index, %b: index):
      %c = arith.addi %a, %b : index
      scf.reduce.return %c : index
    }, {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %b : index
    }
  }
  %m = memref.alloca() : memref<index>
  memref.store %r#0, %m[] : memref<index>
  scf.forall (%i, %j) in (%n, 2) {
    %old = memref.load %m[] : memref<index>
    %new = arith.addi %old, %j : index
    memref.store %new, %m[] : memref<index>
  }
  %s = memref.load %m[] : memref<index>
  %all = arith.addi %s, %r#1 : index
  return %all : index
}
