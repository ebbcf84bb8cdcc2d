package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import dev.opdef.ir.internal.reference.PlainText;
import dev.opdef.ir.internal.reference.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Words for the reference, which may be shorter than those of a diagnostic.
 *
 * @param terms the terms that they link to
 */
public record Wording(List<Span> spans, List<Wording.Term> terms) {
  /** No words. */
  public static final Wording NONE = new Wording(List.of(), List.of());

  /** A constraint's short name, with its one definition, its Javadoc, or both. */
  public record Term(ClassName declaration, String name, Wording definition, String doc) {}

  public static Wording of(Span span) {
    return new Wording(List.of(span), List.of());
  }

  public static Wording words(String text) {
    return text.isEmpty() ? NONE : of(new Span.Words(text));
  }

  public static Wording code(String text) {
    return of(new Span.Code(text));
  }

  /** Returns text in which pairs of backticks mark code. */
  public static Wording marked(String text) {
    return text.isEmpty() ? NONE : new Wording(Span.withCode(text), List.of());
  }

  /** Returns those of {@code parts} that say anything, with {@code separator} between them. */
  public static Wording joined(String separator, List<Wording> parts) {
    List<Span> spans = new ArrayList<>();
    for (Wording part : parts) {
      if (!spans.isEmpty() && !part.isEmpty()) {
        spans.addAll(marked(separator).spans);
      }
      spans.addAll(part.spans);
    }
    return new Wording(
        List.copyOf(spans),
        parts.stream().flatMap(part -> part.terms.stream()).distinct().toList());
  }

  /** Returns "a, b or c", where {@code conjunction} is " or ". */
  public static Wording series(String conjunction, List<Wording> parts) {
    int last = parts.size() - 1;
    return last < 1
        ? joined("", parts)
        : joined(conjunction, List.of(joined(", ", parts.subList(0, last)), parts.get(last)));
  }

  /** Returns "a, b or c", also if an option is itself such a list of single words. */
  public static Wording either(List<Wording> options) {
    return series(" or ", options.stream().flatMap(Wording::options).distinct().toList());
  }

  private Stream<Wording> options() {
    List<Span> said = spans.stream().filter(span -> !span.equals(new Span.Words(""))).toList();
    List<Span> separators = List.of(new Span.Words(", "), new Span.Words(" or "));
    boolean isList =
        IntStream.range(0, said.size())
            .allMatch(i -> separators.contains(said.get(i)) == (i % 2 == 1));
    return isList && terms.isEmpty()
        ? said.stream().filter(span -> !separators.contains(span)).map(Wording::of)
        : Stream.of(this);
  }

  /** Returns the parts with spaces between them. */
  public static Wording phrase(Wording... parts) {
    return joined(" ", List.of(parts));
  }

  public boolean isEmpty() {
    return spans.isEmpty();
  }

  /** Returns these words as a link to a declaration's entry. */
  public Wording linkedTo(ClassName declaration) {
    return new Wording(
        spans.stream().flatMap(span -> linked(span, declaration.canonicalName())).toList(), terms);
  }

  private static Stream<Span> linked(Span span, String key) {
    if (!(span instanceof Span.Words words)) {
      return Stream.of(span instanceof Span.Code ? new Span.Mention(key, span) : span);
    }
    String core = words.text().strip();
    int start = words.text().indexOf(core);
    return core.chars().noneMatch(Character::isLetter)
        ? Stream.of(span)
        : Stream.of(
            new Span.Words(words.text().substring(0, start)),
            new Span.Mention(key, new Span.Words(core)),
            new Span.Words(words.text().substring(start + core.length())));
  }

  /** Returns these words, which use one more term. */
  public Wording using(Term term) {
    return new Wording(spans, Stream.concat(terms.stream(), Stream.of(term)).toList());
  }

  /** Returns the words without their marks. */
  public String text() {
    return PlainText.line(spans);
  }
}
