package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.internal.Workers;
import dev.opdef.ir.internal.text.parse.Lexer;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Reads the functions of a large module in several threads.
 *
 * <p>Only a parser knows where an op ends, so the text is cut by a guess: at a line that is
 * indented as the next op is, after a closing brace that is too. Deputies read the stretches
 * between the cuts. A stretch counts only if the one before it has ended exactly at its start, and
 * it has read without an error and without anything that binds it to another. The principal itself
 * reads on from the first that does not count, so results and errors are those of one thread.
 */
final class ParallelReading {
  /** The length of a stretch, and of the text that a block must have had before it is cut. */
  private static final int STRETCH_BYTES = 1 << 17;

  /** Less is read before other threads would be of use. */
  private static final int MIN_BYTES = 1 << 20;

  /** An attempt may look through all the text, so only a bounded number keeps the time linear. */
  private static final int MAX_ATTEMPTS = 8;

  /** A range of the text, in which ops are thought to start. */
  record Stretch(int from, int to) {}

  /** The ops of a stretch, and the offset just after the last. */
  record Reading(int from, List<Operation> ops, int end, Set<String> quotedDialects) {}

  /** What a deputy has made of a stretch. */
  private record Outcome(Stretch stretch, Optional<Reading> reading) {}

  private final OperationParser principal;
  private final Lexer lexer;
  private final int limit;
  private int attempts;

  /** The end of the last stretch that did not count. Before it, another attempt would fail too. */
  private int endOfObstacle;

  ParallelReading(OperationParser principal, int limit) {
    this.principal = principal;
    this.lexer = principal.lexer();
    this.limit = limit;
  }

  /** Returns whether it may pay to cut the text, in a block whose ops began at an offset. */
  boolean isWorthTrying(int blockStart) {
    return lexer.position() - blockStart >= STRETCH_BYTES
        && limit - lexer.position() >= MIN_BYTES
        && lexer.position() >= endOfObstacle
        && attempts < MAX_ATTEMPTS
        && lexer.atLineStart()
        && Workers.available() > 1;
  }

  /** Appends as many of the ops that are next as deputies can read, and moves past them. */
  void readInto(Block block) {
    attempts++;
    Workers.relay(new Cuts(), this::deputy, outcome -> take(outcome, block));
  }

  private boolean take(Outcome outcome, Block block) {
    Reading reading = outcome.reading().orElse(null);
    if (reading == null || reading.from() != lexer.position()) {
      endOfObstacle = outcome.stretch().to();
      return false;
    }
    reading.ops().forEach(block::append);
    principal.quotedDialects().addAll(reading.quotedDialects());
    lexer.advanceTo(reading.end());
    return true;
  }

  private Function<Stretch, Outcome> deputy() {
    return new Function<>() {
      private final OperationParser parser = new OperationParser(principal);

      /** A parser cannot go on after an error. */
      private boolean failed;

      @Override
      public Outcome apply(Stretch stretch) {
        Optional<Reading> reading = failed ? Optional.empty() : parser.tryReading(stretch);
        failed = reading.isEmpty();
        return new Outcome(stretch, reading);
      }
    };
  }

  /** The stretches from the next op to the end of the text. */
  private final class Cuts implements Iterator<Stretch> {
    private final byte[] text = lexer.bytes();
    private int from = lexer.position();
    private final int indent = from - startOfLine(from);

    @Override
    public boolean hasNext() {
      return from < limit;
    }

    @Override
    public Stretch next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      Stretch stretch = new Stretch(from, cutAfter(from + Math.min(STRETCH_BYTES, limit - from)));
      from = stretch.to();
      return stretch;
    }

    private int cutAfter(int offset) {
      boolean afterBrace = false;
      for (int line = nextLine(offset); line < limit; line = nextLine(line)) {
        int first = firstMark(line);
        int mark = lexer.byteAt(first);
        if (mark == '\n' || mark == '\r' || mark == '/') {
          continue;
        }
        boolean aligned = first - line == indent;
        if (aligned && afterBrace && mark != '}') {
          return first;
        }
        afterBrace = aligned && mark == '}';
      }
      return limit;
    }

    private int startOfLine(int offset) {
      int start = offset;
      while (start > 0 && isBlank(text[start - 1])) {
        start--;
      }
      return start;
    }

    private int firstMark(int line) {
      int first = line;
      while (first < limit && isBlank(text[first])) {
        first++;
      }
      return first;
    }

    private int nextLine(int offset) {
      int end = offset;
      while (end < limit && text[end] != '\n') {
        end++;
      }
      return Math.min(end + 1, limit);
    }

    private static boolean isBlank(byte c) {
      return c == ' ' || c == '\t';
    }
  }
}
