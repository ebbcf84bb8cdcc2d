package dev.opdef.processor.check;

import dev.opdef.processor.model.SyntaxModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Reporter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;

/**
 * Checks that the generated parser reads back whatever the generated printer writes.
 *
 * <p>The parser never backtracks, so it can go wrong only where it looks at what follows: for
 * something optional, for more of a list, or for the end of a token. For each such look this
 * searches the text that can follow, past all that can be absent, for one that the look would take.
 */
public final class FormatAmbiguity {
  /** Text that would be misread: when it is printed, and what some pieces print in it. */
  private record Misreading(Presence presence, Map<Integer, String> texts) {
    Misreading with(Presence more, int piece, String text) {
      Map<Integer, String> chosen = new HashMap<>(texts);
      chosen.put(piece, text);
      return new Misreading(more, chosen);
    }
  }

  /** A search that has got as far as {@code next}, with only {@code text} printed on the way. */
  private record Visit(int next, String text, Presence relevant) {}

  private final List<Piece> pieces;
  private final Look look;
  private final Set<Visit> visited = new HashSet<>();

  private FormatAmbiguity(List<Piece> pieces, Look look) {
    this.pieces = pieces;
    this.look = look;
  }

  /**
   * Reports each place in a format where text could be misread.
   *
   * @param name what the printed text starts with: the name of the op, type or attribute
   */
  public static void check(
      SyntaxModel.Formatted format, String name, boolean ofOp, Reporter reporter) {
    int mistakes = reporter.count();
    FormatChoices.check(format, ofOp, reporter);
    if (reporter.count() > mistakes) {
      return;
    }
    List<Piece> pieces = new ArrayList<>(Pieces.of(format, ofOp));
    // The printer itself keeps the body of a type or attribute apart from its name.
    pieces.add(
        0,
        new Piece(
            0,
            Presence.ALWAYS,
            List.of(ofOp ? Piece.Sample.of(name) : new Piece.Sample(name, List.of()))));
    Set<Integer> reported = new HashSet<>();
    for (int i = 0; i < pieces.size(); i++) {
      int offset = pieces.get(i).offset();
      problemAt(pieces, i)
          .filter(problem -> reported.add(offset))
          .ifPresent(
              problem ->
                  format.source().report(reporter, Mistake.FORMAT_AMBIGUOUS, offset, problem));
    }
  }

  private static Optional<String> problemAt(List<Piece> pieces, int index) {
    Piece piece = pieces.get(index);
    for (Piece.Sample sample : piece.samples()) {
      for (Look look : sample.looks()) {
        FormatAmbiguity search = new FormatAmbiguity(pieces, look);
        Misreading start = new Misreading(piece.when(), Map.of(index, sample.text()));
        Optional<Misreading> found = search.find(index + 1, "", start);
        if (found.isPresent()) {
          return Optional.of(search.describe(found.get(), index));
        }
      }
    }
    return Optional.empty();
  }

  /** Searches what can be printed from the piece {@code next} on, after {@code text}. */
  private Optional<Misreading> find(int next, String text, Misreading soFar) {
    Matcher matcher = look.pattern().matcher(text);
    boolean taken = matcher.lookingAt();
    if (next == pieces.size() || (taken ? !matcher.requireEnd() : !matcher.hitEnd())) {
      return taken ? Optional.of(soFar) : Optional.empty();
    }
    Presence presence = soFar.presence();
    if (!visited.add(
        new Visit(
            next,
            text.replaceAll(" +", " "),
            presence.concerning(pieces.subList(next, pieces.size()))))) {
      return Optional.empty();
    }
    Piece piece = pieces.get(next);
    if (piece.printsNothing() || presence.contradicts(piece.when())) {
      return find(next + 1, text, soFar);
    }
    Optional<String> open = presence.firstOpenIn(piece.when());
    if (open.isPresent()) {
      return find(next, text, new Misreading(presence.with(open.get(), true), soFar.texts()))
          .or(
              () ->
                  find(
                      next, text, new Misreading(presence.with(open.get(), false), soFar.texts())));
    }
    for (Piece.Sample sample : piece.samples()) {
      Optional<Misreading> found =
          find(next + 1, text + sample.text(), soFar.with(presence, next, sample.text()));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private String describe(Misreading misreading, int looking) {
    String before = printed(misreading, 0, looking + 1);
    String after = printed(misreading, looking + 1, pieces.size());
    String whole = (before + after).replace("\n}", "").replaceAll("\\s+", " ").strip();
    String rest = after.replaceAll("\\s+", " ").strip();
    String taken = rest.equals("}") ? "the end of the op" : "'" + rest.split(" ", 2)[0] + "'";
    return String.format(
        "this format prints what it cannot read. In\n    %s\n  the parser takes %s for %s; %s",
        whole, taken, look.takenFor(), look.fix());
  }

  private String printed(Misreading misreading, int from, int to) {
    StringBuilder text = new StringBuilder();
    for (int i = from; i < to; i++) {
      if (misreading.presence().meets(pieces.get(i).when())) {
        text.append(misreading.texts().getOrDefault(i, pieces.get(i).samples().get(0).text()));
      }
    }
    return text.toString();
  }
}
