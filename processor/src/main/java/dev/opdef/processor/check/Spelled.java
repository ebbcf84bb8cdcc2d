package dev.opdef.processor.check;

import java.util.List;
import java.util.stream.Stream;

/**
 * How a member's value is written. This mirrors the runtime's kinds of attributes and parameters.
 *
 * @param start the regular expression by which the parser tells that such a value follows
 */
record Spelled(String start, List<Piece.Sample> samples) {
  /** Stands for what hand-written code prints, which is trusted to read it back. */
  static final Spelled UNKNOWN =
      new Spelled(Tokens.NOTHING, List.of(new Piece.Sample("\u2026", List.of())));

  static Spelled of(String start, String... texts) {
    return new Spelled(start, Stream.of(texts).map(Piece.Sample::of).toList());
  }

  static Spelled literal(String text) {
    return of(Tokens.literal(text), text);
  }

  /** Returns this with one more look that the parser takes after any value. */
  Spelled then(Look look) {
    return new Spelled(start, samples.stream().map(sample -> sample.and(look)).toList());
  }

  Spelled or(Spelled other) {
    return new Spelled(
        start.equals(other.start) ? start : start + "|" + other.start,
        Stream.concat(samples.stream(), other.samples.stream().filter(this::lacks)).toList());
  }

  Spelled startingWith(String otherStart) {
    return new Spelled(otherStart, samples);
  }

  private boolean lacks(Piece.Sample sample) {
    return samples.stream().noneMatch(each -> each.text().equals(sample.text()));
  }
}
