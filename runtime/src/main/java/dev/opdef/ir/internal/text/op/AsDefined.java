package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.type.Type;

/** Stands for the type of an operand that the text leaves to the definition of its value. */
public enum AsDefined implements Type {
  TYPE
}
