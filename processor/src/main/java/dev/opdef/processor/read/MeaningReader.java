package dev.opdef.processor.read;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MeaningModel;
import dev.opdef.processor.model.MeaningModel.Input;
import dev.opdef.processor.model.MeaningModel.Lifted;
import dev.opdef.processor.model.MeaningModel.Longs;
import dev.opdef.processor.model.MeaningModel.Scalar;
import dev.opdef.processor.model.MeaningModel.Whole;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.read.MeaningSignature.Misfit;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Collects an op's {@code @Evaluate} methods, in the order in which a run tries them. */
final class MeaningReader {
  /**
   * Of one class's methods, those that suit less come first. The order of the source is not kept.
   */
  private static final Comparator<MeaningModel> NARROW_FIRST =
      Comparator.<MeaningModel, Boolean>comparing(each -> each.liftedResult().isEmpty())
          .thenComparingLong(each -> count(each, Scalar.BITS) + count(each, Ir.DATUM))
          .thenComparingLong(each -> -count(each, Scalar.BOOLEAN))
          .thenComparing(each -> suited(each).toString());

  private final Mirrors mirrors;
  private final Hierarchy hierarchy;
  private final List<MemberModel> members;
  private final boolean ofTerminator;

  MeaningReader(
      Mirrors mirrors, Hierarchy hierarchy, List<MemberModel> members, List<TraitModel> traits) {
    this.mirrors = mirrors;
    this.hierarchy = hierarchy;
    this.members = members;
    ofTerminator = traits.stream().anyMatch(trait -> trait.is(Terminator.class));
  }

  List<MeaningModel> read() {
    List<MeaningModel> all = new ArrayList<>();
    List<TypeElement> types = hierarchy.types();
    for (int i = types.size() - 1; i >= 0; i--) {
      TypeElement type = types.get(i);
      // A family of another jar may gain a meaning, and heirs that it does not suit must still
      // compile.
      boolean mustSuit = mirrors.inSource().test(type);
      all.addAll(declaredIn(type, method -> true, misfit -> report(mustSuit, misfit)));
      Applied.find(type, EvaluatedAs.class)
          .ifPresent(other -> all.addAll(borrowed(other, mustSuit)));
    }
    Set<List<Object>> taken = new HashSet<>();
    return all.stream().filter(meaning -> taken.add(suited(meaning))).toList();
  }

  private List<MeaningModel> borrowed(Applied other, boolean mustSuit) {
    TypeElement source = other.typeElement("value");
    Place place = other.place("value");
    int mistakes = mirrors.reporter().count();
    List<MeaningModel> found = new ArrayList<>();
    List<TypeElement> types = Hierarchy.linearize(source);
    for (int i = types.size() - 1; i >= 0; i--) {
      found.addAll(
          declaredIn(
              types.get(i),
              method -> method.getModifiers().contains(Modifier.STATIC),
              misfit ->
                  report(
                      mustSuit,
                      new Misfit(
                          place,
                          "a method of "
                              + source.getSimpleName()
                              + " does not suit this op: "
                              + misfit.problem()))));
    }
    if (found.isEmpty() && mirrors.reporter().count() == mistakes) {
      report(
          mustSuit, new Misfit(place, source.getSimpleName() + " has no static @Evaluate method"));
    }
    return found;
  }

  private List<MeaningModel> declaredIn(
      TypeElement type, Predicate<ExecutableElement> wanted, Consumer<Misfit> misfits) {
    Map<List<Object>, MeaningModel> found = new LinkedHashMap<>();
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      Applied marker = Applied.find(method, Evaluate.class).orElse(null);
      if (marker == null || !wanted.test(method)) {
        continue;
      }
      try {
        MeaningModel meaning =
            new MeaningSignature(mirrors, method, marker, members).read(ofTerminator);
        MeaningModel earlier = found.putIfAbsent(suited(meaning), meaning);
        if (earlier != null) {
          misfits.accept(
              new Misfit(
                  marker.place(),
                  "'"
                      + earlier.method()
                      + "' already takes the same operands; remove one of the two"));
        }
      } catch (Misfit misfit) {
        misfits.accept(misfit);
      }
    }
    return found.values().stream().sorted(NARROW_FIRST).toList();
  }

  private void report(boolean mustSuit, Misfit misfit) {
    if (mustSuit) {
      mirrors.error(Mistake.BAD_MEANING, misfit.place(), misfit.problem());
    }
  }

  /** Returns what a run looks at to choose a method. */
  private static List<Object> suited(MeaningModel meaning) {
    List<Object> facts = new ArrayList<>();
    if (meaning.answer() instanceof Lifted lifted) {
      facts.addAll(List.of(lifted.result().name(), lifted.scalar().sort()));
    }
    for (Input input : meaning.inputs()) {
      if (input instanceof MeaningModel.Element element) {
        facts.add(element.scalar().sort());
      } else if (input instanceof Longs) {
        facts.add(Scalar.INTEGER);
      } else if (input instanceof Whole whole) {
        facts.add(whole.datum());
      }
    }
    return facts;
  }

  private static long count(MeaningModel meaning, Object fact) {
    return suited(meaning).stream().filter(fact::equals).count();
  }
}
