package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.processor.model.ConditionModel;
import dev.opdef.processor.model.ConstraintModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.Wording;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What is asked of a shaped type, whichever container it is.
 *
 * @param element what the element type must be, if that is said
 * @param ranks the ranks allowed; empty if that is not said
 */
record Contents(Optional<ConstraintModel> element, List<Integer> ranks) {
  static final Contents UNSAID = new Contents(Optional.empty(), List.of());

  /** Returns whether both say the same part, which one {@code Contents} could not hold. */
  boolean overlaps(Contents other) {
    return (element.isPresent() && other.element.isPresent())
        || (!ranks.isEmpty() && !other.ranks.isEmpty());
  }

  /** Returns this, with what it leaves unsaid taken from {@code other}. */
  Contents orElse(Contents other) {
    return new Contents(element.or(other::element), ranks.isEmpty() ? other.ranks : ranks);
  }

  /** Returns the constraint on a container, such as "4D tensor of 32-bit float values". */
  ConstraintModel in(ClassName container, String noun, Wording brief) {
    String words = element.map(ConstraintModel::description).orElse("any type");
    return new ConstraintModel(
        container.simpleName() + "Of" + element.map(ConstraintModel::name).orElse("AnyType"),
        (spelledRanks("D") + " " + noun + " of " + words + " values").strip(),
        Wording.phrase(Wording.words(briefRanks("D")), brief, elementsAfter("of")),
        condition(container));
  }

  /** Returns the constraint on any container, in words that continue those of another. */
  ConstraintModel asRefinement() {
    String ofRank = ranks.isEmpty() ? "" : "of rank " + spelledRanks("");
    String ofElements = element.map(each -> " with " + each.description() + " elements").orElse("");
    return new ConstraintModel(
        (ranks.isEmpty() ? "" : "OfRank") + element.map(each -> "Of" + each.name()).orElse(""),
        (ofRank + ofElements).strip(),
        Wording.phrase(
            Wording.words(ranks.isEmpty() ? "" : "of rank " + briefRanks("")),
            elementsAfter("with elements of")),
        condition(Ir.SHAPED_TYPE));
  }

  private Wording elementsAfter(String words) {
    return element
        .filter(each -> !each.condition().equals(ConditionModel.anything()))
        .map(each -> Wording.phrase(Wording.words(words), each.wording()))
        .orElse(Wording.NONE);
  }

  private String briefRanks(String suffix) {
    boolean isRange =
        ranks.size() > 2
            && IntStream.range(1, ranks.size()).allMatch(i -> ranks.get(i) == ranks.get(0) + i);
    return isRange
        ? ranks.get(0) + suffix + " to " + ranks.get(ranks.size() - 1) + suffix
        : spelledRanks(suffix);
  }

  private String spelledRanks(String suffix) {
    return ranks.stream().map(rank -> rank + suffix).collect(Collectors.joining("/"));
  }

  private ConditionModel condition(ClassName container) {
    return new ConditionModel.Shaped(
        container,
        element.map(ConstraintModel::condition).orElse(ConditionModel.anything()),
        ranks);
  }
}
