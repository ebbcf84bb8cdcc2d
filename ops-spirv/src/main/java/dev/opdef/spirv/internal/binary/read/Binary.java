package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.Location;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.internal.binary.Layout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The words of a binary whose header is sound, and what each of its ids stands for. */
final class Binary {
  /** The specification's limit. A binary with more words than this may have as many ids. */
  private static final int USUAL_MAX_BOUND = 1 << 22;

  private static final int MAX_MINOR_VERSION = Version.values().length - 1;

  final String name;
  final int[] words;
  final Version version;

  /** For each id that is defined outside functions, the offset of its instruction; else 0. */
  final int[] definitions;

  /** For each id, what has been made of it so far. */
  final @Nullable Object[] meanings;

  Binary(String name, byte[] bytes) {
    this.name = name;
    words = new int[bytes.length / Integer.BYTES];
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    if (words.length > 0 && buffer.getInt(0) != Layout.MAGIC) {
      buffer.order(ByteOrder.LITTLE_ENDIAN);
    }
    buffer.asIntBuffer().get(words);
    if (words.length > 0 && words[0] != Layout.MAGIC) {
      throw error(0, "wrong magic number " + hex(words[0]) + "; SPIR-V has " + hex(Layout.MAGIC));
    }
    if (bytes.length % Integer.BYTES != 0) {
      throw error(words.length, "the binary is cut short in the middle of a word");
    }
    if (words.length < Layout.HEADER_WORDS) {
      throw error(words.length, "the binary is cut short in its header of 5 words");
    }
    int minor = (words[1] >>> 8) & 0xFF;
    if ((words[1] & 0xFFFF00FF) != 1 << 16 || minor > MAX_MINOR_VERSION) {
      throw error(1, "version " + hex(words[1]) + " is not one of 1.0 to 1." + MAX_MINOR_VERSION);
    }
    version = SpirvAttributes.versionKind().ofNumber(minor).orElseThrow();
    long bound = Integer.toUnsignedLong(words[3]);
    int limit = Math.max(USUAL_MAX_BOUND, words.length);
    if (bound > limit) {
      throw error(3, "the header claims " + bound + " ids, but the limit is " + limit);
    }
    definitions = new int[(int) bound];
    meanings = new Object[(int) bound];
  }

  private static String hex(int word) {
    return String.format(Locale.ROOT, "0x%08x", word);
  }

  /** Returns an error at a word that starts no instruction. */
  DiagnosticException error(int offset, String message) {
    return new DiagnosticException(Diagnostic.error(Location.binary(name, offset, ""), message));
  }
}
