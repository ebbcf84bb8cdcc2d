package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.internal.bytes.Words;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Cuts the rest of a line at the names of values, so that two lines can be compared with those
 * names left out. It does not know the syntax: a {@code %} in a string counts as a name too.
 */
public final class LineScanner {
  /** The most names that a line may have. */
  public static final int MAX_NAMES = 16;

  private static final int MAX_LENGTH = 1 << 10;
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  /** A line that was scanned earlier. */
  public static final class Line {
    private final int[] cuts;

    private Line(int[] cuts) {
      this.cuts = cuts;
    }
  }

  private final Lexer lexer;
  private final ByteBuffer words;

  /** Where each piece of text starts and ends. A name stands between each two. */
  private final int[] cuts = new int[2 * (MAX_NAMES + 1)];

  private int cutCount;
  private long hash;

  /** Creates a scanner for a lexer's text. */
  public LineScanner(Lexer lexer) {
    this.lexer = lexer;
    words = lexer.words();
  }

  /** Scans from the lexer's position on, and returns false if the line is too long to bother. */
  public boolean scan() {
    int at = lexer.position();
    int lastWord = at + Math.min(lexer.limit() - at - Long.BYTES, MAX_LENGTH);
    cutCount = 0;
    hash = 0;
    while (cutCount < cuts.length) {
      cuts[cutCount++] = at;
      at = hashPiece(at, lastWord);
      cuts[cutCount++] = at;
      if (at < 0 || lexer.byteAt(at) == '\n') {
        return at >= 0;
      }
      at = lexer.endOfSigilName(at);
      if (lexer.byteAt(at - 1) == '%') {
        return false;
      }
    }
    return false;
  }

  /** Adds the text up to a name or a line break to the hash, and returns where it ends, or -1. */
  private int hashPiece(int from, int lastWord) {
    long sum = hash;
    for (int i = from; i <= lastWord; i += Long.BYTES) {
      long word = words.getLong(i);
      long stops = Words.equalTo(word, '%') | Words.equalTo(word, '\n');
      if (stops != 0) {
        hash = mix(sum, word & (Long.lowestOneBit(stops) - 1));
        return i + Words.first(stops);
      }
      sum = mix(sum, word);
    }
    return -1;
  }

  private static long mix(long sum, long word) {
    return (Long.rotateLeft(sum, Integer.SIZE - 1) ^ word) * MIXER;
  }

  /** Returns a hash of the text around the names. Its high bits are the best. */
  public int hash() {
    return (int) (mix(hash, 0) >>> Integer.SIZE);
  }

  /** Returns the number of names. */
  public int nameCount() {
    return cutCount / 2 - 1;
  }

  /** Returns the offset of a name's {@code %}. */
  public int nameStart(int index) {
    return cuts[2 * index + 1];
  }

  /** Returns the offset after a name. */
  public int nameEnd(int index) {
    return cuts[2 * index + 2];
  }

  /** Returns the offset at which the scan began. */
  public int start() {
    return cuts[0];
  }

  /** Returns the offset of the line break. */
  public int end() {
    return cuts[cutCount - 1];
  }

  /** Returns what {@link #matches} needs to know of this line. */
  public Line keep() {
    return new Line(Arrays.copyOf(cuts, cutCount));
  }

  /** Returns whether this line differs from an earlier one only in its names. */
  public boolean matches(Line earlier) {
    int[] others = earlier.cuts;
    byte[] text = lexer.bytes();
    boolean same = others.length == cutCount;
    for (int i = 0; same && i < cutCount; i += 2) {
      same = Arrays.equals(text, cuts[i], cuts[i + 1], text, others[i], others[i + 1]);
    }
    return same;
  }

  /** Returns whether the next line starts with {@code %name =}, which can only be another op. */
  public boolean isFollowedByDefinition() {
    int at = end() + 1;
    while (lexer.byteAt(at) == ' ' || lexer.byteAt(at) == '\t') {
      at++;
    }
    if (lexer.byteAt(at) != '%') {
      return false;
    }
    int nameEnd = lexer.endOfSigilName(at);
    return nameEnd > at + 1 && lexer.byteAt(nameEnd) == ' ' && lexer.byteAt(nameEnd + 1) == '=';
  }

  /** Takes the line as read. Its last token ends {@code trailing} bytes before the line break. */
  public void skip(int trailing) {
    lexer.noteUnbroken(start(), end());
    lexer.advanceTo(end() - trailing);
  }
}
