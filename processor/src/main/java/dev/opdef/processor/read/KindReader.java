package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Dense;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Written;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.KindModel.Plain;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.lang.annotation.Annotation;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Decides from its Java type how an attribute or a parameter is stored. */
final class KindReader {
  private static final Map<TypeName, Plain> FOR_BOTH =
      Map.of(
          TypeName.BOOLEAN.box(), Plain.BOOLEAN,
          TypeName.INT.box(), Plain.INT,
          TypeName.LONG.box(), Plain.LONG,
          TypeName.DOUBLE.box(), Plain.DOUBLE,
          ClassName.get(String.class), Plain.STRING);
  private static final Map<TypeName, Plain> FOR_ATTRIBUTES =
      Map.of(
          TypeName.BYTE.box(), Plain.BYTE,
          TypeName.SHORT.box(), Plain.SHORT,
          TypeName.FLOAT.box(), Plain.FLOAT,
          Ir.generic(List.class, TypeName.INT), Plain.INTS,
          Ir.generic(List.class, TypeName.LONG), Plain.LONGS);
  private static final Map<TypeName, Plain> FOR_PARAMETERS =
      Map.of(Ir.SHAPE, Plain.SHAPE, ClassName.get(BigInteger.class), Plain.BIG_INTEGER);

  /** What stands in for the kind of a member that has been reported. */
  private static final KindModel UNKNOWN = new KindModel.OfAttribute(Ir.ATTRIBUTE, false);

  private final Mirrors mirrors;
  private final EnumReader enums;
  private final TypeElement owner;
  private final boolean ofParameter;

  KindReader(Mirrors mirrors, EnumReader enums, TypeElement owner, boolean ofParameter) {
    this.mirrors = mirrors;
    this.enums = enums;
    this.owner = owner;
    this.ofParameter = ofParameter;
  }

  KindModel read(Hierarchy.Method method, TypeMirror type, Place place) {
    List<Applied> annotations =
        method.annotations().stream()
            .flatMap(each -> Stream.concat(each.carried().stream(), Stream.of(each)))
            .toList();
    Optional<Applied> storage = Applied.last(annotations, Storage.class);
    if (storage.isPresent()) {
      return custom(storage.get(), type);
    }
    Optional<KindModel> natural = natural(type, place);
    if (natural.isEmpty()) {
      mirrors.error(
          Mistake.BAD_MEMBER,
          place,
          Mirrors.shown(TypeName.get(type)) + " cannot be stored; " + howToStore(type));
      return UNKNOWN;
    }
    KindModel kind =
        method
            .find(Dense.class)
            .map(marker -> withDensity(natural.get(), marker))
            .orElse(natural.get());
    kind =
        special(
            kind,
            method.find(dev.opdef.dsl.Unit.class),
            Map.of(Plain.BOOLEAN, Plain.UNIT),
            "a boolean");
    kind =
        special(
            kind,
            method.find(SymbolName.class),
            Map.of(Plain.STRING, Plain.SYMBOL_NAME),
            "a String");
    KindModel reference = new KindModel.OfAttribute(Ir.SYMBOL_REF_ATTRIBUTE, false);
    return special(
        kind,
        method.find(SymbolUse.class),
        Map.of(
            Plain.STRING,
            Plain.SYMBOL_USE,
            new KindModel.ListOf(Plain.STRING),
            new KindModel.ListOf(Plain.SYMBOL_USE),
            reference,
            reference,
            new KindModel.ListOf(reference),
            new KindModel.ListOf(reference)),
        "a String or SymbolRefAttribute, or a List of them, as an");
  }

  /** Stores the innermost list as {@code @Dense} says. */
  private KindModel withDensity(KindModel kind, Applied marker) {
    if (kind instanceof KindModel.ListOf list
        && (list.element() instanceof KindModel.ListOf || list.element().isDenseArray())) {
      return new KindModel.ListOf(withDensity(list.element(), marker));
    }
    for (Plain dense : Plain.values()) {
      KindModel plain = dense.element().map(KindModel.ListOf::new).orElse(null);
      if (!ofParameter && plain != null && (kind == dense || kind.equals(plain))) {
        return marker.flag("value") ? dense : plain;
      }
    }
    mirrors.error(
        Mistake.BAD_MEMBER,
        marker.place(),
        "@Dense belongs on an attribute that is a List of booleans or numbers");
    return kind;
  }

  /** Applies an annotation that stores some Java types in another way. */
  private KindModel special(
      KindModel kind, Optional<Applied> marker, Map<KindModel, KindModel> changes, String needs) {
    if (marker.isEmpty()) {
      return kind;
    }
    if (ofParameter || !changes.containsKey(kind)) {
      mirrors.error(
          Mistake.BAD_MEMBER,
          marker.get().place(),
          marker.get().name() + " belongs on " + needs + " attribute");
    }
    return changes.getOrDefault(kind, kind);
  }

