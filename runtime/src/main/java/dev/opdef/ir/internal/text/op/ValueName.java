package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.text.OperandRef;

/**
 * A value's name in the text.
 *
 * @param position the offset of its percent sign
 * @param end the offset after the name
 * @param number for a use, the number after {@code #}; for results, how many share the name
 */
record ValueName(int position, int end, int number) implements OperandRef {}
