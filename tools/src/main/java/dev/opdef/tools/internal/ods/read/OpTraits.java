package dev.opdef.tools.internal.ods.read;

import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.rewrite.Involution;
import dev.opdef.dsl.trait.AlwaysSpeculatable;
import dev.opdef.dsl.trait.AttrSizedOperandSegments;
import dev.opdef.dsl.trait.AttrSizedResultSegments;
import dev.opdef.dsl.trait.AutomaticAllocationScope;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.dsl.trait.DefaultDialect;
import dev.opdef.dsl.trait.GraphRegions;
import dev.opdef.dsl.trait.HasAncestor;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.dsl.trait.NoMemoryEffect;
import dev.opdef.dsl.trait.NoRegionArguments;
import dev.opdef.dsl.trait.NoTerminator;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.RecursiveEffects;
import dev.opdef.dsl.trait.RecursivelySpeculatable;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.dsl.trait.SameTypeOperands;
import dev.opdef.dsl.trait.SameVariadicOperandSize;
import dev.opdef.dsl.trait.SameVariadicResultSize;
import dev.opdef.dsl.trait.SingleBlock;
import dev.opdef.dsl.trait.SingleBlocksAreGraphs;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Note;
import dev.opdef.tools.internal.ods.source.Part;
import dev.opdef.tools.internal.ods.source.Use;
import java.lang.annotation.Annotation;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads an op's traits and interfaces as annotations. */
final class OpTraits {
  /** The native traits that need no arguments, by their names in C++. */
  private static final Map<String, Class<? extends Annotation>> MARKERS =
      Map.ofEntries(
          Map.entry("IsCommutative", Commutative.class),
          Map.entry("IsInvolution", Involution.class),
          Map.entry("IsIdempotent", Idempotent.class),
          Map.entry("ConstantLike", ConstantLike.class),
          Map.entry("IsTerminator", Terminator.class),
          Map.entry("NoTerminator", NoTerminator.class),
          Map.entry("IsIsolatedFromAbove", IsolatedFromAbove.class),
          Map.entry("HasOnlyGraphRegion", GraphRegions.class),
          Map.entry("AutomaticAllocationScope", AutomaticAllocationScope.class),
          Map.entry("SingleBlock", SingleBlock.class),
          Map.entry("NoRegionArguments", NoRegionArguments.class),
          Map.entry("SymbolOpInterface", Symbol.class),
          Map.entry("SymbolTable", SymbolTable.class),
          Map.entry("HasRecursiveMemoryEffects", RecursiveEffects.class),
          Map.entry("AlwaysSpeculatableImplTrait", AlwaysSpeculatable.class),
          Map.entry("RecursivelySpeculatableImplTrait", RecursivelySpeculatable.class),
          Map.entry("AttrSizedOperandSegments", AttrSizedOperandSegments.class),
          Map.entry("AttrSizedResultSegments", AttrSizedResultSegments.class),
          Map.entry("SameVariadicOperandSize", SameVariadicOperandSize.class),
          Map.entry("SameVariadicResultSize", SameVariadicResultSize.class),
          Map.entry("SameOperandsAndResultType", SameOperandsAndResultType.class),
          Map.entry("SameTypeOperands", SameTypeOperands.class));

  /** Without these, valid ops would be refused, so they outlast the other details. */
  private static final List<Class<? extends Annotation>> ESSENTIAL =
      List.of(
          Terminator.class,
          NoTerminator.class,
          GraphRegions.class,
          SingleBlocksAreGraphs.class,
          SymbolTable.class,
          AutomaticAllocationScope.class,
          SameVariadicOperandSize.class,
          SameVariadicResultSize.class,
          AttrSizedOperandSegments.class,
          AttrSizedResultSegments.class);

  /** What other annotations imply, or what says nothing that a declaration could. */
  private static final Set<String> IMPLIED =
      Set.of("ConditionallySpeculatable", "Scalarizable", "Vectorizable", "Tensorizable");

  private static final Pattern ARGUMENTS = Pattern.compile("<(.*)>", Pattern.DOTALL);
  private static final Pattern DEFAULT_DIALECT =
      Pattern.compile("getDefaultDialect\\(\\)\\s*\\{\\s*return\\s*\"(\\w+)\";");

  private final Reading reading;
  private final OpMembers members;
  private final Set<Use> uses = new LinkedHashSet<>();
  private final Set<String> leftInCpp = new LinkedHashSet<>();

  private OpTraits(Reading reading, OpMembers members) {
    this.reading = reading;
    this.members = members;
  }

  static List<Use> read(Reading reading, OpMembers members) {
    return new OpTraits(reading, members).all();
  }

