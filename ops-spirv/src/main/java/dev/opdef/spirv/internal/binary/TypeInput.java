package dev.opdef.spirv.internal.binary;

import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.spirv.type.Extent;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.List;

/** What every decoder of a type reads from: its words, and what the module says of it elsewhere. */
public interface TypeInput extends InstructionReader {
  /** Returns the number of words that are left. */
  int wordsLeft();

  /** Reads an array's length, which is plain if it has the module's usual type for lengths. */
  Extent arrayLength();

  /** Takes the decorations of each of some members, and last those of the type itself. */
  List<TypeDecorations> decorations(int memberCount);

  /** Returns the debug names of a member. */
  List<String> memberNames(int index);
}
