package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.Retired;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.RetiredModel.Component;
import dev.opdef.processor.model.RetiredModel.OfClass;
import dev.opdef.processor.model.RetiredModel.Plain;
import dev.opdef.processor.model.RetiredModel.Reading;
import dev.opdef.processor.model.RetiredModel.Struct;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads the components of a {@code @Retired} record. */
final class RetiredComponents {
  private static final Map<TypeName, Plain> PLAIN =
      Map.of(
          TypeName.BOOLEAN.box(), Plain.BOOLEAN,
          TypeName.LONG.box(), Plain.LONG,
          TypeName.DOUBLE.box(), Plain.DOUBLE,
          ClassName.get(String.class), Plain.STRING,
          Ir.generic(List.class, TypeName.LONG), Plain.LONGS);

  private final Mirrors mirrors;
  private final String dialect;

  /** The records that are being read, as one may hold itself. */
  private final Set<TypeElement> open = new HashSet<>();

  RetiredComponents(Mirrors mirrors, String dialect) {
    this.mirrors = mirrors;
    this.dialect = dialect;
  }

  Struct read(TypeElement type, Applied retired) {
    // javac has no position for a component.
    Place place = retired.place();
    open.add(type);
    List<Component> components = new ArrayList<>();
    for (RecordComponentElement component : type.getRecordComponents()) {
      TypeMirror declared = Mirrors.resolved(component.asType(), component);
      Optional<TypeMirror> optional = Mirrors.argumentOf(declared, Optional.class);
      Optional<Reading> reading = reading(optional.orElse(declared), place);
      String name = Names.snake(component.getSimpleName().toString());
      if (reading.isEmpty()) {
        mirrors.error(
            Mistake.BAD_RETIRED_FORM,
            place,
            String.format(
                "'%s' cannot be read as a %s; use boolean, long, double, String, List<Long>, a"
                    + " class of types or attributes, another @Retired record, or an Optional of one",
                name, Mirrors.shown(TypeName.get(declared))));
      }
      components.add(new Component(name, reading.orElse(Plain.STRING), optional.isPresent()));
    }
    open.remove(type);
    return new Struct(mirrors.publicName(type, place), retired.string("name"), components);
  }

  private Optional<Reading> reading(TypeMirror type, Place place) {
    if (!type.getKind().isPrimitive() && type.getKind() != TypeKind.DECLARED) {
      return Optional.empty();
    }
    return Optional.<Reading>ofNullable(PLAIN.get(TypeName.get(type).box().withoutAnnotations()))
        .or(
            () ->
                Mirrors.classOf(type)
                    .filter(each -> each.getTypeParameters().isEmpty() && !open.contains(each))
                    .flatMap(each -> ofClass(each, place)));
  }

  private Optional<Reading> ofClass(TypeElement type, Place place) {
    boolean isType = mirrors.extendsClass(type.asType(), Ir.TYPE);
    if (isType || mirrors.extendsClass(type.asType(), Ir.ATTRIBUTE)) {
      return Optional.of(new OfClass(mirrors.publicName(type, place), isType));
    }
    return Applied.find(type, Retired.class)
        .filter(retired -> type.getKind() == ElementKind.RECORD)
        .map(retired -> attribute(type, retired));
  }

  private Reading attribute(TypeElement type, Applied retired) {
    if (!retired.string("name").matches(Pattern.quote("#" + dialect + ".") + "[\\w.]+")
        || Stream.of("operandCounts", "with", "tolerated").anyMatch(retired::states)) {
      mirrors.error(
          Mistake.BAD_RETIRED_FORM,
          retired.place(),
          String.format(
              "as a component, %s stands for an attribute; give it only a name such as \"#%s.range\"",
              type.getSimpleName(), dialect));
    }
    return read(type, retired);
  }
}
