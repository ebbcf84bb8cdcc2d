package dev.opdef.tools.internal.grammar;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.internal.GeneratedNames;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Enumerant;
import dev.opdef.spirv.enums.Parameter;
import dev.opdef.tools.internal.grammar.Grammar.Kind;
import dev.opdef.tools.internal.grammar.Grammar.Needs;
import dev.opdef.tools.internal.grammar.Grammar.Operand;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The enums, capabilities, extensions and versions that written declarations can refer to. */
final class Vocabulary {
  /** What follows a value of an enum in an instruction. */
  enum Followers {
    NOTHING,
    IDS,
    LITERALS_TOO
  }

  /**
   * An enum of the grammar or of the spirv dialect, and the expression for its {@code EnumKind}.
   */
  record KnownEnum(ClassName name, CodeBlock kind, boolean bits, Followers followers) {
    TypeName valueType() {
      return bits ? ParameterizedTypeName.get(ClassName.get(Set.class), name) : name;
    }
  }

  private final Naming naming;
  private final Consumer<String> warnings;
  private final Map<String, KnownEnum> own = new HashMap<>();
  private final Set<String> reported = new HashSet<>();

  Vocabulary(Naming naming, Consumer<String> warnings) {
    this.naming = naming;
    this.warnings = warnings;
  }

  /** Makes one of the grammar's own kinds known. It hides the dialect's enum of that name. */
  void declare(Kind kind, ClassName name) {
    Stream<Operand> parameters =
        kind.enumerants().stream().flatMap(each -> each.parameters().stream());
    Followers followers = followers(parameters.map(parameter -> parameter.kind().startsWith("Id")));
    ClassName generated =
        ClassName.get(
            GeneratedNames.packageFor(name.packageName()),
            GeneratedNames.classFor(name.simpleNames()));
    own.put(
        kind.name(),
        new KnownEnum(name, CodeBlock.of("$T.KIND", generated), kind.bits(), followers));
  }

  /** The name after {@code #spirv.} for one of the grammar's own enums. */
  String mnemonicOf(KnownEnum known) {
    return naming.prefix().toLowerCase(Locale.ROOT)
        + "."
        + JavaNames.mnemonic(known.name().simpleName());
  }

  Optional<KnownEnum> enumOf(String kind) {
    return Optional.ofNullable(own.get(kind)).or(() -> builtIn(kind));
  }

  /** Returns what states some needs, without those that this version of the dialect lacks. */
  Optional<AnnotationSpec> requires(Needs needs) {
    AnnotationSpec.Builder builder = AnnotationSpec.builder(Requires.class);
    constants(SpirvAttributes.capabilityKind(), needs.capabilities())
        .forEach(each -> builder.addMember("capabilities", each));
    constants(SpirvAttributes.extensionKind(), needs.extensions())
        .forEach(each -> builder.addMember("extensions", each));
    version(needs.since()).forEach(each -> builder.addMember("since", each));
    version(needs.until()).forEach(each -> builder.addMember("until", each));
    return Optional.of(builder.build()).filter(requires -> !requires.members().isEmpty());
  }

  /** Makes any text safe in a comment, where it reads as it stands. */
  static String javadoc(String text) {
    return text.codePoints()
        .mapToObj(
            c ->
                c < 128 && (Character.isLetterOrDigit(c) || " ,._-".indexOf(c) >= 0)
                    ? Character.toString(c)
                    : "&#" + c + ";")
        .collect(Collectors.joining());
  }

  private List<CodeBlock> version(String version) {
    return version.isEmpty()
        ? List.of()
        : constants(SpirvAttributes.versionKind(), List.of("v" + version));
  }

  private List<CodeBlock> constants(EnumKind<? extends Enum<?>> kind, List<String> spellings) {
    List<CodeBlock> constants = new ArrayList<>();
    for (String spelling : spellings) {
      Optional<? extends Enum<?>> constant = kind.ofSpelling(spelling);
      if (constant.isPresent()) {
        constants.add(CodeBlock.of("$T.$L", kind.javaType(), constant.get().name()));
      } else if (reported.add(spelling)) {
        warnings.accept(
            "the spirv dialect has no "
                + kind.javaType().getSimpleName()
                + " '"
                + spelling
                + "', so nothing requires it");
      }
    }
    return constants;
  }

  private static Optional<KnownEnum> builtIn(String kind) {
    return Stream.of(SpirvAttributes.class.getMethods())
        .filter(factory -> factory.getName().equalsIgnoreCase(kind + "Kind"))
        .map(Vocabulary::enumBehind)
        .flatMap(Optional::stream)
        .findFirst();
  }

  /** A factory returns {@code EnumKind<E>}, or {@code EnumKind<Set<E>>} for flags. */
  private static Optional<KnownEnum> enumBehind(Method factory) {
    TypeName value =
        ((ParameterizedTypeName) TypeName.get(factory.getGenericReturnType()))
            .typeArguments()
            .get(0);
    Class<?> type;
    try {
      type = ((EnumKind<?>) factory.invoke(null)).javaType();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot call " + factory, e);
    }
    if (!Enumerant.class.isAssignableFrom(type)) {
      return Optional.empty();
    }
    Stream<Parameter> parameters =
        Stream.of(type.getEnumConstants())
            .flatMap(each -> ((Enumerant) each).parameters().stream());
    Followers followers =
        followers(
            parameters.map(each -> each.equals(Parameter.ID) || each.equals(Parameter.SCOPE_ID)));
    return Optional.of(
        new KnownEnum(
            ClassName.get(type),
            CodeBlock.of("$T.$L()", SpirvAttributes.class, factory.getName()),
            value instanceof ParameterizedTypeName,
            followers));
  }

  private static Followers followers(Stream<Boolean> areIds) {
    return areIds
        .map(id -> id ? Followers.IDS : Followers.LITERALS_TOO)
        .max(Comparator.naturalOrder())
        .orElse(Followers.NOTHING);
  }
}
