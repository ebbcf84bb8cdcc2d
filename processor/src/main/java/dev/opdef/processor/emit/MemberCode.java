package dev.opdef.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.opdef.processor.format.FormatElement;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.DefaultModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.SuccessorModel;
import dev.opdef.processor.model.ValueModel;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the constant that describes an op's member, and reads the member through it. */
final class MemberCode {
  private MemberCode() {}

  static FieldSpec field(MemberModel member, Expressions expressions) {
    return Expressions.constant(
        Modifier.PUBLIC,
        member.runtimeType(),
        member.accessor().constant(),
        initializer(member, expressions));
  }

  static CodeBlock initializer(MemberModel member, Expressions expressions) {
    CodeBlock head = head(member);
    if (member instanceof ValueModel value && value.isGrouped()) {
      return CodeBlock.of(
          "$T.operandGroups($L, $S, $L)",
          Ir.VALUE_MEMBER,
          head,
          value.groupSizes().orElseThrow(),
          expressions.of(value.constraint()));
    } else if (member instanceof ValueModel value) {
      return CodeBlock.of(
          "$T.$L($L, $T.$L, $L)",
          Ir.VALUE_MEMBER,
          value.sort(),
          head,
          Ir.ARITY,
          value.arity(),
          expressions.of(value.constraint()));
    } else if (member instanceof RegionModel region) {
      return region(region);
    } else if (member instanceof SuccessorModel successor) {
      return CodeBlock.of("$T.$L($L)", Ir.SUCCESSOR_MEMBER, howMany(successor.variadic()), head);
    }
    AttributeModel attribute = (AttributeModel) member;
    return CodeBlock.of(
        "$T.$L($L, $L, $L)$L$L",
        Ir.ATTRIBUTE_MEMBER,
        attribute.mayBeAbsent() ? "optional" : "required",
        head,
        attribute
            .property()
            .map(property -> Expressions.propertyKind(attribute.kind(), property))
            .orElseGet(() -> Expressions.attributeKind(attribute.kind())),
        expressions.of(attribute.constraint()),
        options(attribute, attribute.defaultValue(), expressions),
        attribute.property().isPresent() ? ".asProperty()" : "");
  }

  /** Returns the arguments with which the factory of every member starts. */
  static CodeBlock head(MemberModel member) {
    return CodeBlock.of("$L, $S", member.index(), member.name());
  }

  /** Returns the calls that give an attribute or a parameter its default and its former names. */
  static CodeBlock options(
      MemberModel member, Optional<DefaultModel> defaultValue, Expressions expressions) {
    CodeBlock.Builder code = CodeBlock.builder();
    defaultValue.ifPresent(
        given ->
            code.add(
                ".$L($L)",
                given.stored() && member instanceof AttributeModel
                    ? "withStoredDefault"
                    : "withDefault",
                expressions.of(given.value())));
    return code.add(
            Expressions.chained("withFormerNames", Expressions.strings(member.formerNames())))
        .build();
  }

  private static CodeBlock region(RegionModel region) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add("$T.$L($L)", Ir.REGION_MEMBER, howMany(region.variadic()), head(region));
    if (region.minBlocks() != 0) {
      code.add(".withMinBlocks($L)", region.minBlocks());
    }
    if (region.maxBlocks() != Integer.MAX_VALUE) {
      code.add(".withMaxBlocks($L)", region.maxBlocks());
    }
    return code.build();
  }

  private static String howMany(boolean variadic) {
    return variadic ? "variadic" : "single";
  }

  /** Returns the expression for what the member's accessor returns, in the op named {@code op}. */
  static CodeBlock read(MemberModel member, String op) {
    CodeBlock constant = Expressions.reference(member);
    if (member instanceof ValueModel value) {
      return readValue(value, constant, op);
    }
    if (member instanceof AttributeModel attribute) {
      return CodeBlock.of(
          "$L.$L($L)",
          constant,
          attribute.isUnit() ? "isSet" : attribute.optional() ? "find" : "get",
          op);
    }
    if (member instanceof RegionModel region) {
      return region.variadic()
          ? CodeBlock.of("$L.regions($L)", constant, op)
          : CodeBlock.of("$L.regions().get($L)", op, region.index());
    }
    return member.mayBeAbsent()
        ? CodeBlock.of("$L.blocks($L)", constant, op)
        : CodeBlock.of("$L.successors().get($L)", op, member.index());
  }

  private static CodeBlock readValue(ValueModel value, CodeBlock constant, String op) {
    TypeName single = value.accessor().returnType();
    while (single instanceof ParameterizedTypeName holder && !holder.rawType().equals(Ir.VALUE)) {
      single = holder.typeArguments().get(0);
    }
    boolean untyped = single.equals(Ir.ANY_VALUE);
    CodeBlock typeClass =
        untyped ? CodeBlock.of("") : CodeBlock.of(", $T.class", value.typeClass());
    return switch (value.arity()) {
      case SINGLE ->
          untyped
              ? CodeBlock.of("$L.value($L)", constant, op)
              : CodeBlock.of("$L.value($L).as($T.class)", constant, op, value.typeClass());
      case OPTIONAL -> CodeBlock.of("$L.optionalValue($L$L)", constant, op, typeClass);
      case VARIADIC ->
          CodeBlock.of(
              "$L.$L($L$L)", constant, value.isGrouped() ? "groups" : "values", op, typeClass);
    };
  }

  /** Returns the constant for the operands or results that a {@code type(...)} speaks of. */
  static CodeBlock of(FormatElement.TypeOf type) {
    return type.every() ? all(type.operands()) : Expressions.reference(type.members().get(0));
  }

  static CodeBlock all(boolean operands) {
    return CodeBlock.of("$T.$L", Ir.VALUE_MEMBER, operands ? "ALL_OPERANDS" : "ALL_RESULTS");
  }
}
