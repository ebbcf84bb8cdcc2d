package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.ConditionModel;
import dev.opdef.processor.model.ConstraintModel;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.ScalarTypes;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.model.ValueModel;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the model's values as Java expressions. */
final class Expressions {
  /** Enough to tell any two doubles apart. */
  private static final int MOST_DIGITS = 17;

  private final Function<ConstraintModel, CodeBlock> constraints;

  /** Makes a writer that asks {@code constraints} for the expression of each constraint. */
  Expressions(Function<ConstraintModel, CodeBlock> constraints) {
    this.constraints = constraints;
  }

  /** Returns a writer that makes each constraint where it is needed. */
  static Expressions inline() {
    return new Expressions(constraint -> inline().newConstraint(constraint));
  }

  static FieldSpec constant(Modifier access, TypeName type, String name, CodeBlock initializer) {
    return FieldSpec.builder(type, name, access, Modifier.STATIC, Modifier.FINAL)
        .initializer(initializer)
        .build();
  }

  static CodeBlock commas(Stream<CodeBlock> arguments) {
    return arguments.collect(CodeBlock.joining(", "));
  }

  static CodeBlock strings(List<String> texts) {
    return commas(texts.stream().map(text -> CodeBlock.of("$S", text)));
  }

  static CodeBlock reference(MemberModel member) {
    return CodeBlock.of("$L", member.accessor().constant());
  }

  /** Returns the constant of a member as code outside the op's class names it. */
  static CodeBlock reference(OpModel op, MemberModel member) {
    return CodeBlock.of("$T.$L", op.declaration().implementation(), reference(member));
  }

  static CodeBlock references(List<? extends MemberModel> members) {
    return commas(members.stream().map(Expressions::reference));
  }

  /** Returns an argument after a comment that names its parameter. */
  static CodeBlock named(String parameter, Object argument) {
    return CodeBlock.of("/* $L= */ $L", parameter, argument);
  }

  /** Returns one more call in a chain, or nothing if it would have no arguments. */
  static CodeBlock chained(String method, CodeBlock arguments) {
    return arguments.isEmpty() ? arguments : CodeBlock.of(".$L($L)", method, arguments);
  }

  /**
   * Returns the one type that a member accepts. Any but a scalar is made once, by its constraint.
   */
  static CodeBlock onlyType(ValueModel member) {
    return member
        .constraint()
        .exactType()
        .filter(type -> ScalarTypes.classOf(type).isPresent())
        .map(ScalarTypes::expression)
        .orElseGet(() -> CodeBlock.of("$L.constraint().onlyType()", reference(member)));
  }

  /** Returns the calls that tell a definition what its families in other jars say. */
  static CodeBlock inherits(Declaration declaration) {
    CodeBlock.Builder code = CodeBlock.builder();
    declaration
        .inheritedFacts()
        .forEach(
            (family, facts) ->
                code.add(
                    ".inherits($L)",
                    strings(Stream.concat(Stream.of(family), facts.stream()).toList())));
    return code.build();
  }

  /** Returns the records behind the traits of a type, an attribute or a case. */
  static CodeBlock rules(List<TraitModel> traits) {
    return commas(traits.stream().flatMap(trait -> trait.rule().stream()).map(inline()::of));
  }

  CodeBlock of(ConstraintModel constraint) {
    return constraints.apply(constraint);
  }

  CodeBlock newConstraint(ConstraintModel constraint) {
    return CodeBlock.of(
        "new $T($S, $L)",
        Ir.VALUE_CONSTRAINT,
        constraint.description(),
        of(constraint.condition()));
  }

  CodeBlock of(ConditionModel condition) {
    if (condition.equals(ConditionModel.anything())) {
      return condition("anything", Stream.empty());
    } else if (condition instanceof ConditionModel.Exactly exactly) {
      return condition("exactly", Stream.of(ScalarTypes.expression(exactly.type())));
    } else if (condition instanceof ConditionModel.Built built) {
      CodeBlock type =
          built.supplied()
              ? CodeBlock.of("new $T().get()", built.source())
              : CodeBlock.of("$T.create()", Names.implementation(built.source()));
      return condition("exactly", Stream.of(type));
    } else if (condition instanceof ConditionModel.InstanceOf instance) {
      return condition("instanceOf", Stream.of(classLiteral(instance.javaType())));
    } else if (condition instanceof ConditionModel.AnyOf any) {
      return condition("anyOf", any.options().stream().map(this::of));
    } else if (condition instanceof ConditionModel.AllOf all) {
      return condition("allOf", all.parts().stream().map(this::of));
    } else if (condition instanceof ConditionModel.Not not) {
      return condition("not", Stream.of(of(not.refused())));
    } else if (condition instanceof ConditionModel.TypeOf typeOf) {
      return condition("typeOf", Stream.of(of(typeOf.type())));
    } else if (condition instanceof ConditionModel.Each each) {
      return condition("each", Stream.of(of(each.element())));
    } else if (condition instanceof ConditionModel.Shaped shaped) {
      Stream<CodeBlock> ranks =
          shaped.ranks().isEmpty()
              ? Stream.empty()
              : Stream.of(
                  named("ranks...", commas(shaped.ranks().stream().map(Expressions::literal))));
      return condition(
          "shaped",
          Stream.concat(Stream.of(classLiteral(shaped.javaType()), of(shaped.element())), ranks));
    }
    ConditionModel.Satisfies test = (ConditionModel.Satisfies) condition;
    return condition("satisfies", Stream.of(classLiteral(test.subject()), of(test.rule())));
  }

