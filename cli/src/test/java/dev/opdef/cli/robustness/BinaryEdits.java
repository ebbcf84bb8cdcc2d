package dev.opdef.cli.robustness;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Damages a binary instruction by instruction, so that its framing mostly stays whole. */
final class BinaryEdits {
  private static final int HEADER_WORDS = 5;
  private static final int[] WORDS = {0, 1, 2, 3, 4, 8, 16, 64, 65_535, -1, 1 << 31, ~(1 << 31)};

  private final Random random;

  BinaryEdits(Random random) {
    this.random = random;
  }

  /** Returns a binary with a few edits, which may take instructions from a donor. */
  byte[] edit(byte[] binary, byte[] donor) {
    List<int[]> instructions = instructionsOf(binary);
    int[] header = instructions.remove(0);
    int bound = header[3];
    header[3] += 4;
    do {
      editOnce(instructions, bound, donor);
    } while (random.nextInt(3) == 0 && !instructions.isEmpty());
    instructions.forEach(words -> words[0] = (words.length << 16) | (words[0] & 0xFFFF));
    instructions.add(0, header);
    return bytesOf(instructions.stream().flatMapToInt(Arrays::stream).toArray());
  }

  static byte[] bytesOf(int[] words) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * words.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(words);
    return bytes.array();
  }

  private void editOnce(List<int[]> instructions, int bound, byte[] donor) {
    int at = random.nextInt(instructions.size());
    int[] words = instructions.get(at);
    int word = random.nextInt(words.length);
    switch (random.nextInt(12)) {
      case 0 -> instructions.remove(at);
      case 1 -> instructions.add(random.nextInt(instructions.size()), instructions.remove(at));
      case 2 -> instructions.add(at, anyOf(donor));
      case 3 -> words[0] = anyOf(donor)[0];
      case 4 -> instructions.set(at, Arrays.copyOf(words, Math.max(1, word)));
      case 5 -> instructions.set(at, appended(words, random.nextInt(bound)));
      case 6 -> words[word] = WORDS[random.nextInt(WORDS.length)];
      case 7 -> words[word] ^= 1 << random.nextInt(Integer.SIZE);
      default -> words[Math.max(word, Math.min(1, words.length - 1))] = random.nextInt(bound + 1);
    }
  }

  private static int[] appended(int[] words, int last) {
    return IntStream.concat(Arrays.stream(words), IntStream.of(last)).toArray();
  }

  private int[] anyOf(byte[] binary) {
    List<int[]> instructions = instructionsOf(binary);
    return instructions.get(1 + random.nextInt(instructions.size() - 1));
  }

  /** Returns the header, and then each instruction. */
  private static List<int[]> instructionsOf(byte[] binary) {
    IntBuffer words = ByteBuffer.wrap(binary).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    List<int[]> instructions = new ArrayList<>();
    while (words.hasRemaining()) {
      int at = words.position();
      int[] instruction = new int[at == 0 ? HEADER_WORDS : words.get(at) >>> 16];
      words.get(instruction);
      instructions.add(instruction);
    }
    return instructions;
  }
}
