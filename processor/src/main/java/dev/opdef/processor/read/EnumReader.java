package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.Case;
import dev.opdef.processor.model.Deprecation;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Reads declared enums, those of other jars too. */
final class EnumReader {
  private final Mirrors mirrors;
  private final Namespaces namespaces;
  private final Map<ClassName, EnumModel> byImplementation = new LinkedHashMap<>();

  EnumReader(Mirrors mirrors, Namespaces namespaces) {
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
            Optional.of(applied.string("separator")).filter(separator -> applied.flag("bits")),
            constants.stream().map(this::readCase).toList());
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
      checkCases(model, constants);
    }
    return model;
  }

  private EnumModel.Case readCase(VariableElement constant) {
    Optional<Applied> applied = Applied.find(constant, Case.class);
    long number = applied.map(found -> found.get("value", Number.class).longValue()).orElse(-1L);
    return new EnumModel.Case(
        constant.getSimpleName().toString(),
        number == -1 ? OptionalLong.empty() : OptionalLong.of(number),
        spelling(constant),
        applied.map(found -> found.strings("formerSpellings")).orElse(List.of()),
        mirrors.doc(constant),
        Deprecation.of(constant, mirrors.doc(constant)));
  }

  static String spelling(VariableElement constant) {
    return Applied.find(constant, Case.class)
        .map(found -> found.string("spelling"))
        .filter(spelling -> !spelling.isEmpty())
        .orElse(constant.getSimpleName().toString());
  }

  private void checkCases(EnumModel model, List<VariableElement> constants) {
    Map<Object, String> taken = new HashMap<>();
    long flags =
        IntStream.range(0, constants.size())
            .mapToLong(model::numberAt)
            .filter(number -> Long.bitCount(number) == 1)
            .reduce(0, (all, flag) -> all | flag);
    for (int i = 0; i < constants.size(); i++) {
      EnumModel.Case each = model.cases().get(i);
      Place place =
          Applied.find(constants.get(i), Case.class)
              .map(Applied::place)
              .orElse(Place.of(constants.get(i)));
      long number = model.numberAt(i);
      for (Object key : List.<Object>of(number, each.spelling())) {
        String other = taken.putIfAbsent(key, each.constant());
        if (other != null) {
          mirrors.error(
              Mistake.BAD_ENUM,
              place,
              each.constant() + " and " + other + " are both '" + key + "'");
        }
      }
      if (model.separator().isPresent() && (number & ~flags) != 0) {
        mirrors.error(
            Mistake.BAD_ENUM,
            place,
            each.constant() + " has a bit that no flag stands for; add a constant for it");
      }
      if (!model.isNamed() && model.width() < Long.SIZE && number >>> model.width() != 0) {
        mirrors.error(
            Mistake.BAD_ENUM, place, number + " does not fit in " + model.width() + " bits");
      }
    }
  }
}
