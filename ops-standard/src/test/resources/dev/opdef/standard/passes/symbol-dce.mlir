func.func private @unused()
func.func nested @unused_nested()
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}
memref.global "private" @kept : memref<i32>
memref.global "private" @dropped : memref<i32>
func.func private @reader() {
  %0 = memref.get_global @kept : memref<i32>
  return
}
func.func private @in_attribute()
func.func @main() {
  call @reader() : () -> ()
  "demo.unknown"() {refs = [{one = @in_attribute}, @inner::@used]} : () -> ()
  return
}
module @inner attributes {sym_visibility = "private"} {
  func.func nested @used()
  func.func nested @not_used()
}
module @open {
  func.func nested @visible()
  func.func private @hidden()
}
module @gone attributes {sym_visibility = "private"} {
  func.func @public() {
    return
  }
}
