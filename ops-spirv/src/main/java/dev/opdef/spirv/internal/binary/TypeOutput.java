package dev.opdef.spirv.internal.binary;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.spirv.type.Extent;
import dev.opdef.spirv.type.TypeDecorations;

/** What every encoder of a type writes to: its words, and what the module says of it elsewhere. */
public interface TypeOutput extends InstructionWriter {
  /** What a specialization constant must hold to give a parameter of a type. */
  enum Wanted {
    ANY,
    INTEGER,
    WORD,
    BOOLEAN
  }

  /** Writes the id of a constant, or of the specialization constant that it names. */
  void constant(Attribute value, Wanted wanted);

  /** Writes an array's length, in the module's usual type for lengths if it is plain. */
  void arrayLength(Extent length);

  /** Gives the type decorations, which also keep it apart from others that have the same words. */
  void decorations(TypeDecorations decorations);

  /** Writes the constants that a member's decorations take, which must come before the type. */
  void constantsOf(TypeDecorations decorations);
}