  private static CodeBlock condition(String factory, Stream<CodeBlock> arguments) {
    return CodeBlock.of("$T.$L($L)", Ir.CONDITION, factory, commas(arguments));
  }

  private static CodeBlock classLiteral(ClassName type) {
    return CodeBlock.of("$T.class", type);
  }

  CodeBlock of(Argument argument) {
    if (argument instanceof Argument.Constant constant) {
      return literal(constant.value());
    } else if (argument instanceof Argument.EnumConstant constant) {
      return CodeBlock.of("$T.$L", constant.type(), constant.name());
    } else if (argument instanceof Argument.OfMember member) {
      return reference(member.member());
    } else if (argument instanceof Argument.OfConstraint constraint) {
      return of(constraint.constraint());
    } else if (argument instanceof Argument.OpRef op) {
      return CodeBlock.of("new $T($T.class, $S)", Ir.OP_REF, op.type(), op.name());
    } else if (argument instanceof Argument.ClassLiteral type) {
      return classLiteral(type.type());
    } else if (argument instanceof Argument.NewRecord record) {
      return CodeBlock.of("new $T($L)", record.type(), arguments(record));
    } else if (argument instanceof Argument.ListOf list) {
      return CodeBlock.of("$T.of($L)", Ir.LISTS, all(list.elements()));
    } else if (argument instanceof Argument.SetOf set) {
      return CodeBlock.of("$T.of($L)", Set.class, all(set.elements()));
    }
    Argument.Parsed parsed = (Argument.Parsed) argument;
    return CodeBlock.of(
        "$T.class.cast($T.$L($S))",
        parsed.javaType(),
        Ir.TEXT,
        parsed.isType() ? "parseType" : "parseAttribute",
        parsed.text());
  }

  private CodeBlock arguments(Argument.NewRecord record) {
    List<String> names = record.components();
    return names.size() == 1
        ? all(record.arguments())
        : commas(
            IntStream.range(0, names.size())
                .mapToObj(i -> named(names.get(i), of(record.arguments().get(i)))));
  }

  private CodeBlock all(List<Argument> arguments) {
    return commas(arguments.stream().map(this::of));
  }

  private static CodeBlock literal(Object value) {
    if (value instanceof String) {
      return CodeBlock.of("$S", value);
    } else if (value.equals(Integer.MAX_VALUE) || value.equals(Long.MAX_VALUE)) {
      return CodeBlock.of("$T.MAX_VALUE", value.getClass());
    } else if (value instanceof Long) {
      return CodeBlock.of("$LL", value);
    } else if (value instanceof BigInteger) {
      return CodeBlock.of("new $T($S)", BigInteger.class, value);
    } else if (value instanceof Character character) {
      return CodeBlock.of("(char) $L", (int) character);
    } else if (value instanceof Float || value instanceof Double) {
      return floating((Number) value);
    } else if (value instanceof Byte || value instanceof Short) {
      return CodeBlock.of("($T) $L", ClassName.get(value.getClass()).unbox(), value);
    }
    return CodeBlock.of("$L", value);
  }

  /** Returns the shortest exact literal. That of {@code toString} differs between JDKs. */
  private static CodeBlock floating(Number value) {
    boolean single = value instanceof Float;
    double number = value.doubleValue();
    if (!Double.isFinite(number)) {
      String name =
          Double.isNaN(number) ? "NaN" : number > 0 ? "POSITIVE_INFINITY" : "NEGATIVE_INFINITY";
      return CodeBlock.of("$T.$L", value.getClass(), name);
    }
    String text = Double.toString(number);
    for (int digits = 1; number != 0 && digits <= MOST_DIGITS; digits++) {
      text = new BigDecimal(number).round(new MathContext(digits)).toString();
      if ((single ? Float.parseFloat(text) : Double.parseDouble(text)) == number) {
        break;
      }
    }
    return CodeBlock.of("$L$L", text, single ? "f" : "d");
  }

