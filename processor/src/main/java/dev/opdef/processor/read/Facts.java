package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.InstructionSet;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Obsolete;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Stated;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Written;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.internal.Fact;
import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.Annotation;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/**
 * Sums up what a family says that ends up in the code of its heirs.
 *
 * <p>Source and class file give the same facts, under any compiler. So must every release: a jar
 * whose facts are worked out in another way counts as stale.
 */
final class Facts {
  /** What only names or describes, and what an heir can do without. */
  private static final List<Class<? extends Annotation>> NO_FACTS =
      List.of(
          Op.class,
          TypeDef.class,
          AttrDef.class,
          Dialect.class,
          InstructionSet.class,
          Example.class,
          EvaluatedAs.class,
          Rewrite.class,
          Formerly.class,
          Describe.class,
          Group.class,
          Specification.class,
          Anchor.class,
          Written.class,
          Stated.class,
          Obeys.class,
          UndefinedIf.class,
          Obsolete.class,
          Trait.class,
          Constraint.class);

  /** The annotations that are being spelled out, as one may carry itself. */
  private final Set<TypeElement> open = new HashSet<>();

  private Facts() {}

  /** Returns the facts of each family that is not being compiled, the most general first. */
  static Map<String, List<String>> inheritedBy(TypeElement heir, Mirrors mirrors) {
    Map<String, List<String>> byFamily = new LinkedHashMap<>();
    for (TypeElement family : Hierarchy.linearize(heir)) {
      String name = ClassName.get(family).reflectionName();
      if (Fact.canBeStatedBy(name) && !mirrors.inSource().test(family)) {
        byFamily.put(name, of(family, mirrors));
      }
    }
    return Collections.unmodifiableMap(byFamily);
  }

  /** Returns a family's own facts. Only those about members keep the order of the source. */
  static List<String> of(TypeElement family, Mirrors mirrors) {
    Facts facts = new Facts();
    List<String> unordered = new ArrayList<>();
    List<String> members = new ArrayList<>();
    annotations(family).forEach(each -> unordered.add(fact(each.name(), facts.spelled(each))));
    for (ExecutableElement method : SourceOrder.methods(family, mirrors)) {
      if (Families.isMember(method)) {
        members.add(facts.of(method));
      } else if (method.getModifiers().contains(Modifier.ABSTRACT)
          || Families.isDeclaring(method)
          || Fact.HOOKS.stream().anyMatch(hook -> method.getAnnotation(hook) != null)) {
        unordered.add(facts.of(method));
      }
    }
    return Stream.concat(unordered.stream().sorted().distinct(), members.stream()).toList();
  }

  private String of(ExecutableElement method) {
    List<TypeName> parameters =
        method.getParameters().stream().map(each -> TypeName.get(each.asType())).toList();
    return fact(
        Fact.method(method.getSimpleName().toString()),
        parameters + " " + TypeName.get(method.getReturnType()) + spelledOn(method));
  }

  private static String fact(String subject, String details) {
    CRC32 checksum = new CRC32();
    checksum.update(details.getBytes(StandardCharsets.UTF_8));
    return Fact.of(subject, checksum.getValue());
  }

  static boolean isAnnotated(Element element) {
    return annotations(element).findAny().isPresent();
  }

  private static Stream<Applied> annotations(Element element) {
    return Applied.on(element).stream()
        .filter(each -> OwnAnnotations.isOwn(each.type()) && isCompiled(each.type()))
        .filter(each -> !isOptionalTrait(each))
        .filter(each -> !Fact.isAboutRewriting(each.type().getQualifiedName().toString()))
        .filter(each -> NO_FACTS.stream().noneMatch(each::is));
  }

  private static boolean isOptionalTrait(Applied applied) {
    return Applied.find(applied.type(), Trait.class)
        .filter(trait -> trait.flag("optional"))
        .isPresent();
  }

  private static boolean isCompiled(TypeElement annotation) {
    Retention retention = annotation.getAnnotation(Retention.class);
    return retention == null || retention.value() != RetentionPolicy.SOURCE;
  }

  private List<String> spelledOn(Element element) {
    return annotations(element).map(this::spelled).sorted().toList();
  }

  /** Defaults of the language are left out, so that a later release can add an element. */
  private String spelled(Applied applied) {
    Map<String, AnnotationValue> defaults =
        OwnAnnotations.isBuiltIn(applied.type())
            ? Applied.withDefaults(applied.type(), applied.place()).values()
            : Map.of();
    StringBuilder text = new StringBuilder(spelled(applied.type()));
    for (String element : applied.values().keySet()) {
      List<String> given = spelled(applied.value(element), applied);
      AnnotationValue usual = defaults.get(element);
      if (usual == null || !spelled(usual, applied).equals(given)) {
        text.append(' ').append(element).append(given);
      }
    }
    return text.toString();
  }

  /** A dialect's own annotation stands for those that it carries. */
  private String spelled(TypeElement type) {
    String name = type.getQualifiedName().toString();
    if (type.getKind() != ElementKind.ANNOTATION_TYPE
        || OwnAnnotations.isBuiltIn(type)
        || !open.add(type)) {
      return name;
    }
    List<String> carried = spelledOn(type);
    open.remove(type);
    return name + carried;
  }

  private List<String> spelled(AnnotationValue value, Applied user) {
    return Applied.elementsOf(value).stream().map(each -> spelled(each.getValue(), user)).toList();
  }

  private String spelled(Object value, Applied user) {
    if (value instanceof TypeMirror type) {
      return Mirrors.classOf(type).map(this::spelled).orElseGet(() -> type.getKind().name());
    } else if (value instanceof VariableElement constant) {
      return constant.getSimpleName().toString();
    } else if (value instanceof AnnotationMirror nested) {
      return spelled(Applied.of(nested, user.place()));
    } else if (value instanceof Float || value instanceof Double) {
      // The decimal digits differ between JDKs.
      return Double.toHexString(((Number) value).doubleValue());
    }
    return value.toString();
  }
}
