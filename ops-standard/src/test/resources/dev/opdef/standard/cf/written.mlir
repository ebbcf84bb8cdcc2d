func.func @branches(%flag: i1, %a: i32, %b: f32) -> i32 {
  cf.assert %flag, "the \"flag\" is set\n"
  cf.assert %flag, "" {tag = 1 : i8}
  cf.br ^plain
^plain:
  cf.br ^two(%a, %b : i32, f32) {tag}
^two(%x: i32, %y: f32):
  cf.cond_br %flag, ^neither, ^neither
^neither:
  cf.cond_br %flag weights([3, 7]), ^one(%x : i32), ^again
^again:
  cf.cond_br %flag, ^plain, ^one(%a : i32)
^one(%z: i32):
  cf.cond_br %flag, ^two(%z, %y : i32, f32), ^done(%z : i32)
^done(%r: i32):
  return %r : i32
}

func.func @switches(%b: i8, %w: i64, %c: i1, %f: f32) {
  cf.switch %b : i8, [default: ^one(%f : f32), -1: ^none, 200: ^one(%f : f32)] {tag}
^one(%x: f32):
  cf.switch %w : i64, [default: ^none]
^none:
  cf.switch %w : i64, [default: ^none, 2: ^two(%f, %b : f32, i8)]
^two(%y: f32, %z: i8):
  cf.switch %c : i1, [default: ^none, 0: ^none, 1: ^none]
}
