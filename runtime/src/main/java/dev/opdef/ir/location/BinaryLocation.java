package dev.opdef.ir.location;

import dev.opdef.ir.internal.Hashes;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.text.Text;

/**
 * A place in a binary of 32-bit words. MLIR has no such location, so it is printed as a name with
 * the offset in place of the column: {@code "OpLoad"("a.spv":0:57)}.
 *
 * @param file the name of the file
 * @param wordOffset how many words come before the place
 * @param instruction the name of the instruction there; empty if there is none
 */
public record BinaryLocation(String file, int wordOffset, String instruction) implements Location {
  /** Checks that the names can be written. */
  public BinaryLocation {
    file = Utf8.normalized(file);
    instruction = Utf8.normalized(instruction);
  }

  @Override
  public int hashCode() {
    return Hashes.ofValues(file, wordOffset, instruction);
  }

  @Override
  public String toString() {
    return Text.of(this);
  }
}
