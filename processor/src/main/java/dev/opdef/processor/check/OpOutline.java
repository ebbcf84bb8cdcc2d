package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.TraitModel;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Optional;

/** The members and traits of an op that a trait names, which may be in another jar. */
public record OpOutline(List<MemberModel> members, List<TraitModel> traits) {
  /** Finds outlines. */
  public interface Source {
    /** Returns the outline of an op; nothing for a family, or for an op that has mistakes. */
    Optional<OpOutline> outlineOf(ClassName type);
  }

  boolean has(Class<? extends Annotation> standard) {
    return traits.stream().anyMatch(trait -> trait.is(standard));
  }

  /** Returns the ops and families that each use of a standard trait names. */
  List<List<Argument.OpRef>> named(Class<? extends Annotation> standard) {
    return traits.stream()
        .filter(trait -> trait.is(standard))
        .map(trait -> TraitReports.listed(trait, "value", Argument.OpRef.class))
        .toList();
  }
}
