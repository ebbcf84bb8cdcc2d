package dev.opdef.processor.check;

import java.util.List;
import java.util.stream.Stream;

/**
 * One step of a printer, and of the parser that reads it back.
 *
 * @param offset where it stands in the format
 * @param when when it is printed
 * @param samples what it may print: one for each way in which that can start or end
 */
record Piece(int offset, Presence when, List<Piece.Sample> samples) {
  /** Some text, and the looks that the parser takes after reading it. */
  record Sample(String text, List<Look> looks) {
    /** Returns text that nothing continues but a token run into it. */
    static Sample of(String text) {
      return new Sample(text, List.of(Look.forFusion(text)));
    }

    Sample and(Look look) {
      return new Sample(text, Stream.concat(looks.stream(), Stream.of(look)).toList());
    }
  }

  boolean printsNothing() {
    return samples.get(0).text().isEmpty();
  }
}
