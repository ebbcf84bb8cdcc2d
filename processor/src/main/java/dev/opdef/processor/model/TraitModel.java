package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import dev.opdef.processor.report.Place;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One use of a trait on an op.
 *
 * @param description the fact that it states about this op
 * @param table the title of the reference's table in which it is a row, or ""
 * @param listing how the reference shows it
 * @param shown each element of the annotation as words, in the order of the record's components
 * @param row the elements that its table shows
 * @param rowsOfCases the rows that the enum cases among its values have in the same table, by
 *     spelling, without the element that names them
 * @param rule the record that implements it
 * @param checks the kinds of check that this record makes
 */
public record TraitModel(
    ClassName annotation,
    String description,
    String table,
    TraitModel.Listing listing,
    Map<String, List<String>> shown,
    Map<String, Wording> row,
    Map<String, Map<String, Wording>> rowsOfCases,
    Optional<Argument.NewRecord> rule,
    Set<TraitModel.Check> checks,
    Place place) {

  /** An interface through which a trait's record checks ops. */
  public enum Check {
    STRUCTURE,
    PREDICATE,
    RULE,
    REGIONS
  }

  /** How the reference shows a trait. */
  public sealed interface Listing {}

  /** Not at all. */
  public record Hidden() implements Listing {}

  /** As an item of the list that has the title {@code section}. */
  public record Item(String section, Wording words) implements Listing {}

  /** As a row of its table, above which {@code caption} stands. */
  public record Row(Wording caption) implements Listing {}

  /** As the heading of a column in the tables of other traits. */
  public record Heading(String column, Wording words) implements Listing {}

  /** Returns whether this is a use of a standard trait. */
  public boolean is(Class<? extends Annotation> standard) {
    return annotation.canonicalName().equals(standard.getCanonicalName());
  }

  /** Returns this use with a record that the processor has worked out. */
  public TraitModel withRule(Argument.NewRecord derived) {
    return new TraitModel(
        annotation,
        description,
        table,
        listing,
        shown,
        row,
        rowsOfCases,
        Optional.of(derived),
        checks,
        place);
  }

  /** Returns what the record takes for one of the annotation's elements. */
  public Argument argument(String element) {
    return rule.orElseThrow().arguments().get(List.copyOf(shown.keySet()).indexOf(element));
  }
}