  private List<Use> all() {
    Def op = reading.def();
    op.traits().forEach(this::add);
    uses.addAll(Effects.of(op, members.effects()));
    Matcher defaultDialect = DEFAULT_DIALECT.matcher(op.string("extraClassDeclaration"));
    if (defaultDialect.find()) {
      uses.add(Use.of(DefaultDialect.class, Literals.string(defaultDialect.group(1))));
    }
    if (!op.dag("successors").isEmpty()) {
      uses.add(Use.of(Terminator.class));
    }
    keepWhatSizesNeed(Operand.class, AttrSizedOperandSegments.class, SameVariadicOperandSize.class);
    keepWhatSizesNeed(Result.class, AttrSizedResultSegments.class, SameVariadicResultSize.class);
    merge(Pure.class, NoMemoryEffect.class, AlwaysSpeculatable.class);
    if (!leftInCpp.isEmpty()) {
      reading.note(
          Note.Kind.OTHER,
          "What C++ does for "
              + leftInCpp.stream().map(name -> "`" + name + "`").collect(Collectors.joining(", "))
              + ".");
    }
    List<Use> kept = uses.stream().filter(this::isAccepted).toList();
    boolean endsImplicitly = kept.stream().anyMatch(use -> use.is(ImplicitTerminator.class));
    return kept.stream().filter(use -> !(endsImplicitly && use.is(SingleBlock.class))).toList();
  }

  /** Several members that vary imply stored sizes, and fewer have nothing to share evenly. */
  private void keepWhatSizesNeed(
      Class<? extends Annotation> role,
      Class<? extends Annotation> stored,
      Class<? extends Annotation> shared) {
    boolean severalVary =
        members.withRole(role).stream().filter(member -> !OpMembers.isSingle(member)).count() > 1;
    uses.remove(Use.of(severalVary ? stored : shared));
  }

  private void merge(
      Class<? extends Annotation> both,
      Class<? extends Annotation> one,
      Class<? extends Annotation> other) {
    List<Use> pair = List.of(Use.of(one), Use.of(other));
    if (uses.containsAll(pair)) {
      pair.forEach(uses::remove);
      uses.add(Use.of(both));
    }
  }

  private boolean isAccepted(Use use) {
    Optional<String> refusal =
        ESSENTIAL.stream().anyMatch(use::is)
            ? reading.draft().concessions().reason(reading.entry().name(), Part.of(use))
            : reading.refusal(Part.of(use));
    refusal.ifPresent(
        reason ->
            reading.note(
                Note.Kind.PREDICATE,
                "`" + use.type().simpleName() + "`, which opdef refuses here (" + reason + ")."));
    return refusal.isEmpty();
  }

  private void add(Def trait) {
    String name = trait.traitName();
    if (trait.is("PredTrait")) {
      List<Use> relations = new TypeTraits(reading, members).of(trait);
      if (relations.isEmpty()) {
        reading.note(Note.Kind.PREDICATE, "The check that " + trait.string("summary") + ".");
      }
      uses.addAll(relations);
    } else if (!trait.is("SideEffectsTraitBase") && !IMPLIED.contains(name)) {
      nativeTrait(name, trait)
          .ifPresentOrElse(uses::add, () -> leftInCpp.add(name.isEmpty() ? trait.name() : name));
    }
  }

  private Optional<Use> nativeTrait(String name, Def trait) {
    return switch (name) {
      case "HasParent" -> ops(trait).map(classes -> Use.of(HasParent.class, classes));
      case "HasAncestor" -> ops(trait).map(classes -> Use.of(HasAncestor.class, classes));
      case "SingleBlockImplicitTerminator" ->
          ops(trait).map(classes -> Use.of(ImplicitTerminator.class, classes));
      case "RegionKindInterface" ->
          Optional.of(regionKind()).filter(kind -> !reading.def().dag("regions").isEmpty());
      default ->
          Optional.<Class<? extends Annotation>>ofNullable(MARKERS.get(name))
              .or(() -> new TypeTraits(reading, members).ofShapes(name::equals))
              .map(Use::of);
    };
  }

  /**
   * A graph accepts all that a region of one block does, so it is the safe guess for what C++ says.
   */
  private Use regionKind() {
    if (reading.def().hasTrait("HasOnlyGraphRegion")) {
      return Use.of(GraphRegions.class);
    }
    reading.note(
        Note.Kind.PREDICATE,
        "Which of its regions are graphs. Each that has one block is taken for one.");
    return Use.of(SingleBlocksAreGraphs.class);
  }

  /** Returns the ops that a trait names in angle brackets, if all are known. */
  private Optional<String> ops(Def trait) {
    Matcher arguments = ARGUMENTS.matcher(trait.string("trait"));
    List<String> names =
        arguments.find() ? List.of(arguments.group(1).split(",", -1)) : List.of("");
    List<JavaClass> ops =
        names.stream()
            .flatMap(
                name ->
                    reading.draft().op(name.strip(), reading.def().string("cppNamespace")).stream())
            .toList();
    return ops.size() == names.size()
        ? Optional.of(Literals.array(ops.stream().map(JavaClass::literal)))
        : Optional.empty();
  }
}
