package dev.opdef.processor.check;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Searches the text that can follow a piece, past all that can be absent, for one that a look would
 * take. Looks of one pattern share their dead ends, so a row of pieces is walked once for each
 * pattern, and not at all for one that nothing later could start.
 */
final class MisreadingSearch {
  /** The text of a whole op, type or attribute, cut where the parser goes wrong. */
  record Misreading(String before, String after) {}

  /** What one piece prints, after what was {@code earlier} printed. */
  private record Printed(int piece, String text, @Nullable Printed earlier) {}

  /** A search that has got as far as the piece {@code next}, printing {@code text} on the way. */
  private record Step(int next, String text, Choices choices, Printed printed) {}

  /** What of a step decides where it can lead. */
  private record Visit(int next, String text, Choices relevant) {}

  private static final Pattern SPACES = Pattern.compile(" {2,}");

  private final List<Piece> pieces;
  private final List<Choices> conditions;
  private final BigInteger[] relevantFrom;
  private final Map<String, Set<Visit>> deadEnds = new HashMap<>();
  private final Map<String, Integer> lastStarts = new HashMap<>();

  MisreadingSearch(List<Piece> pieces) {
    this.pieces = pieces;
    Map<String, Integer> bits = new HashMap<>();
    conditions = pieces.stream().map(piece -> Choices.of(piece.when(), bits)).toList();
    relevantFrom = new BigInteger[pieces.size()];
    BigInteger relevant = BigInteger.ZERO;
    for (int i = pieces.size() - 1; i >= 0; i--) {
      relevant = relevant.or(conditions.get(i).decided());
      relevantFrom[i] = relevant;
    }
  }

  /**
   * Returns text that {@code look} misreads after a piece has printed {@code text}, if there is
   * any. Pieces are asked for in order.
   */
  Optional<Misreading> find(int index, String text, Look look) {
    String pattern = look.pattern().pattern();
    if (look.skipsSpace()
        && lastStarts.computeIfAbsent(pattern, key -> lastStart(look, index)) <= index) {
      return Optional.empty();
    }
    Set<Visit> visited = deadEnds.computeIfAbsent(pattern, key -> new HashSet<>());
    Matcher matcher = look.pattern().matcher("");
    Deque<Step> open = new ArrayDeque<>();
    open.push(new Step(index + 1, "", conditions.get(index), new Printed(index, text, null)));
    while (!open.isEmpty()) {
      Step step = open.pop();
      boolean taken = matcher.reset(step.text()).lookingAt();
      boolean settled =
          step.next() == pieces.size() || (taken ? !matcher.requireEnd() : !matcher.hitEnd());
      if (settled && taken) {
        deadEnds.remove(pattern);
        return Optional.of(textOf(step, index));
      }
      if (!settled && visited.add(visit(step))) {
        advance(step, open);
      }
    }
    return Optional.empty();
  }

  /**
   * Returns the last piece after {@code index} that could start what a look takes, or else that.
   */
  private int lastStart(Look look, int index) {
    Matcher matcher = look.pattern().matcher("");
    for (int i = pieces.size() - 1; i > index; i--) {
      for (Piece.Sample sample : pieces.get(i).samples()) {
        if (!sample.text().isBlank()
            && (matcher.reset(sample.text()).lookingAt() || matcher.hitEnd())) {
          return i;
        }
      }
    }
    return index;
  }

  private Visit visit(Step step) {
    return new Visit(step.next(), step.text(), step.choices().only(relevantFrom[step.next()]));
  }

  /** Pushes the steps that can follow, the one to try first on top. */
  private void advance(Step step, Deque<Step> open) {
    int next = step.next();
    Piece piece = pieces.get(next);
    Choices choices = step.choices();
    if (piece.printsNothing() || choices.contradicts(conditions.get(next))) {
      open.push(new Step(next + 1, step.text(), choices, step.printed()));
      return;
    }
    int undecided = choices.firstOpenIn(conditions.get(next));
    if (undecided >= 0) {
      open.push(new Step(next, step.text(), choices.with(undecided, false), step.printed()));
      open.push(new Step(next, step.text(), choices.with(undecided, true), step.printed()));
      return;
    }
    for (int i = piece.samples().size() - 1; i >= 0; i--) {
      String sample = piece.samples().get(i).text();
      String text = SPACES.matcher(step.text() + sample).replaceAll(" ");
      open.push(new Step(next + 1, text, choices, new Printed(next, sample, step.printed())));
    }
  }

  private Misreading textOf(Step step, int looking) {
    Map<Integer, String> chosen = new HashMap<>();
    for (Printed each = step.printed(); each != null; each = each.earlier()) {
      chosen.put(each.piece(), each.text());
    }
    StringBuilder before = new StringBuilder();
    StringBuilder after = new StringBuilder();
    for (int i = 0; i < pieces.size(); i++) {
      if (step.choices().meets(conditions.get(i))) {
        (i <= looking ? before : after)
            .append(chosen.getOrDefault(i, pieces.get(i).samples().get(0).text()));
      }
    }
    return new Misreading(before.toString(), after.toString());
  }
}