  static CodeBlock attributeKind(KindModel kind) {
    if (kind instanceof KindModel.Plain plain) {
      return CodeBlock.of("$T.$L", Ir.ATTRIBUTE_KINDS, plain.name());
    } else if (kind instanceof KindModel.TypedInteger integer) {
      return CodeBlock.of(
          "$T.$L($L)",
          Ir.ATTRIBUTE_KINDS,
          integer.wide() ? "longOf" : "intOf",
          ScalarTypes.expression(integer.type()));
    } else if (kind instanceof KindModel.OfEnum ofEnum) {
      return CodeBlock.of("$T.KIND", ofEnum.model().implementation());
    } else if (kind instanceof KindModel.ListOf list) {
      boolean nested =
          list.element() == KindModel.Plain.INTS || list.element() == KindModel.Plain.LONGS;
      return nested
          ? CodeBlock.of("$1T.arrayOf($1T.INNER_$2L)", Ir.ATTRIBUTE_KINDS, list.element())
          : CodeBlock.of("$T.arrayOf($L)", Ir.ATTRIBUTE_KINDS, attributeKind(list.element()));
    } else if (kind instanceof KindModel.OfType type) {
      return CodeBlock.of("$T.type($T.class)", Ir.ATTRIBUTE_KINDS, type.javaType());
    } else if (kind instanceof KindModel.OfAttribute attribute) {
      return CodeBlock.of(
          "$T.$L($T.class)",
          Ir.ATTRIBUTE_KINDS,
          attribute.declared() ? "stripped" : "attribute",
          attribute.javaType());
    }
    return CodeBlock.of("new $T()", ((KindModel.Custom) kind).javaType());
  }

  static CodeBlock propertyKind(KindModel kind, AttributeModel.Property property) {
    if (kind instanceof KindModel.OfEnum) {
      return CodeBlock.of(
          "$L.$L($L)",
          attributeKind(kind),
          property.numbered() ? "asProperty" : "asNamedProperty",
          named("keyword", CodeBlock.of("$S", property.keyword())));
    }
    return kind instanceof KindModel.ListOf list
        ? CodeBlock.of(
            "$T.propertyArrayOf($L)", Ir.ATTRIBUTE_KINDS, propertyKind(list.element(), property))
        : attributeKind(kind);
  }

  /** Returns a parameter's kind, which if {@code qualified} spells a dialect's value in full. */
  static CodeBlock parameterKind(ParameterModel parameter, boolean qualified, boolean inStruct) {
    return switch (parameter.style()) {
      case PLAIN -> parameterKind(parameter.kind(), qualified);
      case BARE_LIST ->
          CodeBlock.of(
              "$T.$L($L)",
              Ir.PARAMETER_KINDS,
              inStruct ? "bareListOf" : "listOf",
              parameterKind(((KindModel.ListOf) parameter.kind()).element(), qualified));
      case AS_ATTRIBUTE ->
          CodeBlock.of(
              "$T.$L($L)",
              Ir.PARAMETER_KINDS,
              qualified ? "qualifiedAttribute" : "attribute",
              attributeKind(parameter.kind()));
    };
  }

  private static CodeBlock parameterKind(KindModel kind, boolean qualified) {
    if (kind instanceof KindModel.Plain plain) {
      return CodeBlock.of("$T.$L", Ir.PARAMETER_KINDS, plain.name());
    } else if (kind instanceof KindModel.OfEnum) {
      return CodeBlock.of("$L.asParameter()", attributeKind(kind));
    } else if (kind instanceof KindModel.ListOf list) {
      return CodeBlock.of(
          "$T.listOf($L)", Ir.PARAMETER_KINDS, parameterKind(list.element(), qualified));
    } else if (kind instanceof KindModel.OfType type) {
      return CodeBlock.of(
          "$T.type($T.class, $L)",
          Ir.PARAMETER_KINDS,
          type.javaType(),
          named("stripped", type.declared() && !qualified));
    } else if (kind instanceof KindModel.OfAttribute attribute) {
      KindModel spelled =
          new KindModel.OfAttribute(attribute.javaType(), attribute.declared() && !qualified);
      return CodeBlock.of("$T.attribute($L)", Ir.PARAMETER_KINDS, attributeKind(spelled));
    }
    return attributeKind(kind);
  }
}
