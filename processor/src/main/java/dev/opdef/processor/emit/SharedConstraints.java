package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.model.ConditionModel;
import dev.opdef.processor.model.ConstraintModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;

/**
 * Writes the class that holds each constraint of a unit once.
 *
 * <p>Each constant has a nested type of its own. So a program initializes only those that it needs,
 * no initializer outgrows 64 KB, and a rule that makes one of the dialect's types as it is loaded
 * does not find that type's constraints still null.
 */
final class SharedConstraints {
  private static final String CONSTANT = "CONSTRAINT";
  private static final int LONGEST_NAME = 56;

  private record Key(String description, ConditionModel condition) {
    Key(ConstraintModel constraint) {
      this(constraint.description(), constraint.condition());
    }
  }

  private final ClassName name;
  private final Map<String, Set<String>> descriptionsByName;
  private final Map<Key, ClassName> holderNames = new HashMap<>();
  private final SortedMap<String, TypeSpec> holders = new TreeMap<>();

  /** In lower case, as each becomes the name of a file. */
  private final Set<String> taken = new HashSet<>();

  /** Starts an empty class. The {@code expected} constraints decide which names are telling. */
  SharedConstraints(ClassName name, Stream<ConstraintModel> expected) {
    this.name = name;
    taken.add(name.simpleName().toLowerCase(Locale.ROOT));
    descriptionsByName =
        expected.collect(
            Collectors.groupingBy(
                ConstraintModel::name,
                Collectors.mapping(ConstraintModel::description, Collectors.toSet())));
  }

  /** Returns the constant for a constraint, which is added if it is new. */
  CodeBlock reference(ConstraintModel constraint) {
    Key key = new Key(constraint);
    ClassName holder = holderNames.get(key);
    if (holder == null) {
      holder = name.nestedClass(freeName(preferredName(constraint)));
      holderNames.put(key, holder);
      holders.put(holder.simpleName(), holder(holder, constraint));
    }
    return CodeBlock.of("$T.$L", holder, CONSTANT);
  }

  private String preferredName(ConstraintModel constraint) {
    if (constraint.condition() instanceof ConditionModel.InstanceOf instance
        && constraint.name().equals(instance.javaType().simpleName())) {
      return "Any" + constraint.name();
    }
    // Annotations with values, such as a length, give one name to many constraints.
    boolean ambiguous = descriptionsByName.getOrDefault(constraint.name(), Set.of()).size() > 1;
    String described = Names.upperCamel(constraint.description());
    if (ambiguous && described.length() <= LONGEST_NAME && SourceVersion.isName(described)) {
      return described;
    }
    String words = Names.upperCamel(constraint.name());
    String start = words.substring(0, Math.min(words.length(), LONGEST_NAME));
    return SourceVersion.isName(start) ? start : "Is" + start;
  }

  private String freeName(String wanted) {
    return Names.numbered(wanted, each -> taken.add(each.toLowerCase(Locale.ROOT)));
  }

  private TypeSpec holder(ClassName holder, ConstraintModel constraint) {
    CodeBlock value = new Expressions(this::reference).newConstraint(constraint);
    return TypeSpec.interfaceBuilder(holder)
        .addModifiers(Modifier.PUBLIC)
        .addField(Expressions.constant(Modifier.PUBLIC, Ir.VALUE_CONSTRAINT, CONSTANT, value))
        .build();
  }

  /** Returns the class, with the constraints that have been asked for, if there are any. */
  Optional<TypeSpec> emit(String prefix) {
    return holders.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Methods.finalClass(
                    name, "The constraints of {@code $L}, each made when first used.", prefix)
                .addMethod(Methods.privateConstructor())
                .addTypes(holders.values())
                .build());
  }
}
