package dev.opdef.tools.internal.irdl;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.Condition;
import dev.opdef.ir.definition.Parameter;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.kind.EnumAttribute;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.kind.ParameterKinds;
import dev.opdef.ir.type.ComplexType;
import dev.opdef.ir.type.DialectType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Translates the constraints of one dialect. */
final class Terms {
  private static final Map<Class<?>, List<String>> BUILTIN_TYPES =
      Map.of(
          IntegerType.class, List.of("!integer"),
          IndexType.class, List.of("!index"),
          NoneType.class, List.of("!none"),
          ComplexType.class, List.of("!complex"),
          TupleType.class, List.of("!tuple"),
          FunctionType.class, List.of("!function"),
          VectorType.class, List.of("!vector"),
          TensorType.class, List.of("!tensor", "!unranked_tensor"),
          MemRefType.class, List.of("!memref", "!unranked_memref"));

  private static final Map<Object, Term> PLAIN_KINDS =
      Map.ofEntries(
          Map.entry(AttributeKinds.BOOLEAN, Term.anyOf(List.of(Term.is(true), Term.is(false)))),
          Map.entry(AttributeKinds.BYTE, Term.builtin("#integer").loosely()),
          Map.entry(AttributeKinds.SHORT, Term.builtin("#integer").loosely()),
          Map.entry(AttributeKinds.INT, Term.builtin("#integer").loosely()),
          Map.entry(AttributeKinds.LONG, Term.builtin("#integer").loosely()),
          Map.entry(AttributeKinds.FLOAT, Term.builtin("#float").loosely()),
          Map.entry(AttributeKinds.DOUBLE, Term.builtin("#float").loosely()),
          Map.entry(AttributeKinds.STRING, Term.builtin("#string")),
          Map.entry(AttributeKinds.SYMBOL_NAME, Term.builtin("#string")),
          Map.entry(AttributeKinds.SYMBOL_USE, Term.builtin("#symbol_ref").loosely()),
          Map.entry(AttributeKinds.INTS, Term.builtin("#dense_array").loosely()),
          Map.entry(AttributeKinds.LONGS, Term.builtin("#dense_array").loosely()),
          Map.entry(ParameterKinds.BOOLEAN, Term.anyOf(List.of(Term.is(true), Term.is(false)))),
          Map.entry(ParameterKinds.INT, Term.builtin("#integer")),
          Map.entry(ParameterKinds.LONG, Term.builtin("#integer")),
          Map.entry(ParameterKinds.DOUBLE, Term.builtin("#float")),
          Map.entry(ParameterKinds.STRING, Term.builtin("#string")));

  private final String dialect;
  private final List<ParameterizedDefinition<?>> exported;

  /** Makes a translator that may refer to the {@code exported} types and attributes. */
  Terms(String dialect, List<ParameterizedDefinition<?>> exported) {
    this.dialect = dialect;
    this.exported = exported;
  }

  Term of(Condition condition) {
    if (condition instanceof Condition.Exactly one) {
      return one.type() instanceof DialectType ? Term.UNKNOWN : Term.is(one.type());
    } else if (condition instanceof Condition.InstanceOf kind) {
      return ofClass(kind.javaType());
    } else if (condition instanceof Condition.Any any) {
      return Term.anyOf(any.options().stream().map(this::of).toList());
    } else if (condition instanceof Condition.All all) {
      return Term.allOf(all.parts().stream().map(this::of).toList());
    } else if (condition instanceof Condition.Shaped shaped) {
      Term kind = ofClass(shaped.javaType());
      return shaped.ranks().isEmpty() && of(shaped.element()).equals(Term.ANY)
          ? kind
          : kind.loosely();
    } else if (condition instanceof Condition.Satisfies<?> rule) {
      return ofClass(rule.javaType()).loosely();
    }
    return Term.UNKNOWN;
  }

  Term of(AttributeMember<?> attribute) {
    if (attribute.isProperty()) {
      // What the generic form shows is not what the constraint tests.
      return Term.UNKNOWN;
    }
    Term stored =
        attribute.kind() instanceof EnumKind<?> cases
            ? ofEnum(cases)
            : PLAIN_KINDS.getOrDefault(attribute.kind(), Term.UNKNOWN);
    return Term.allOf(List.of(stored, of(attribute.constraint().condition())));
  }

  Term of(Parameter<?> parameter) {
    Term present =
        Term.allOf(
            List.of(
                PLAIN_KINDS.getOrDefault(parameter.kind(), Term.ANY),
                of(parameter.constraint().condition())));
    return parameter.optional() ? Term.anyOf(List.of(present, Term.is("unit"))) : present;
  }

  private Term ofEnum(EnumKind<?> cases) {
    EnumKind.Form form = cases.form();
    if (form.mnemonic().isEmpty()) {
      return Term.builtin("#integer").loosely();
    }
    return exported.stream()
        .filter(
            each -> each.javaType() == EnumAttribute.class && each.dialect().equals(form.dialect()))
        .filter(each -> each.mnemonic().equals(form.mnemonic()))
        .findFirst()
        .map(this::reference)
        .orElse(Term.UNKNOWN);
  }

  private Term ofClass(Class<?> javaType) {
    if (javaType == Type.class || javaType == Attribute.class) {
      return Term.ANY;
    } else if (javaType == FloatType.class) {
      return Term.anyOf(Stream.of(FloatType.values()).map(Term::is).toList());
    } else if (javaType == ShapedType.class) {
      // Any dialect may have a shaped type.
      return Term.UNKNOWN;
    } else if (BUILTIN_TYPES.containsKey(javaType)) {
      return Term.anyOf(BUILTIN_TYPES.get(javaType).stream().map(Term::builtin).toList());
    }
    return exported.stream()
        .filter(each -> each.javaType() == javaType && javaType != EnumAttribute.class)
        .findFirst()
        .map(this::reference)
        .orElse(Term.UNKNOWN);
  }

  private Term reference(ParameterizedDefinition<?> definition) {
    return Term.base("@" + dialect + "::@" + definition.mnemonic());
  }
}
