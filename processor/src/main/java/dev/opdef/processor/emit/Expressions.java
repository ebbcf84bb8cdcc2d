package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.ConditionModel;
import dev.opdef.processor.model.ConstraintModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.ScalarTypes;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes the model's values as Java expressions inside one generated class. Each constraint becomes
 * a constant of that class, once.
 */
final class Expressions {
  private final Set<String> names = new HashSet<>();
  private final Map<List<Object>, FieldSpec> constraints = new LinkedHashMap<>();

  Expressions(List<? extends MemberModel> members) {
    names.add("DEFINITION");
    members.forEach(member -> names.add(member.accessor().constant()));
  }

  /** Returns a free name for a constant, numbered if {@code wanted} is taken. */
  String newConstant(String wanted) {
    String base = NameAllocator.toJavaIdentifier(Names.constant(wanted));
    String name = base;
    for (int number = 2; !names.add(name); number++) {
      name = base + "_" + number;
    }
    return name;
  }

  /** Returns the constants of the constraints that have been asked for. */
  Collection<FieldSpec> constraintFields() {
    return constraints.values();
  }

  static FieldSpec constant(Modifier access, TypeName type, String name, CodeBlock initializer) {
    return FieldSpec.builder(type, name, access, Modifier.STATIC, Modifier.FINAL)
        .initializer("$>$>$Z$L$<$<", initializer)
        .build();
  }

  /** Returns {@code arguments} separated by commas, after each of which a long line may break. */
  static CodeBlock commas(Stream<CodeBlock> arguments) {
    return arguments.collect(CodeBlock.joining(",$W"));
  }

  static CodeBlock strings(List<String> texts) {
    return commas(texts.stream().map(text -> CodeBlock.of("$S", text)));
  }

  static CodeBlock reference(MemberModel member) {
    return CodeBlock.of("$L", member.accessor().constant());
  }

  CodeBlock of(ConstraintModel constraint) {
    List<Object> key = List.of(constraint.description(), constraint.condition());
    FieldSpec field = constraints.get(key);
    if (field == null) {
      CodeBlock value =
          CodeBlock.of(
              "new $T($Z$S,$W$L)",
              Ir.VALUE_CONSTRAINT,
              constraint.description(),
              of(constraint.condition()));
      field =
          constant(Modifier.PRIVATE, Ir.VALUE_CONSTRAINT, newConstant(constraint.name()), value);
      constraints.put(key, field);
    }
    return CodeBlock.of("$N", field);
  }

  private CodeBlock of(ConditionModel condition) {
    if (condition instanceof ConditionModel.Exactly exactly) {
      return condition("exactly", Stream.of(ScalarTypes.expression(exactly.type())));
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
      Stream<CodeBlock> ranks = shaped.ranks().stream().map(rank -> CodeBlock.of("$L", rank));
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
      return CodeBlock.of("new $T($T.class,$W$S)", Ir.OP_REF, op.type(), op.name());
    } else if (argument instanceof Argument.ClassLiteral type) {
      return classLiteral(type.type());
    } else if (argument instanceof Argument.NewRecord record) {
      return CodeBlock.of("new $T($Z$L)", record.type(), all(record.arguments()));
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

  private CodeBlock all(List<Argument> arguments) {
    return commas(arguments.stream().map(this::of));
  }

  private static CodeBlock literal(Object value) {
    if (value instanceof String) {
      return CodeBlock.of("$S", value);
    } else if (value instanceof Long) {
      return CodeBlock.of("$LL", value);
    } else if (value instanceof Character character) {
      return CodeBlock.of("(char) $L", (int) character);
    } else if (value instanceof Float || value instanceof Double) {
      // The hexadecimal form is exact, and the same on every JDK.
      double number = ((Number) value).doubleValue();
      CodeBlock text =
          Double.isFinite(number)
              ? CodeBlock.of("$L", Double.toHexString(number))
              : CodeBlock.of("$T.parseDouble($S)", Double.class, value);
      return value instanceof Float ? CodeBlock.of("(float) $L", text) : text;
    } else if (value instanceof Byte || value instanceof Short) {
      return CodeBlock.of("($T) $L", ClassName.get(value.getClass()).unbox(), value);
    }
    return CodeBlock.of("$L", value);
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
      return CodeBlock.of("$T.arrayOf($L)", Ir.ATTRIBUTE_KINDS, attributeKind(list.element()));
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

  /** Returns a parameter's kind, which if {@code qualified} spells a dialect's value in full. */
  static CodeBlock parameterKind(KindModel kind, boolean qualified) {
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
          type.declared() && !qualified);
    } else if (kind instanceof KindModel.OfAttribute attribute) {
      KindModel spelled =
          new KindModel.OfAttribute(attribute.javaType(), attribute.declared() && !qualified);
      return CodeBlock.of("$T.attribute($L)", Ir.PARAMETER_KINDS, attributeKind(spelled));
    }
    return attributeKind(kind);
  }
}
