package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.Case;
import dev.opdef.processor.check.EnumRules;
import dev.opdef.processor.model.Deprecation;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Reads declared enums, those of other jars too. */
final class EnumReader {
  private final Mirrors mirrors;
  private final Namespaces namespaces;
  private final TraitReader traits;
  private final Map<ClassName, EnumModel> byImplementation = new LinkedHashMap<>();

  EnumReader(Mirrors mirrors, Namespaces namespaces, TraitReader traits) {
    this.traits = traits;
    this.mirrors = mirrors;
    this.namespaces = namespaces;
  }

  /** Returns every enum that has been read, each of which needs its class generated. */
  List<EnumModel> all() {
    return List.copyOf(byImplementation.values());
  }

  /** Reads an enum that {@code user} needs. Another jar's generated code is out of reach. */
  EnumModel read(TypeElement type, Applied applied, TypeElement user) {
    ClassName name = ClassName.get(type);
    ClassName implementation =
        mirrors.inSource().test(type)
            ? Names.implementation(name)
            : Names.implementation(ClassName.get(user))
                .peerClass(String.join("", name.simpleNames()) + "Cases");
    EnumModel model = byImplementation.get(implementation);
    if (model == null) {
      model = read(type, applied, implementation);
      byImplementation.put(implementation, model);
    }
    return model;
  }

  private EnumModel read(TypeElement type, Applied applied, ClassName implementation) {
    List<VariableElement> constants = SourceOrder.constants(type, mirrors);
    boolean named = !applied.string("name").isEmpty();
    EnumModel model =
        new EnumModel(
            namespaces.declaration(type, applied),
            implementation,
            namespaces.dialectOf(type, applied.place()),
            named ? namespaces.mnemonic(applied) : "",
            applied.integer("width"),
            applied.flag("brackets"),
            applied.flag("quoted"),
            Optional.of(applied.string("separator")).filter(separator -> applied.flag("bits")),
            readCases(constants, applied, mirrors.inSource().test(type)));
    if (constants.isEmpty()) {
      mirrors.error(
          Mistake.BAD_ENUM,
          applied.place(),
          "@EnumDef belongs on an enum with at least one constant");
    }
    if (model.width() < 1 || model.width() > Long.SIZE) {
      mirrors.error(Mistake.BAD_ENUM, applied.place("width"), "the width must be 1 to 64");
    }
    if (!List.of("|", ",").contains(applied.string("separator").strip())) {
      mirrors.error(
          Mistake.BAD_ENUM, applied.place("separator"), "the separator must be a bar or a comma");
    }
    if (mirrors.inSource().test(type)) {
      EnumRules.check(
          model, constants.stream().map(EnumReader::place).toList(), mirrors.reporter());
    }
    return model;
  }

  private List<EnumModel.Case> readCases(
      List<VariableElement> constants, Applied enumDef, boolean isOwn) {
    List<OptionalLong> stated = constants.stream().map(EnumReader::statedNumber).toList();
    boolean flags = enumDef.flag("bits");
    List<OptionalLong> numbers = flags ? withoutSigns(stated, enumDef) : stated;
    List<EnumModel.Case> cases = new ArrayList<>();
    for (int i = 0; i < constants.size(); i++) {
      VariableElement constant = constants.get(i);
      long number = numbers.get(i).orElse(EnumModel.defaultNumber(i, flags));
      String doc = DocComments.of(constant, Long.toString(number), mirrors);
      cases.add(
          new EnumModel.Case(
              constant.getSimpleName().toString(),
              constant,
              numbers.get(i),
              spelling(constant),
              Applied.find(constant, Case.class)
                  .map(found -> found.strings("formerSpellings"))
                  .orElse(List.of()),
              doc,
              Deprecation.of(constant, doc),
              isOwn ? traits.readTabled(List.of(constant)) : List.of()));
    }
    return List.copyOf(cases);
  }

  private static OptionalLong statedNumber(VariableElement constant) {
    return Applied.find(constant, Case.class)
        .filter(found -> found.states("value"))
        .map(found -> OptionalLong.of(found.get("value", Number.class).longValue()))
        .orElse(OptionalLong.empty());
  }

  /**
   * Cuts flags to the enum's width, so that {@code 1 << 31} is one flag and not 33. An enum with a
   * name may go beyond its width, and is then left as it is.
   */
  private static List<OptionalLong> withoutSigns(List<OptionalLong> numbers, Applied enumDef) {
    int width = enumDef.integer("width");
    boolean allFit =
        numbers.stream()
            .allMatch(
                number ->
                    number.isPresent()
                        ? EnumRules.fits(number.getAsLong(), width)
                        : numbers.size() <= width || enumDef.string("name").isEmpty());
    return numbers.stream()
        .map(
            number ->
                allFit && number.isPresent()
                    ? OptionalLong.of(EnumRules.wrapped(number.getAsLong(), width))
                    : number)
        .toList();
  }

  static String spelling(VariableElement constant) {
    return Applied.find(constant, Case.class)
        .map(found -> found.string("spelling"))
        .filter(spelling -> !spelling.isEmpty())
        .orElse(constant.getSimpleName().toString());
  }

  private static Place place(VariableElement constant) {
    return Applied.find(constant, Case.class).map(Applied::place).orElse(Place.of(constant));
  }
}
