func.func @chains(%a: i32, %b: f32) -> (i32, i32, i64, i32, f32, i32) {
  %0 = builtin.unrealized_conversion_cast %a : i32 to i64
  %1 = builtin.unrealized_conversion_cast %0 : i64 to i8
  %2 = builtin.unrealized_conversion_cast %1 : i8 to i32
  %3 = builtin.unrealized_conversion_cast %a : i32 to i32
  %4 = builtin.unrealized_conversion_cast %1 : i8 to i64
  %5:2 = builtin.unrealized_conversion_cast %a, %b : i32, f32 to i16, i16
  %6:2 = builtin.unrealized_conversion_cast %5#0, %5#1 : i16, i16 to i32, f32
  %7:2 = builtin.unrealized_conversion_cast %5#1, %5#0 : i16, i16 to i32, f32
  %unused = builtin.unrealized_conversion_cast to i1
  return %2, %3, %4, %6#0, %6#1, %7#0 : i32, i32, i64, i32, f32, i32
}
