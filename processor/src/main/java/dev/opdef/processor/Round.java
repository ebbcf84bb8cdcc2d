package dev.opdef.processor;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.PassDef;
import dev.opdef.dsl.TypeDef;
import dev.opdef.processor.check.ClaimFiles;
import dev.opdef.processor.check.Claims;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.LoweringModel;
import dev.opdef.processor.model.Namespace;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.ParameterizedModel;
import dev.opdef.processor.model.PassModel;
import dev.opdef.processor.model.RuleGroup;
import dev.opdef.processor.model.Unit;
import dev.opdef.processor.read.DeclarationReader;
import dev.opdef.processor.read.Families;
import dev.opdef.processor.read.LoweringReader;
import dev.opdef.processor.read.Mirrors;
import dev.opdef.processor.read.MissingTypeException;
import dev.opdef.processor.read.RewriteReader;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Reads and checks the declarations that one round of processing has to deal with. */
final class Round {
  /**
   * What is to be written.
   *
   * @param enums the enums that are declared or used, those of other jars too
   * @param apiClasses the classes that users' code may name, even if their declarations are faulty
   */
  record Models(
      List<Unit> units,
      List<EnumModel> enums,
      List<Families.Family> families,
      List<PassModel> passes,
      List<RuleGroup> rules,
      List<LoweringModel.AdaptorModel> adaptors,
      Set<ClassName> apiClasses) {}

  private record Key(Namespace dialect, Optional<Namespace> instructionSet) {}

  private final Mirrors mirrors;
  private final Reporter reporter;
  private final DeclarationReader reader;
  private final Claims claims;
  private final List<OpModel> ops = new ArrayList<>();
  private final List<ParameterizedModel> parameterized = new ArrayList<>();
  private final List<EnumModel> enums = new ArrayList<>();
  private final List<Families.Family> families = new ArrayList<>();
  private final Map<String, PassModel> passes = new TreeMap<>();
  private final List<RuleGroup> rules = new ArrayList<>();
  private final UnitNames names;
  private final LoweringReader lowerings;
  private boolean missesTypes;

  /** Reads some types, after earlier rounds have written {@code earlierProviders}. */
  Round(
      Mirrors mirrors,
      ClaimFiles claimFiles,
      Set<ClassName> earlierProviders,
      List<TypeElement> types) {
    this.mirrors = mirrors;
    names = new UnitNames(mirrors, types, earlierProviders);
    reporter = mirrors.reporter();
    reader = new DeclarationReader(mirrors);
    claims = new Claims(reporter, claimFiles, this::isInSource);
    types.forEach(type -> guarded(type, this::read));
    // A rule may take the builder that is written for the declarations.
    RewriteReader rewrites = new RewriteReader(mirrors, this::comingApiClass);
    types.forEach(type -> guarded(type, each -> rewrites.read(each).ifPresent(rules::add)));
    lowerings = new LoweringReader(mirrors, this::comingApiClass);
    types.forEach(type -> guarded(type, this::readLowerings));
  }

  private void readLowerings(TypeElement type) {
    List<LoweringModel> found = lowerings.read(type);
    if (!found.isEmpty()) {
      passes.replaceAll(
          (name, pass) ->
              pass.declaration().element().equals(type) ? pass.withLowerings(found) : pass);
    }
  }

  /** Returns whether a declaration names a type that a later round may bring. */
  boolean missesTypes() {
    return missesTypes;
  }

  boolean isInSource(String className) {
    TypeElement type = mirrors.elements().getTypeElement(className);
    return type != null && mirrors.inSource().test(type);
  }

  /** Returns whether an annotation does not exist yet. If it never does, the compiler says so. */
  private static boolean hasUnresolvedAnnotation(TypeElement type) {
    return Stream.concat(Stream.of(type), type.getEnclosedElements().stream())
        .flatMap(element -> element.getAnnotationMirrors().stream())
        .anyMatch(annotation -> annotation.getAnnotationType().getKind() == TypeKind.ERROR);
  }

