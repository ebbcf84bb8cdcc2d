package dev.opdef.spirv.internal.binary.read;

import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.internal.binary.Layout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes the names and the source text out of a binary, and leaves all else word for word. */
public final class NameStripper {
  private static final Set<Integer> DEBUG_OPCODES =
      Stream.of(
              CoreOpcode.NAME,
              CoreOpcode.MEMBER_NAME,
              CoreOpcode.SOURCE,
              CoreOpcode.SOURCE_CONTINUED,
              CoreOpcode.SOURCE_EXTENSION,
              CoreOpcode.MODULE_PROCESSED,
              CoreOpcode.LINE,
              CoreOpcode.NO_LINE)
          .map(CoreOpcode::number)
          .collect(Collectors.toUnmodifiableSet());
  private static final Pattern DEBUG_SET =
      Pattern.compile("((NonSemantic\\.(Shader|Graph)|OpenCL)\\.)?DebugInfo(\\.\\d+)?");

  private final Binary binary;
  private final Set<Integer> debugSets = new HashSet<>();

  /** The ids that the extended instructions which stay may name; a format string is among them. */
  private final BitSet mentioned = new BitSet();

  private NameStripper(Binary binary) {
    this.binary = binary;
  }

  /** Returns the stripped binary, in little-endian words. */
  public static byte[] strip(String sourceName, byte[] bytes) {
    return new NameStripper(new Binary(sourceName, bytes)).strip();
  }

  private byte[] strip() {
    instructions().forEach(this::note);
    ByteBuffer bytes =
        ByteBuffer.allocate(binary.words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    IntBuffer words = bytes.asIntBuffer().put(binary.words, 0, Layout.HEADER_WORDS);
    instructions()
        .filter(each -> !isDebug(each))
        .forEach(each -> words.put(binary.words, each.offset, each.end - each.offset));
    return Arrays.copyOf(bytes.array(), words.position() * Integer.BYTES);
  }

  private Stream<Instruction> instructions() {
    return Stream.iterate(
            Layout.HEADER_WORDS,
            offset -> offset < binary.words.length,
            offset -> new Instruction(binary, offset).end)
        .map(offset -> new Instruction(binary, offset));
  }

  private void note(Instruction instruction) {
    if (instruction.is(CoreOpcode.EXT_INST_IMPORT)) {
      int id = instruction.id();
      if (DEBUG_SET.matcher(instruction.string()).matches()) {
        debugSets.add(id);
      }
    } else if (isExtended(instruction) && !isDebug(instruction)) {
      instruction.from(4).remainingWords().stream()
          .filter(instruction::couldBeId)
          .forEach(mentioned::set);
    }
  }

  private boolean isDebug(Instruction instruction) {
    if (instruction.is(CoreOpcode.STRING)) {
      return !mentioned.get(instruction.from(0).id());
    } else if (instruction.is(CoreOpcode.EXT_INST_IMPORT)) {
      return debugSets.contains(instruction.from(0).id());
    } else if (isExtended(instruction)) {
      return debugSets.contains(instruction.from(2).id());
    }
    return DEBUG_OPCODES.contains(instruction.number());
  }

  private static boolean isExtended(Instruction instruction) {
    return instruction.is(CoreOpcode.EXT_INST)
        || instruction.is(CoreOpcode.EXT_INST_WITH_FORWARD_REFS_KHR);
  }
}
