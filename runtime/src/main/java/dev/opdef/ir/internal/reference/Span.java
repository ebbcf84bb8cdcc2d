package dev.opdef.ir.internal.reference;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A run of text within a line. Nothing in it is escaped: that is each renderer's job. */
public sealed interface Span {
  record Words(String text) implements Span {}

  record Code(String text) implements Span {}

  /** TeX, without its dollar signs. */
  record Formula(String tex) implements Span {}

  /** Text within one of the HTML tags b, i, sub and sup. */
  record Styled(String tag, List<Span> content) implements Span {}

  record Link(String url, List<Span> content) implements Span {}

  /** Text that links to a declaration's entry, if the reference has one. */
  record Mention(String javaType, Span content) implements Span {}

  /** Returns {@code spans} with {@code separator} between them. */
  static List<Span> joined(String separator, List<? extends Span> spans) {
    return spans.stream().flatMap(span -> Stream.of(new Words(separator), span)).skip(1).toList();
  }

  /** Returns the text of a diagnostic, in which pairs of backticks mark code. */
  static List<Span> withCode(String text) {
    String[] pieces = text.split("`", -1);
    return pieces.length % 2 == 0
        ? List.of(new Words(text))
        : IntStream.range(0, pieces.length)
            .<Span>mapToObj(i -> i % 2 == 0 ? new Words(pieces[i]) : new Code(pieces[i]))
            .toList();
  }

  /** Returns each of {@code texts} as code, with commas between them. */
  static List<Span> codes(List<String> texts) {
    return joined(", ", texts.stream().map(Code::new).toList());
  }
}