  private void read(TypeElement type) {
    missesTypes |= hasUnresolvedAnnotation(type);
    reader.family(type).ifPresent(families::add);
    if (type.getAnnotation(Op.class) != null) {
      reader.op(type).filter(claims::claim).ifPresent(ops::add);
    } else if (type.getAnnotation(TypeDef.class) != null
        || type.getAnnotation(AttrDef.class) != null) {
      reader.parameterized(type).filter(claims::claim).ifPresent(parameterized::add);
    } else if (type.getAnnotation(EnumDef.class) != null) {
      reader.enumeration(type).filter(claims::claim).ifPresent(enums::add);
    } else if (type.getAnnotation(PassDef.class) != null) {
      reader.pass(type).ifPresent(this::add);
    }
  }

  private void guarded(TypeElement type, Consumer<TypeElement> reading) {
    reporter.beginWith(type);
    try {
      reading.accept(type);
    } catch (MissingTypeException e) {
      missesTypes = true;
      reporter.error(
          Mistake.MISSING_TYPE,
          Place.of(type),
          e.getMessage() + " cannot be resolved; check the imports and the class path");
    } catch (RuntimeException e) {
      reporter.error(Mistake.INTERNAL_ERROR, Place.of(type), OpdefProcessor.describeFault(e));
    }
  }

  private void add(PassModel pass) {
    PassModel rival = passes.putIfAbsent(pass.name(), pass);
    if (rival != null) {
      reporter.error(
          Mistake.DUPLICATE_NAME,
          pass.declaration().place(),
          "--" + pass.name() + " is already the flag of " + rival.declaration().type());
    }
  }

  /** Makes the round's claims final, and returns what it adds to that of earlier rounds. */
  Models conclude() {
    claims.record();
    Set<Key> keys = new LinkedHashSet<>();
    ops.forEach(op -> keys.add(new Key(op.dialect(), op.instructionSet())));
    parameterized.forEach(model -> keys.add(key(model.dialect(), model.declaration())));
    enums.forEach(model -> keys.add(key(model.dialect(), model.declaration())));
    return new Models(
        keys.stream()
            .map(key -> named(unit(key), names))
            .sorted(Comparator.comparing(Unit::prefix))
            .toList(),
        reader.enumsInUse(),
        families,
        List.copyOf(passes.values()),
        List.copyOf(rules),
        lowerings.adaptors(),
        apiClasses());
  }

  private Optional<ClassName> comingApiClass(String simpleName) {
    return apiClasses().stream().filter(name -> name.simpleName().equals(simpleName)).findFirst();
  }

  private Set<ClassName> apiClasses() {
    return reader.apiClasses().stream()
        .map(
            api ->
                ClassName.get(
                    api.packageName(),
                    names.stem(api.packageName(), api.javaName()) + api.suffix()))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static Unit named(Unit unit, UnitNames names) {
    Namespace named =
        unit.namespace().withJavaName(names.stem(unit.packageName(), unit.namespace().javaName()));
    return new Unit(
        unit.instructionSet().isPresent() ? unit.dialect() : named,
        unit.instructionSet().map(set -> named),
        unit.packageName(),
        unit.ops(),
        unit.parameterized(),
        unit.enums());
  }

  private Key key(Namespace dialect, Declaration declaration) {
    return new Key(dialect, reader.instructionSetOf(declaration));
  }

  private Unit unit(Key key) {
    Function<String, Unit> inPackage =
        packageName ->
            new Unit(
                key.dialect(),
                key.instructionSet(),
                packageName,
                select(
                    ops,
                    op -> key.equals(new Key(op.dialect(), op.instructionSet())),
                    OpModel::name),
                select(
                    parameterized,
                    model -> key.equals(key(model.dialect(), model.declaration())),
                    ParameterizedModel::name),
                select(
                    enums,
                    model -> key.equals(key(model.dialect(), model.declaration())),
                    EnumModel::name));
    // What adds to another jar's dialect has its API in the first of its own packages.
    Unit homeless = inPackage.apply("");
    return inPackage.apply(
        homeless
            .namespace()
            .homePackage()
            .orElseGet(
                () ->
                    homeless.declarations().stream()
                        .map(each -> each.type().packageName())
                        .sorted()
                        .findFirst()
                        .orElseThrow()));
  }

  private static <M> List<M> select(List<M> models, Predicate<M> wanted, Function<M, String> name) {
    return models.stream().filter(wanted).sorted(Comparator.comparing(name)).toList();
  }
}
