package dev.opdef.ir.internal.text.print;

/** When an attribute is followed by {@code : type}. */
enum TypeSuffix {
  ALWAYS,
  /** Unless it is what the parser assumes: {@code i64} or {@code f64}. */
  UNLESS_DEFAULT,
  NEVER
}