  private KindModel custom(Applied storage, TypeMirror type) {
    ClassName wanted = ofParameter ? Ir.PARAMETER_KIND : Ir.ATTRIBUTE_KIND;
    TypeElement kind = storage.typeElement("value");
    ClassName name = mirrors.instantiable(kind, wanted, storage.place("value"));
    mirrors
        .inheritedArgument(kind.asType(), wanted)
        .map(TypeName::get)
        .filter(stored -> !stored.equals(TypeName.get(type).box()))
        .ifPresent(
            stored ->
                mirrors.error(
                    Mistake.BAD_MEMBER,
                    storage.place("value"),
                    name.simpleName()
                        + " stores a "
                        + Mirrors.shown(stored)
                        + ", not a "
                        + Mirrors.shown(TypeName.get(type))));
    return new KindModel.Custom(
        name,
        storage.strings("startsWith"),
        Applied.find(kind, Lossless.class).isPresent(),
        Applied.find(kind, Written.class)
            .map(written -> written.strings("value"))
            .orElse(List.of()));
  }

  private String howToStore(TypeMirror type) {
    TypeMirror single =
        Mirrors.argumentOf(type, List.class)
            .or(() -> Mirrors.argumentOf(type, Set.class))
            .orElse(type);
    return Mirrors.classOf(single)
        .filter(element -> element.getKind() == ElementKind.ENUM)
        .map(element -> "put @EnumDef on " + element.getSimpleName() + ", or give a @Storage")
        .orElse(
            "see "
                + (ofParameter ? "@Param" : "@Attr")
                + " for the types that can, or give a @Storage");
  }

  private Optional<KindModel> natural(TypeMirror type, Place place) {
    if (!type.getKind().isPrimitive() && type.getKind() != TypeKind.DECLARED) {
      return Optional.empty();
    }
    TypeName boxed = TypeName.get(type).box();
    Plain plain =
        FOR_BOTH.getOrDefault(boxed, (ofParameter ? FOR_PARAMETERS : FOR_ATTRIBUTES).get(boxed));
    if (plain != null) {
      return Optional.of(plain);
    }
    Optional<TypeMirror> listed = Mirrors.argumentOf(type, List.class);
    if (listed.isPresent()) {
      return natural(listed.get(), place)
          .filter(element -> !(ofParameter && element instanceof KindModel.ListOf))
          .map(KindModel.ListOf::new);
    }
    Optional<TypeMirror> flag = Mirrors.argumentOf(type, Set.class);
    return Mirrors.classOf(flag.orElse(type))
        .flatMap(element -> ofClass(element, flag.isPresent(), place));
  }

  private Optional<KindModel> ofClass(TypeElement element, boolean inSet, Place place) {
    Optional<Applied> enumDef = Applied.find(element, EnumDef.class);
    if (enumDef.isPresent()) {
      EnumModel model = enums.read(element, enumDef.get(), owner);
      if (model.separator().isPresent() != inSet) {
        mirrors.error(
            Mistake.BAD_MEMBER,
            place,
            String.format(
                "%s is %sa bit enum, so its value is a %s",
                element.getSimpleName(), inSet ? "not " : "", Mirrors.shown(model.valueType())));
      }
      return Optional.of(new KindModel.OfEnum(model));
    }
    if (inSet || !element.getTypeParameters().isEmpty()) {
      return Optional.empty();
    }
    if (mirrors.extendsClass(element.asType(), Ir.TYPE)) {
      return Optional.of(
          new KindModel.OfType(
              mirrors.publicName(element, place), hasBody(element, TypeDef.class)));
    }
    if (mirrors.extendsClass(element.asType(), Ir.ATTRIBUTE)) {
      return Optional.of(
          new KindModel.OfAttribute(
              mirrors.publicName(element, place), hasBody(element, AttrDef.class)));
    }
    return Optional.empty();
  }

  /** Returns whether a class is a declared type or attribute that has text beyond its name. */
  static boolean hasBody(TypeElement element, Class<? extends Annotation> declaredBy) {
    return Applied.find(element, declaredBy).isPresent()
        && Hierarchy.linearize(element).stream()
            .flatMap(type -> Families.instanceMethods(type).stream())
            .anyMatch(method -> Applied.find(method, Param.class).isPresent());
  }

  /** Returns MLIR's words for an attribute or parameter of some kind. */
  String describe(KindModel kind) {
    String suffix = ofParameter ? "" : " attribute";
    if (kind instanceof Plain plain) {
      return plain.description().replace(" attribute", suffix);
    } else if (kind instanceof KindModel.TypedInteger integer) {
      return integer.type() + suffix;
    } else if (kind instanceof KindModel.OfEnum ofEnum) {
      return ConstraintReader.noun(ofEnum.model().declaration().element());
    } else if (kind instanceof KindModel.ListOf list) {
      String element = describe(list.element());
      if (!ofParameter && (list.element() == Plain.INT || list.element() == Plain.LONG)) {
        return element.replace("signless integer", "integer array");
      }
      // MLIR has words of its own for this one too.
      return element.equals("dictionary attribute")
          ? "Array of dictionary attributes"
          : "array" + suffix + " of " + element;
    } else if (kind instanceof KindModel.OfType type) {
      String noun = ConstraintReader.noun(mirrors.element(type.javaType()));
      return ofParameter || type.javaType().equals(Ir.TYPE)
          ? noun + suffix
          : "type attribute of " + noun;
    }
    return ConstraintReader.noun(
        mirrors.element(
            kind instanceof KindModel.Custom custom
                ? custom.javaType()
                : ((KindModel.OfAttribute) kind).javaType()));
  }
}
