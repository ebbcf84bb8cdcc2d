package dev.opdef.ir.text;

/** A value's name in the text, which {@link OpParser#resolve} turns into the value. */
public interface OperandRef {
  /** Returns where the name stands. */
  int position();
}
